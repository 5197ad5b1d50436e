import type { JournalEntry } from '../../journal/events';
import type { Person } from '../../watch/people';
import { ClaimButton } from '../actions/claim-button';
import { ClaimOutcome, useClaim } from '../actions/use-claim';
import { useLive } from '../shared/use-live';

function Answer({ alert, people }: { alert: JournalEntry; people: Person[] }) {
  const claim = useClaim(alert, people);
  return (
    <>
      <ClaimOutcome claim={claim} />
      <ClaimButton claim={claim} />
    </>
  );
}

/** Lets an owner who chose alerts, and so never meets the lock page, answer the latest one. */
export function ClaimAlert() {
  const { value: people } = useLive('people');
  const alert = useLive('history').value?.findLast(({ type }) => type === 'low-confidence');
  return people && alert ? <Answer key={alert.id} alert={alert} people={people} /> : null;
}
