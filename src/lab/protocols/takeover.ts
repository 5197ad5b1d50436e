// How often an owner is locked out, and how many keys a stranger gets.
import { countKeys, type Typing } from '../../engine/keystroke';
import { randomIndex, seededRandom } from '../../engine/random';
import { mean, median, sum } from '../../engine/statistics';
import type { Subject } from '../corpora/subjects';
import { lastKeys, sliceKeys } from '../logs/key-ranges';
import {
  enrolledBrowser,
  isLock,
  lockDoubtOf,
  type ReplayBrowser,
  type ReplaySettings,
  replaySessions,
} from '../replay';
import { bootstrap, type Estimate } from '../results/bootstrap';

export const OWNER_KEYS = 300;
export const STRANGER_KEYS = 600;
export const TAKEOVER_GAP_MS = 5000;
const STRANGERS_EACH = 5;
const QUICK_KEYS = 100;

/** One owner's results. A miss takes infinitely many keys. */
export interface Outcome {
  name: string;
  keys: number;
  falseLocks: number;
  keysToLock: number[];
}

export interface TakeoverFigures {
  falseLocks: number;
  ownerKeys: number;
  trials: number;
  falseLocksPer100k: Estimate;
  medianKeysToLock: Estimate;
  /** From 0 to 1. */
  lockedWithin100: Estimate;
}

/** The last keys of five other people, the same five on every run. */
export function strangersFor(subjects: readonly Subject[], owner: number): Typing[] {
  const random = seededRandom(owner);
  const chosen = new Set<number>();
  while (chosen.size < Math.min(STRANGERS_EACH, subjects.length - 1)) {
    const other = randomIndex(random, subjects.length);
    if (other !== owner) chosen.add(other);
  }
  return [...chosen].map((other) => lastKeys(subjects[other].later.at(-1) ?? [], STRANGER_KEYS));
}

export function keysToLock(browser: ReplayBrowser, stranger: Typing, gap = TAKEOVER_GAP_MS): number {
  const lock = browser.type(stranger, 'stop', gap).find(isLock);
  return lock ? countKeys(stranger.filter(({ down }) => Math.round(down) <= lock.down)) : Infinity;
}

/** A browser in which the owner has just been typing. Null if that locked it, which voids the trial. */
export function afterOwner(enrolled: ReplayBrowser, later: Typing): ReplayBrowser | null {
  const browser = enrolled.restarted();
  return browser.type(sliceKeys(later, 0, OWNER_KEYS), 'stop').some(isLock) ? null : browser;
}

const countLocks = (enrolled: ReplayBrowser, sessions: readonly Typing[]): number =>
  replaySessions(enrolled, sessions).flat().filter(isLock).length;

function outcomesOf(
  subjects: readonly Subject[],
  owner: number,
  settings: readonly ReplaySettings[],
): Outcome[] {
  const { name, enrolment, later } = subjects[owner];
  // False locks are counted over everything after the first recording.
  const rest = [...enrolment.slice(1), ...later];
  const loosest = settings[settings.length - 1];
  const fromFirst = enrolledBrowser(enrolment.slice(0, 1), loosest);
  const browser = (enrolment.length === 1 ? fromFirst : enrolledBrowser(enrolment, loosest)).restarted();
  const ownersKeysTo = browser.typeUntilLock(sliceKeys(later[0], 0, OWNER_KEYS));
  const trials = strangersFor(subjects, owner).map((stranger) =>
    browser.copy().typeUntilLock(stranger, TAKEOVER_GAP_MS),
  );

  let falseLocks = Infinity;
  return settings.map((setting) => {
    // What did not lock at one threshold will not at a looser one.
    if (falseLocks > 0) falseLocks = countLocks(fromFirst.copy(setting), rest);
    const doubt = lockDoubtOf(setting);
    const keysToLock = ownersKeysTo(doubt) < Infinity ? [] : trials.map((keysTo) => keysTo(doubt));
    return { name, keys: sum(rest.map(countKeys)), falseLocks, keysToLock };
  });
}

export function takeoverFigures(outcomes: readonly Outcome[]): TakeoverFigures {
  const locksOf = (people: readonly Outcome[]) => sum(people.map(({ falseLocks }) => falseLocks));
  const keysOf = (people: readonly Outcome[]) => sum(people.map(({ keys }) => keys));
  const trialsOf = (people: readonly Outcome[]) => people.flatMap(({ keysToLock }) => keysToLock);
  const rate = bootstrap(outcomes, (people) => (100_000 * locksOf(people)) / keysOf(people));
  return {
    falseLocks: locksOf(outcomes),
    ownerKeys: keysOf(outcomes),
    trials: trialsOf(outcomes).length,
    // Resampling cannot widen a count of zero, whose 95% upper bound is three.
    falseLocksPer100k: { ...rate, high: Math.max(rate.high, 300_000 / keysOf(outcomes)) },
    medianKeysToLock: bootstrap(outcomes, (people) => median(trialsOf(people))),
    lockedWithin100: bootstrap(outcomes, (people) =>
      mean(trialsOf(people).map((keys) => Number(keys <= QUICK_KEYS))),
    ),
  };
}

/** Everyone's outcome at each of the settings, which share a method and run from the strictest. */
export function takeoverOutcomes(
  subjects: readonly Subject[],
  settings: readonly ReplaySettings[],
  onProgress?: (share: number) => void,
): Outcome[][] {
  const byOwner = subjects.map((_, owner) => {
    const outcomes = outcomesOf(subjects, owner, settings);
    onProgress?.((owner + 1) / subjects.length);
    return outcomes;
  });
  return settings.map((_, at) => byOwner.map((outcomes) => outcomes[at]));
}

export const lockingAt = (lockDoubt: number): ReplaySettings => ({
  method: 'learned',
  sensitivity: 'balanced',
  lockDoubt,
});
