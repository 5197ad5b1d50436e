// What `npm run calibrate` prints.
import { median } from '../../engine/statistics';
import type { Subject } from '../corpora/subjects';
import { formatKeys, percent, type Table, withInterval } from '../results/table';
import { type Outcome, type TakeoverFigures, takeoverFigures } from './takeover';

/** In words a minute. A word is five keys. */
const SPEED_BANDS = [
  [0, 40],
  [40, 60],
  [60, 80],
  [80, Infinity],
];

export function takeoverTable(
  title: string,
  label: string,
  rows: (readonly [string, TakeoverFigures])[],
): Table {
  return {
    title,
    header: [label, 'False locks', 'Per 100,000 keys', 'Trials', 'Median keys to lock', 'Within 100 keys, %'],
    rows: rows.map(([name, figures]) => [
      name,
      String(figures.falseLocks),
      withInterval(figures.falseLocksPer100k, (rate) => rate.toFixed(1)),
      String(figures.trials),
      withInterval(figures.medianKeysToLock, formatKeys),
      withInterval(figures.lockedWithin100, (share) => percent(share, 0)),
    ]),
  };
}

/** From the median time between keys, so pauses for thought do not count. */
function speedOf({ enrolment: [typing] }: Subject): number {
  return 60_000 / 5 / median(typing.slice(1).map(({ down }, at) => down - typing[at].down));
}

/** `outcomes` has one for each subject, in the same order. */
export function bySpeedTable(subjects: readonly Subject[], outcomes: readonly Outcome[]): Table {
  const speeds = subjects.map(speedOf);
  return takeoverTable(
    "By the owner's speed",
    'Words a minute',
    SPEED_BANDS.map(([least, most]) => {
      const band = outcomes.filter((_, at) => speeds[at] >= least && speeds[at] < most);
      return [`${least}${most < Infinity ? `–${most}` : '+'}, ${band.length} people`, takeoverFigures(band)];
    }),
  );
}
