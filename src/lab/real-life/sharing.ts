// Several trusted people at one computer.
import { countKeys } from '../../engine/keystroke';
import type { Subject } from '../corpora/subjects';
import { lastKeys, pieces } from '../logs/key-ranges';
import { afterOwner, keysToLock, type Outcome, STRANGER_KEYS, TAKEOVER_GAP_MS } from '../protocols/takeover';
import { isLock, ReplayBrowser } from '../replay';
import { DEFAULT_SETTINGS } from './cast';

const TURN_KEYS = 200;
const MOST_TURNS = 6;
const STRANGERS_EACH = 3;

export interface SharingOutcome extends Outcome {
  /** For each turn that ended at high confidence, whether the monitor named the right person. */
  namedRightly: boolean[];
}

/** The group takes turns at the keyboard, and then strangers take over from each of them. */
function share(group: readonly Subject[], strangers: readonly Subject[]): SharingOutcome {
  const enrolled = new ReplayBrowser({ time: 0 }, DEFAULT_SETTINGS);
  for (const { name, enrolment } of group) enrolled.enrol(enrolment, name);
  const outcome: SharingOutcome = {
    name: group[0].name,
    keys: 0,
    falseLocks: 0,
    keysToLock: [],
    namedRightly: [],
  };

  const browser = enrolled.restarted();
  const turns = group.map(({ later }) => pieces(later[0], TURN_KEYS));
  for (let round = 0; round < MOST_TURNS; round++) {
    for (const [at, { name }] of group.entries()) {
      const turn = turns[at][round];
      if (!turn) continue;
      outcome.keys += countKeys(turn);
      outcome.falseLocks += browser.type(turn, 'claim', TAKEOVER_GAP_MS, name).filter(isLock).length;
      const { personId } = browser.monitor.status(browser.close().time, DEFAULT_SETTINGS);
      if (personId !== null) outcome.namedRightly.push(personId === name);
    }
  }
  for (const { later } of group) {
    const ready = afterOwner(enrolled, later[0]);
    if (!ready) continue;
    for (const stranger of strangers) {
      outcome.keysToLock.push(keysToLock(ready.copy(), lastKeys(stranger.later[0], STRANGER_KEYS)));
    }
  }
  return outcome;
}

/** Splits the people into groups of `size`. A group's strangers are the people who follow it. */
export function sharingOutcomes(subjects: readonly Subject[], size: number): SharingOutcome[] {
  const twice = [...subjects, ...subjects];
  const groups = subjects.length < size + STRANGERS_EACH ? 0 : Math.floor(subjects.length / size);
  return Array.from({ length: groups }, (_, at) => {
    const end = (at + 1) * size;
    return share(twice.slice(end - size, end), twice.slice(end, end + STRANGERS_EACH));
  });
}
