import { useEffect, useRef, useState } from 'preact/hooks';
import { type TextKey, t } from '../../i18n/text';
import { ask } from '../shared/ask';
import { Button } from '../shared/button';
import { Choices } from '../shared/choices';
import { nameOf } from '../shared/format';
import { ErrorNotice, Notice } from '../shared/notice';
import { useAction } from '../shared/use-action';
import { useLive } from '../shared/use-live';
import { askVerified } from '../unlock/ask-verified';

const CAUSES = {
  'low-confidence': 'lockCauseTyping',
  manual: 'lockCauseManual',
  startup: 'lockCauseStartup',
  idle: 'lockCauseIdle',
  system: 'lockCauseSystem',
  'protected-site': 'lockCauseProtectedSite',
} as const;

const REASONS = {
  'holds-longer': 'lockReasonHoldsLonger',
  'holds-shorter': 'lockReasonHoldsShorter',
  faster: 'lockReasonFaster',
  slower: 'lockReasonSlower',
  'different-rhythm': 'lockReasonRhythm',
} as const;

/** It takes the focus, so that Enter goes straight back to work. */
export function LeaveButton() {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.querySelector('button')?.focus(), []);
  return (
    <div class="stack" ref={box}>
      <Button kind="primary" data-action="leave" onClick={() => ask('leaveLockPage')}>
        {t('lockLeave')}
      </Button>
    </div>
  );
}

/** Neither answer has the focus, so that a stray Enter cannot teach the profile. */
function WasThatYou({ entryId, claimed }: { entryId: string; claimed: boolean }) {
  const [outcome, setOutcome] = useState<TextKey>();
  const enrolled = useLive('people').value?.filter(({ progress }) => progress >= 1) ?? [];
  const [chosenId, choose] = useState<string>();
  const personId = chosenId ?? enrolled.at(0)?.id;
  const { run, busy, error } = useAction();

  async function claim(): Promise<void> {
    const { learned } = await askVerified('claimTyping', { entryId, personId });
    setOutcome(learned ? 'lockClaimLearned' : 'lockClaimTooLate');
  }
  const deny = () => ask('disownTyping').then(() => setOutcome('lockClaimDenied'));

  async function undo(): Promise<void> {
    const { unlearned } = await askVerified('undoClaim', { entryId });
    setOutcome(unlearned ? 'lockClaimUndone' : 'lockClaimUnmarked');
  }

  return (
    <>
      <ErrorNotice error={error} />
      {outcome && <Notice>{t(outcome)}</Notice>}
      {claimed && (
        <Button data-action="undo-claim" busy={busy} onClick={() => run(undo)}>
          {t('lockClaimUndo')}
        </Button>
      )}
      {outcome || claimed ? (
        <LeaveButton />
      ) : (
        <>
          <h2>{t('lockClaimQuestion')}</h2>
          <p class="muted">{t('lockClaimExplanation')}</p>
          {enrolled.length > 1 && (
            <Choices
              name="person"
              label={t('claimWho')}
              options={enrolled.map((person) => ({ value: person.id, label: nameOf(person) }))}
              value={personId ?? ''}
              onChange={choose}
            />
          )}
          <div class="row">
            <Button data-action="claim" busy={busy} onClick={() => run(claim)}>
              {t('lockClaimYes')}
            </Button>
            <Button data-action="disown" busy={busy} onClick={() => run(deny)}>
              {t('lockClaimNo')}
            </Button>
          </div>
        </>
      )}
    </>
  );
}

export function AfterUnlock() {
  const { value: entry, error } = useLive('lastLock');
  if (entry === undefined) return <ErrorNotice error={error} />;
  if (entry === null) return <LeaveButton />;
  const when = new Date(entry.at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <>
      <p data-cause={entry.cause}>
        {t(CAUSES[entry.cause], when)} {entry.reason && t(REASONS[entry.reason])}
      </p>
      {entry.cause === 'low-confidence' ? (
        <WasThatYou entryId={entry.id} claimed={entry.claimed ?? false} />
      ) : (
        <LeaveButton />
      )}
    </>
  );
}
