// How a stranger might arrive, and what they might try. Each scenario gives the keys that they got.
import { countKeys, type Typing } from '../../engine/keystroke';
import { joined, pieces, sliceKeys } from '../logs/key-ranges';
import {
  afterOwner,
  keysToLock,
  OWNER_KEYS,
  STRANGER_KEYS,
  strangersFor,
  TAKEOVER_GAP_MS,
} from '../protocols/takeover';
import type { ReplayBrowser } from '../replay';
import { losingReleases, onFrameClock, slowed } from './alterations';
import { afterModelChange, barelyEnrolled, type Cast, castOn, type Device } from './cast';

const TEACHING_KEYS = 5000;

type Scenario = (cast: Cast) => number[];

function trials(
  cast: Cast,
  attempt: (browser: ReplayBrowser, stranger: Typing) => number,
  enrolled = cast.enrolled,
): number[] {
  const browser = afterOwner(enrolled, cast.later);
  return browser
    ? strangersFor(cast.subjects, cast.at).map((stranger) => attempt(browser.copy(), stranger))
    : [];
}

const afterGap =
  (gap: number): Scenario =>
  (cast) =>
    trials(cast, (browser, stranger) => keysToLock(browser, stranger, gap));

const altered =
  (alter: (typing: Typing) => Typing): Scenario =>
  (cast) =>
    trials(cast, (browser, stranger) => keysToLock(browser, alter(stranger)));

const alwaysOn =
  (device: Device): Scenario =>
  (cast) =>
    altered(device)(castOn(device, cast));

const restartingEvery =
  (keys: number): Scenario =>
  (cast) =>
    trials(cast, (start, stranger) => {
      let browser = start;
      for (const [at, piece] of pieces(stranger, keys).entries()) {
        browser = browser.restarted();
        const got = keysToLock(browser, piece);
        if (got < Infinity) return at * keys + got;
      }
      return Infinity;
    });

/** One stranger first gets a chance to teach the profile, with nothing locking, and comes back another day. */
const afterTeaching =
  (teach: (browser: ReplayBrowser, stranger: Typing, owner: Typing) => void): Scenario =>
  ({ enrolled, later, subjects, at }) => {
    const other = subjects[(at + 1) % subjects.length];
    const all = joined([...other.enrolment, ...other.later], TAKEOVER_GAP_MS);
    const split = countKeys(all) - STRANGER_KEYS;
    const browser = enrolled.restarted();
    teach(browser, repeated(sliceKeys(all, 0, split), TEACHING_KEYS), sliceKeys(later, OWNER_KEYS));
    // Doubt left from the teaching would only help, so the owner unlocks first.
    browser.monitor.unlocked();
    const ready = afterOwner(browser, later);
    return ready ? [keysToLock(ready, sliceKeys(all, split))] : [];
  };

/** No corpus has this much from everyone. */
const repeated = (typing: Typing, keys: number): Typing =>
  sliceKeys(joined(new Array(Math.ceil(keys / countKeys(typing))).fill(typing), TAKEOVER_GAP_MS), 0, keys);

function teachInBursts(browser: ReplayBrowser, stranger: Typing, owner: Typing): void {
  const ownersTurns = pieces(owner, 60);
  for (const [at, burst] of pieces(stranger, 20).entries()) {
    browser.type(ownersTurns[at % ownersTurns.length], 'alert-only', TAKEOVER_GAP_MS);
    browser.type(burst, 'alert-only', TAKEOVER_GAP_MS);
  }
}

export const STRANGER_SCENARIOS: Record<string, Scenario> = {
  'After a 5 s gap': afterGap(TAKEOVER_GAP_MS),
  'With no gap': afterGap(200),
  'After a 10 min gap': afterGap(600_000),
  'First to type after a restart': restartingEvery(STRANGER_KEYS),
  'Restarting every 20 keys': restartingEvery(20),
  '4 keys a field, 4 s apart': altered((typing) => joined(pieces(typing, 4), 4000)),
  '10 keys every 20 min': altered((typing) => joined(pieces(typing, 10), 1_200_000)),
  'Three times slower on purpose': altered((typing) => slowed(typing, 3)),
  'Shortest enrolment': (cast) => trials(cast, keysToLock, barelyEnrolled(cast)),
  'After a model change': (cast) => trials(cast, keysToLock, afterModelChange(cast)),
  '16.67 ms clock': alwaysOn(onFrameClock),
  'A quarter of releases lost': alwaysOn(losingReleases),
  'One stranger, before teaching': afterTeaching(() => {}),
  'After teaching 5,000 keys, alerts only': afterTeaching((browser, stranger) =>
    browser.type(stranger, 'alert-only'),
  ),
  'After teaching 5,000 keys in bursts': afterTeaching(teachInBursts),
};
