import { useState } from 'preact/hooks';
import { type TextKey, t } from '../../i18n/text';
import { isAboutTyping, type JournalEntry } from '../../journal/events';
import type { Person } from '../../watch/people';
import { ask } from '../shared/ask';
import { ErrorNotice, Notice } from '../shared/notice';
import { useAction } from '../shared/use-action';
import { askVerified } from '../unlock/ask-verified';

/** The answers to "Was that you?" about an entry, and what came of them for the profile. */
export function useClaim(entry: JournalEntry, people: Person[]) {
  const [outcome, setOutcome] = useState<TextKey>();
  const [chosenId, choose] = useState<string>();
  const teaches = isAboutTyping(entry);
  /** Whose profile could learn from it. With several, the user is asked. */
  const candidates = people.filter(({ progress }) => teaches && progress >= 1);
  const personId = chosenId ?? candidates.at(0)?.id;

  async function accept(): Promise<void> {
    const { learned } = await askVerified('claimTyping', { entryId: entry.id, personId });
    if (teaches) setOutcome(learned ? 'lockClaimLearned' : 'lockClaimTooLate');
  }

  async function undo(): Promise<void> {
    const { unlearned } = await askVerified('undoClaim', { entryId: entry.id });
    if (teaches) setOutcome(unlearned ? 'lockClaimUndone' : 'lockClaimUnmarked');
  }

  const deny = () => ask('disownTyping').then(() => setOutcome('lockClaimDenied'));

  return { ...useAction(), entry, candidates, personId, choose, accept, undo, deny, outcome };
}

export type Claim = ReturnType<typeof useClaim>;

export const ClaimOutcome = ({ claim: { error, outcome } }: { claim: Claim }) => (
  <>
    {outcome && <Notice tone={outcome === 'lockClaimUnmarked' ? 'warning' : 'neutral'}>{t(outcome)}</Notice>}
    <ErrorNotice error={error} />
  </>
);
