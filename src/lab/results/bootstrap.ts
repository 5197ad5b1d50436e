import { randomIndex, seededRandom } from '../../engine/random';
import { ascending, quantileOfSorted } from '../../engine/statistics';

/** A figure with its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

const RESAMPLES = 1000;

/** A percentile bootstrap. Each item is one person's results, since one person's trials are not independent. */
export function bootstrap<Item>(
  people: readonly Item[],
  statistic: (people: readonly Item[]) => number,
): Estimate {
  const random = seededRandom(1979);
  const resample = () => people.map(() => people[randomIndex(random, people.length)]);
  const values = Array.from({ length: RESAMPLES }, () => statistic(resample()));
  const sorted = ascending(values.filter((value) => !Number.isNaN(value)));
  return {
    value: statistic(people),
    low: quantileOfSorted(sorted, 0.025),
    high: quantileOfSorted(sorted, 0.975),
  };
}
