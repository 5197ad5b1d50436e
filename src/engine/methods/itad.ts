// The instance-based tail area density of Ayotte, Banavar, Hou & Schuckers, 2020.

import { burstsOf, KEY_SYMBOLS } from '../key-symbols';
import type { Typing } from '../keystroke';
import type { Scorer } from '../scorer';
import { ascending } from '../statistics';

/** Holds, then a digraph's press-press, release-press, press-release and release-release times. */
const WEIGHTS = [0.4, 0.15, 0.15, 0.15, 0.15];
/** One timing is no distribution. */
const LEAST_TIMINGS = 2;

const KEY_NUMBERS = new Map(KEY_SYMBOLS.map((symbol, index) => [symbol, index]));
const DIGRAPHS = KEY_SYMBOLS.length ** 2;

/** For each kind of timing, a flat list of pairs: the feature's number, then its time in whole milliseconds. */
type Instances = Int16Array[];

/** Every tail area is worked out on enrolling, so that scoring an instance is one look-up. */
interface TailAreas {
  /** Three numbers for each feature: where its areas start, its shortest time, and how many areas it has. */
  index: Int32Array;
  areas: Float32Array;
}

function instancesOf(typing: Typing): Instances {
  const kinds = WEIGHTS.map((): number[] => []);
  const add = (kind: number, keys: number, from: number | null, to: number | null) => {
    if (from !== null && to !== null) kinds[kind].push(kind * DIGRAPHS + keys, Math.round(to - from));
  };
  for (const burst of burstsOf(typing)) {
    const numbers = burst.map(({ symbol }) => KEY_NUMBERS.get(symbol) ?? 0);
    burst.forEach((key, at) => {
      add(0, numbers[at], key.down, key.up);
      if (at === 0) return;
      const before = burst[at - 1];
      const digraph = numbers[at - 1] * KEY_SYMBOLS.length + numbers[at];
      add(1, digraph, before.down, key.down);
      add(2, digraph, before.up, key.down);
      add(3, digraph, before.down, key.up);
      add(4, digraph, before.up, key.up);
    });
  }
  return kinds.map((pairs) => Int16Array.from(pairs));
}

function sortedTimesByFeature(sessions: readonly Typing[]): [feature: number, times: Float64Array][] {
  const byFeature = new Map<number, number[]>();
  for (const pairs of sessions.flatMap(instancesOf)) {
    for (let at = 0; at < pairs.length; at += 2) {
      const times = byFeature.get(pairs[at]);
      if (times) times.push(pairs[at + 1]);
      else byFeature.set(pairs[at], [pairs[at + 1]]);
    }
  }
  return [...byFeature]
    .filter(([, times]) => times.length >= LEAST_TIMINGS)
    .map(([feature, times]) => [feature, ascending(times)]);
}

function enrol(sessions: readonly Typing[]): TailAreas {
  const features = sortedTimesByFeature(sessions);
  const index = new Int32Array(3 * WEIGHTS.length * DIGRAPHS);
  // The first area stays zero, for times beyond the owner's range.
  let size = 1;
  for (const [feature, times] of features) {
    const span = times[times.length - 1] - times[0] + 1;
    index.set([size, times[0], span], 3 * feature);
    size += span;
  }
  const areas = new Float32Array(size);
  for (const [feature, times] of features) {
    const origin = index[3 * feature] - times[0];
    for (let count = 1; count < times.length; count++) {
      const share = count / times.length;
      areas.fill(Math.min(share, 1 - share), origin + times[count - 1], origin + times[count]);
    }
  }
  return { index, areas };
}

function score({ index, areas }: TailAreas, probe: Instances): number | null {
  let weightedSum = 0;
  let weightUsed = 0;
  for (let kind = 0; kind < probe.length; kind++) {
    const pairs = probe[kind];
    let total = 0;
    let known = 0;
    for (let at = 0; at < pairs.length; at += 2) {
      const entry = 3 * pairs[at];
      const span = index[entry + 2];
      const offset = pairs[at + 1] - index[entry + 1];
      // Sign bits stand in for 0 ≤ offset < span and for span > 0: as branches they would double the time.
      const inRange = ((offset - span) & ~offset) >>> 31;
      known += -span >>> 31;
      total += areas[inRange * (index[entry] + offset)];
    }
    if (known === 0) continue;
    weightedSum += (WEIGHTS[kind] * total) / known;
    weightUsed += WEIGHTS[kind];
  }
  return weightUsed === 0 ? null : weightedSum / weightUsed;
}

/** The mean of min(F(x), 1 − F(x)) over a probe's timings x, where F is the owner's distribution of that feature. */
export const itad: Scorer<TailAreas, Instances> = { enrol, prepare: instancesOf, score };
