import { draftWithoutOrder, mergeDrafts } from './draft';
import { enrolKey, storeEnrolment } from './enrolment';
import { insightsOf } from './insights';
import { claimDoubted, endDoubt } from './lessons';
import { findPerson, isEnrolled, NO_PROFILES, type Profiles } from './profiles';
import { forThisModel } from './rebuild';
import { removeKeyboard, removePerson, undoClaim } from './removal';
import { freshRecent, type Recent, type State, withoutOrder } from './state';
import { statusOf, summariesOf } from './status';
import { LOCK_DOUBT } from './thresholds';
import { FIRST_PERSON, type Monitor, type MonitorEvent, type MonitorSnapshot } from './types';
import { watchKey } from './watch';

export { profilesSchema } from './profiles';

/**
 * `saved.profiles` from a disk or a backup must have passed `profilesSchema`. Only the lab passes
 * `lockDoubts`, to trace what lies between and beyond the three sensitivities.
 */
export function createMonitor(saved: Partial<MonitorSnapshot> = {}, lockDoubts = LOCK_DOUBT): Monitor {
  const state: State = {
    profiles: forThisModel((saved.profiles as Profiles | null) ?? NO_PROFILES),
    recent: { ...((saved.recent as Recent | null) ?? freshRecent(saved.doubt ?? 0)) },
    lastWords: [],
  };
  const { recent } = state;

  return {
    observe(keys, { method, sensitivity, learn, stopAtLock }) {
      const rules = { method, learn, lockDoubt: lockDoubts[sensitivity] };
      const events: MonitorEvent[] = storeEnrolment(state);
      for (const key of keys) {
        if (!Number.isFinite(key.down)) continue;
        if (state.profiles.people.some(isEnrolled)) {
          events.push(...watchKey(state, key, rules));
          if (stopAtLock && events.some(({ type }) => type === 'lock')) break;
        } else if (learn) {
          events.push(...enrolKey(state, FIRST_PERSON, key));
        }
      }
      return events;
    },
    enrol: (personId, keys) =>
      keys.flatMap((key) => (Number.isFinite(key.down) ? enrolKey(state, personId, key) : [])),
    endEnrolment: () => storeEnrolment(state),
    status: (now, { sensitivity }) => statusOf(state, now, lockDoubts[sensitivity]),
    doubt: () => recent.evidence.verdict.doubt,

    unlocked: () => endDoubt(recent),
    claimDoubted: (personId, claimId) => claimDoubted(state, personId, claimId),
    discardDoubted() {
      recent.doubted = null;
    },
    undoClaim: (claimId) => undoClaim(state, claimId),

    people: () => summariesOf(state),
    insights(personId) {
      const { personId: typist, confirmed, unconfirmed, filling } = recent.lesson;
      const { timings } = draftWithoutOrder([confirmed, unconfirmed, filling].reduce(mergeDrafts));
      return insightsOf(findPerson(state.profiles, personId), typist === personId ? timings : {});
    },
    removePerson: (personId) => removePerson(state, personId),
    removeKeyboard: (personId, keyboardId) => removeKeyboard(state, personId, keyboardId),

    snapshot: () => ({
      profiles: state.profiles,
      // Coarse, so that it seldom changes and says nothing about single keys.
      doubt: Math.max(0, Math.round(recent.evidence.verdict.doubt * 2) / 2),
      recent: withoutOrder(recent),
    }),
  };
}
