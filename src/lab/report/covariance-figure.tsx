import type { Typing } from '../../engine/keystroke';
import { featureTimings } from '../../engine/methods/monrose-rubin/features';
import { mean, quantile, sum } from '../../engine/statistics';
import { HeatMap } from '../../ui/charts/heat-map';
import type { Subject } from '../corpora/subjects';
import { joined, spreadWindows } from '../logs/key-ranges';
import type { Figure } from './figure';
import { frequentNgraphs } from './profile-figure';

const STRETCH_KEYS = 100;
const MOST_STRETCHES = 50;
const DIGRAPHS = frequentNgraphs(2, 10);
const NAMES = DIGRAPHS.map(({ name }) => name);

/** Row by row, how the digraphs' mean latencies vary together from one stretch of typing to the next. */
function latencyCovariances(sessions: readonly Typing[]): (number | null)[] {
  const stretches = spreadWindows(joined(sessions), STRETCH_KEYS, MOST_STRETCHES).map((typing) =>
    featureTimings(DIGRAPHS, [typing]).map(mean),
  );
  const covariance = (a: number, b: number) => {
    const both = stretches.filter((means) => !Number.isNaN(means[a] + means[b]));
    if (both.length < 2) return null;
    const [centreA, centreB] = [a, b].map((digraph) => mean(both.map((means) => means[digraph])));
    return Math.round(
      sum(both.map((means) => (means[a] - centreA) * (means[b] - centreB))) / (both.length - 1),
    );
  };
  return NAMES.flatMap((_, a) => NAMES.map((_, b) => covariance(a, b)));
}

export function covarianceFigure(person: Subject, other: Subject): Figure {
  const panels = [
    { name: person.name, part: 'enrolment', values: latencyCovariances(person.enrolment) },
    { name: person.name, part: 'later typing', values: latencyCovariances(person.later) },
    { name: other.name, part: 'enrolment', values: latencyCovariances(other.enrolment) },
  ];
  const sizes = panels.flatMap(({ values }) =>
    values.flatMap((value) => (value === null ? [] : Math.abs(value))),
  );
  // One scale for all three, which a single large value must not wash out.
  const strongest = Math.round(quantile(sizes, 0.95)) || 1;
  return {
    id: 'covariances',
    title: "Covariances of latencies, after Monrose & Rubin's figure 2",
    caption: `One person at two times, then another person, in ms² over stretches of ${STRETCH_KEYS} keys. An empty cell is a pair that was too rare.`,
    chart: (
      <div class="panels">
        {panels.map(({ name, part, values }) => (
          <div key={`${name} ${part}`}>
            <h3>
              <bdi>{name}</bdi>, {part}
            </h3>
            <HeatMap
              label={`Covariances of the digraph latencies of ${name}, ${part}`}
              rows={NAMES}
              columns={NAMES}
              values={values}
              range={[0, strongest]}
              diverging
              describe={(row, column, value) => `${row} and ${column}: ${value} ms²`}
              legend={[-strongest, strongest].map((value) => ({ name: String(value), value }))}
            />
          </div>
        ))}
      </div>
    ),
    columns: ['person', 'typing', 'digraph', ...NAMES],
    rows: panels.flatMap(({ name, part, values }) =>
      NAMES.map((digraph, row) => [
        name,
        part,
        digraph,
        ...values.slice(row * NAMES.length, (row + 1) * NAMES.length),
      ]),
    ),
  };
}
