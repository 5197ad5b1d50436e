import { t } from '../../i18n/text';
import type { JournalEntry } from '../../journal/events';
import { WhoTyped } from '../actions/claim-button';
import { ClaimOutcome, useClaim } from '../actions/use-claim';
import { Button } from '../shared/button';
import { useLive } from '../shared/use-live';
import { LeaveButton } from './leave-button';

/** Neither answer has the focus, so that a stray Enter cannot teach the profile. */
export function WasThatYou({ entry }: { entry: JournalEntry }) {
  const claim = useClaim(entry, useLive('people').value ?? []);
  const { run, busy } = claim;
  return (
    <>
      <ClaimOutcome claim={claim} />
      {entry.claimed && (
        <Button data-action="undo-claim" busy={busy} onClick={() => run(claim.undo)}>
          {t('unclaimEntry')}
        </Button>
      )}
      {claim.outcome || entry.claimed ? (
        <LeaveButton />
      ) : (
        <>
          <h2>{t('lockClaimQuestion')}</h2>
          <p class="muted">{t('lockClaimExplanation')}</p>
          {claim.candidates.length > 1 && <WhoTyped claim={claim} />}
          <div class="row">
            <Button data-action="claim" busy={busy} onClick={() => run(claim.accept)}>
              {t('lockClaimYes')}
            </Button>
            <Button data-action="disown" busy={busy} onClick={() => run(claim.deny)}>
              {t('lockClaimNo')}
            </Button>
          </div>
        </>
      )}
    </>
  );
}
