import { clamp } from '../statistics';
import { waitingKeys } from './enrolment';
import { STALE_MS } from './evidence';
import { paperResults } from './judge-1985';
import { isEnrolled } from './profiles';
import type { State } from './state';
import { CERTAIN_DOUBT } from './thresholds';
import { KEYS_TO_ENROL, type MonitorStatus, type PersonSummary } from './types';
import { reasonOf } from './watch';

/** Confidence can be medium with no doubt at all, and the meter must not contradict the word. */
const HIGHEST_LEVEL = { low: 0, medium: 0.6, high: 1 };

const withoutVerdict = (state: MonitorStatus['state']): MonitorStatus => ({
  state,
  level: null,
  personId: null,
  reason: null,
  paperTests: null,
});

export function statusOf(state: State, now: number, lockDoubt: number): MonitorStatus {
  const { cutter, evidence, enrolment } = state.recent;
  const { people } = state.profiles;
  if (!people.some(isEnrolled))
    return withoutVerdict(enrolment?.cutter.intake.coarse ? 'cannot-verify' : 'learning');
  const { latest } = cutter.intake;
  if (!latest || now - latest.theirs > STALE_MS) return withoutVerdict('not-enough-typing');
  if (cutter.intake.coarse) return withoutVerdict('cannot-verify');

  // Keys that are not judged, such as arrows, do not keep a verdict fresh.
  const idle = now - latest.theirs + latest.ours - (cutter.lastTextAt ?? 0);
  const { confidence, doubt, personId } = evidence.verdict;
  if (!confidence || idle > STALE_MS) return withoutVerdict('not-enough-typing');
  return {
    state: confidence,
    level: clamp((lockDoubt - doubt) / (lockDoubt - CERTAIN_DOUBT), 0, HIGHEST_LEVEL[confidence]),
    personId: confidence === 'high' ? personId : null,
    reason: confidence === 'high' ? null : reasonOf(state),
    paperTests:
      paperResults(people, evidence.tallies).find((result) => result.personId === personId)?.tests ?? null,
  };
}

/** Includes a person whose first keys still wait in memory. */
export function summariesOf({ profiles, recent: { enrolment } }: State): PersonSummary[] {
  const ids = new Set([...profiles.people.map(({ id }) => id), ...(enrolment ? [enrolment.personId] : [])]);
  return [...ids].map((id) => {
    const person = profiles.people.find((candidate) => candidate.id === id);
    const keys = (person?.keys ?? 0) + (enrolment?.personId === id ? waitingKeys(enrolment) : 0);
    return {
      id,
      progress: person && isEnrolled(person) ? 1 : Math.min(0.99, keys / KEYS_TO_ENROL),
      keys,
      keyboards:
        person?.keyboards.map(({ id, keys, createdAt, lastUsedAt }) => ({
          id,
          keys,
          createdAt,
          lastUsedAt,
        })) ?? [],
    };
  });
}
