import { useState } from 'preact/hooks';
import { type TextKey, t } from '../../i18n/text';
import { isAboutTyping, type JournalEntry } from '../../journal/events';
import { ErrorNotice, Notice } from '../shared/notice';
import { useAction } from '../shared/use-action';
import { askVerified } from '../unlock/ask-verified';

/** Marks an entry "that was me" or takes that back, and keeps what came of it for the profile. */
export function useClaim(entry: JournalEntry) {
  const [outcome, setOutcome] = useState<TextKey>();

  async function claim(personId?: string): Promise<void> {
    const { learned } = await askVerified('claimTyping', { entryId: entry.id, personId });
    setOutcome(learned ? 'lockClaimLearned' : 'lockClaimTooLate');
  }

  async function undo(): Promise<void> {
    const { unlearned } = await askVerified('undoClaim', { entryId: entry.id });
    setOutcome(unlearned ? 'lockClaimUndone' : 'lockClaimUnmarked');
  }

  return { ...useAction(), entry, claim, undo, outcome: isAboutTyping(entry) ? outcome : undefined };
}

export type Claim = ReturnType<typeof useClaim>;

export const ClaimOutcome = ({ claim: { error, outcome } }: { claim: Claim }) => (
  <>
    {outcome && <Notice tone={outcome === 'lockClaimUnmarked' ? 'warning' : 'neutral'}>{t(outcome)}</Notice>}
    <ErrorNotice error={error} />
  </>
);
