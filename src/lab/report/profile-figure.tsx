import { POPULATION } from '../../engine/methods/methods';
import { featureTimings } from '../../engine/methods/monrose-rubin/features';
import { mean } from '../../engine/statistics';
import { linearAxis } from '../../ui/charts/axis';
import { LineChart } from '../../ui/charts/line-chart';
import type { Subject } from '../corpora/subjects';
import type { Figure } from './figure';

/** The most frequent n-graphs of that many letters. */
export const frequentNgraphs = (letters: number, count: number) =>
  POPULATION.filter(({ name }) => name.length === letters && /^[a-z]+$/.test(name)).slice(0, count);

const roundedMean = (times: number[]): number | null => (times.length > 0 ? Math.round(mean(times)) : null);

export function profileFigure({ name, enrolment }: Subject): Figure {
  const ngraphs = [...frequentNgraphs(2, 17), ...frequentNgraphs(3, 3)];
  const latencies = featureTimings(ngraphs, enrolment).map(roundedMean);
  const keys = ngraphs.map((ngraph) => [...ngraph.name].map((letter) => ({ name: letter })));
  const durations = keys.map((letters) => roundedMean(featureTimings(letters, enrolment).flat()));
  const series = (seriesName: string, times: (number | null)[]) => ({
    name: seriesName,
    points: times.map((time, at) => (time === null ? null : ([at, time] as const))),
  });
  return {
    id: 'profile',
    title: `The profile of ${name}, after Monrose & Rubin's figure 1`,
    caption:
      "For the most frequent n-graphs: how long their keys are held, and the time from the first key's release to the last key's press. A negative latency means that the keys overlap.",
    chart: (
      <LineChart
        label={`Key durations and latencies of ${name} for frequent n-graphs`}
        dots
        height={300}
        x={{
          min: 0,
          max: ngraphs.length - 1,
          ticks: ngraphs.map((ngraph, value) => ({ value, label: ngraph.name })),
        }}
        y={linearAxis([0, ...[...latencies, ...durations].map((time) => time ?? 0)], 'Milliseconds')}
        series={[series('Duration', durations), series('Latency', latencies)]}
      />
    ),
    columns: ['person', 'ngraph', 'duration_ms', 'latency_ms'],
    rows: ngraphs.map((ngraph, at) => [name, ngraph.name, durations[at], latencies[at]]),
  };
}
