/** @jsxImportSource preact */
import { renderToString } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { linearAxis } from '../../src/ui/charts/axis';
import { HeatMap } from '../../src/ui/charts/heat-map';
import { LineChart } from '../../src/ui/charts/line-chart';
import { RangePlot } from '../../src/ui/charts/range-plot';

const axis = linearAxis([0, 10]);
const count = (html: string, tag: string) => html.split(`<${tag}`).length - 1;

test.each([
  [
    [-12, 93],
    ['-20', '0', '20', '40', '60', '80', '100'],
  ],
  [
    [0.1, 0.35],
    ['0.1', '0.15', '0.2', '0.25', '0.3', '0.35'],
  ],
  [
    [5, 5, Infinity],
    ['5', '5.2'],
  ],
])('an axis covers %j with round ticks', (values, labels) => {
  expect(linearAxis(values).ticks.map(({ label }) => label)).toEqual(labels);
});

test('a line breaks at a gap, and a lone point gets a dot', () => {
  const html = renderToString(
    <LineChart
      label="Trend"
      height={260}
      x={axis}
      y={axis}
      series={[{ name: 'a', points: [[0, 0], [1, 1], null, [5, 5]] }]}
    />,
  );
  expect(html).toContain('role="img" aria-label="Trend"');
  expect(html).toMatch(/d="M[\d. ]+L[\d. ]+M[\d. ]+"/);
  expect(count(html, 'circle')).toBe(1);
});

test('a heat map describes each cell that has a value, row by row', () => {
  const html = renderToString(
    <HeatMap
      label="Map"
      rows={['a', 'b']}
      columns={['x', 'y']}
      values={[null, 1, 2, null]}
      range={[1, 2]}
      describe={(...parts) => parts.join()}
      legend={[]}
    />,
  );
  expect(html.match(/(?<=<title>)[^<]+/g)).toEqual(['a,y,1', 'b,x,2']);
});

test('a range plot marks only the rows that have a marker, zero included', () => {
  const ranges = [0, null].map((marker) => ({ name: `${marker}`, low: 1, middle: 2, high: 3, marker }));
  const html = renderToString(
    <RangePlot label="Ranges" axis={axis} ranges={ranges} legend={{ range: 'usual', marker: 'recent' }} />,
  );
  expect(count(html.slice(0, html.indexOf('</svg>')), 'circle')).toBe(1);
});
