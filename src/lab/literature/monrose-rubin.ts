// The identification experiment of Monrose & Rubin, 1999.
import { METHODS, POPULATION } from '../../engine/methods/methods';
import { bayesian } from '../../engine/methods/monrose-rubin/classifiers';
import type { Scorer } from '../../engine/scorer';
import type { Subject } from '../corpora/subjects';
import { GROUP_SIZE, identification } from '../protocols/identification';
import { percent, type Table, withInterval } from '../results/table';

const CLASSIFIERS: [name: string, scorer: Scorer, published: string][] = [
  ['euclidean', METHODS.euclidean, '83.22'],
  ['probability', METHODS.probability, '85.63'],
  ['weighted-probability', METHODS['weighted-probability'], '87.18'],
  ['bayesian', METHODS.bayesian, '92.14'],
  ['bayesian, α = 0.5', bayesian(POPULATION, 0.5), '-'],
  ['bayesian, α = 2', bayesian(POPULATION, 2), '-'],
];

export function monroseRubinTable(
  corpusTitle: string,
  subjects: readonly Subject[],
  onProgress: (share: number) => void,
): Table {
  const results = CLASSIFIERS.map(([, scorer], at) =>
    identification(scorer, subjects, Number.NEGATIVE_INFINITY, (share) =>
      onProgress((at + share) / CLASSIFIERS.length),
    ),
  );
  return {
    title: `${corpusTitle}, ${subjects.length} people in groups of ${Math.min(GROUP_SIZE, subjects.length)}: typist ranked first, %`,
    header: ['Classifier', 'Published', 'All later typing', 'One probe', 'One probe, by clusters'],
    rows: results.map(({ rankedFirstOnAllTyping, rankedFirst, rankedFirstByClusters }, at) => [
      CLASSIFIERS[at][0],
      CLASSIFIERS[at][2],
      ...[rankedFirstOnAllTyping, rankedFirst, rankedFirstByClusters].map((rate) => withInterval(rate)),
    ]),
    note: `The clusters leave ${percent(results[0].comparedByClusters.value, 0)}% of the profiles to compare.`,
  };
}
