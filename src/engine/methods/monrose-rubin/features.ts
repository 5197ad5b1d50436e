// Monrose & Rubin, "Keystroke Dynamics as a Biometric for Authentication", 1999.

import { burstsOf } from '../../key-symbols';
import type { Typing } from '../../keystroke';
import { median } from '../../statistics';

const LONGEST_NGRAPH = 3;
const OUTLIER_DEVIATIONS = 3;
const LEAST_FOR_OWN_LIMITS = 5;
/** Makes a median absolute deviation comparable with a normal standard deviation. */
const MAD_TO_DEVIATION = 1.4826;
/** No spread is taken to be narrower, since some keyboards report only every 16 ms. */
export const LEAST_DEVIATION_MS = 20;

/**
 * Every timing, by its feature's name. One key, such as "t", has its durations. An n-graph, such as
 * "th" or "the", has its latencies: from the release of its first key to the press of its last.
 */
export function timingsByName(sessions: readonly Typing[]): Map<string, number[]> {
  const timings = new Map<string, number[]>();
  for (const burst of sessions.flatMap(burstsOf)) {
    burst.forEach(({ down, up }, first) => {
      if (up === null) return;
      let name = '';
      for (const key of burst.slice(first, first + LONGEST_NGRAPH)) {
        const time = name === '' ? up - down : key.down - up;
        name += key.symbol;
        const times = timings.get(name);
        if (times) times.push(time);
        else timings.set(name, [time]);
      }
    });
  }
  return timings;
}

/** The limits come from the median, because among a few timings an outlier inflates a deviation enough to hide in it. */
function usualAmong(times: number[]): (time: number) => boolean {
  const centre = median(times);
  const spread = MAD_TO_DEVIATION * median(times.map((time) => Math.abs(time - centre)));
  const limit = OUTLIER_DEVIATIONS * Math.max(spread, LEAST_DEVIATION_MS);
  return (time) => Math.abs(time - centre) <= limit;
}

/**
 * For each of the features, one person's timings without outliers. Empty where it was not typed.
 * A feature too rare to have limits of its own takes those of the person's n-graphs of its length.
 */
export function featureTimings(
  features: readonly { name: string }[],
  sessions: readonly Typing[],
): number[][] {
  const timings = timingsByName(sessions);
  const pooled = Array.from({ length: LONGEST_NGRAPH }, (): number[][] => []);
  for (const [name, times] of timings) pooled[name.length - 1].push(times);
  const usualForLength = pooled.map((lists) => usualAmong(lists.flat()));
  return features.map(({ name }) => {
    const times = timings.get(name) ?? [];
    return times.filter(
      times.length < LEAST_FOR_OWN_LIMITS ? usualForLength[name.length - 1] : usualAmong(times),
    );
  });
}
