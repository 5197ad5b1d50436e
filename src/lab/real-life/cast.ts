import type { Typing } from '../../engine/keystroke';
import { KEYS_TO_ENROL } from '../../engine/monitor/types';
import type { Subject } from '../corpora/subjects';
import { pieces, sliceKeys } from '../logs/key-ranges';
import { enrolledBrowser, ReplayBrowser, type ReplaySettings } from '../replay';

export const DEFAULT_SETTINGS: ReplaySettings = { method: 'learned', sensitivity: 'balanced' };

/** One owner, as every scenario starts from them. */
export interface Cast {
  owner: Subject;
  later: Typing;
  enrolled: ReplayBrowser;
  /** Everyone, and the owner's place among them. */
  subjects: readonly Subject[];
  at: number;
}

export function castOf(subjects: readonly Subject[], at: number): Cast {
  const owner = subjects[at];
  return {
    owner,
    later: owner.later[0],
    enrolled: enrolledBrowser(owner.enrolment, DEFAULT_SETTINGS),
    subjects,
    at,
  };
}

/** What a clock or a device does to all that is typed on it. */
export type Device = (typing: Typing) => Typing;

/** The owner, had they enrolled and gone on typing on that device. */
export const castOn = (device: Device, cast: Cast): Cast => ({
  ...cast,
  later: device(cast.later),
  enrolled: enrolledBrowser(cast.owner.enrolment.map(device), DEFAULT_SETTINGS),
});

/** The enrolment stops as soon as it is complete. */
export function barelyEnrolled({ owner }: Cast): ReplayBrowser {
  const typing = owner.enrolment.flat();
  const browser = enrolledBrowser([sliceKeys(typing, 0, KEYS_TO_ENROL)], DEFAULT_SETTINGS);
  for (const more of pieces(sliceKeys(typing, KEYS_TO_ENROL, 2 * KEYS_TO_ENROL), 20)) {
    if (browser.monitor.people()[0]?.progress === 1) break;
    browser.enrol([more]);
  }
  return browser;
}

/** The profile as a release with another model finds it. */
export function afterModelChange({ enrolled }: Cast): ReplayBrowser {
  const closed = enrolled.close();
  return new ReplayBrowser(
    { ...closed, profiles: { ...(closed.profiles as object), model: 'earlier' } },
    DEFAULT_SETTINGS,
  );
}
