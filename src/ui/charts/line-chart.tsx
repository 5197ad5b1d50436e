import { type Axis, placeOn } from './axis';
import { COLOURS, seriesStroke } from './colours';
import { type ChartProps, Frame, HorizontalAxis, heightBelow, Legend } from './frame';

type Point = readonly [x: number, y: number];

interface Series {
  name: string;
  /** A null breaks the line. */
  points: readonly (Point | null)[];
}

interface LineChartProps extends ChartProps {
  x: Axis;
  y: Axis;
  series: readonly Series[];
  /** Marks every point. One that stands alone between gaps is always marked. */
  dots?: boolean;
  height: number;
}

const WIDTH = 640;
const TOP = 10;
const CHARACTER_WIDTH = 7;

export function LineChart({ label, x, y, series, dots = false, height }: LineChartProps) {
  const left =
    (y.label ? 32 : 14) + CHARACTER_WIDTH * Math.max(0, ...y.ticks.map((tick) => tick.label.length));
  const [right, bottom] = [WIDTH - 24, height - heightBelow(x)];
  const [placeX, placeY] = [placeOn(x, left, right), placeOn(y, bottom, TOP)];
  const pathOf = (points: Series['points']) =>
    points
      .map((point, at) =>
        point ? `${points[at - 1] ? 'L' : 'M'}${placeX(point[0])} ${placeY(point[1])}` : '',
      )
      .join('');
  const marked = (points: Series['points']) =>
    points.filter(
      (point, at): point is Point => point !== null && (dots || !(points[at - 1] || points[at + 1])),
    );
  const strokes = series.map((_, index) => seriesStroke(index));

  return (
    <div>
      <Frame label={label} width={WIDTH} height={height}>
        <HorizontalAxis axis={x} place={placeX} top={TOP} bottom={bottom} />
        {y.ticks.map((tick) => (
          <g key={tick.value} transform={`translate(0 ${placeY(tick.value)})`}>
            <line x1={left} x2={right} style={{ stroke: COLOURS.line }} />
            <text x={left - 8} y="4" text-anchor="end">
              {tick.label}
            </text>
          </g>
        ))}
        <text transform={`translate(12 ${(TOP + bottom) / 2}) rotate(-90)`} text-anchor="middle">
          {y.label}
        </text>
        {series.map(({ name, points }, index) => (
          <g key={name} style={{ fill: strokes[index].stroke }}>
            <title>{name}</title>
            <path d={pathOf(points)} stroke-linejoin="round" style={strokes[index]} />
            {marked(points).map((point) => (
              <circle key={String(point)} cx={placeX(point[0])} cy={placeY(point[1])} r="3" />
            ))}
          </g>
        ))}
      </Frame>
      {series.length > 1 && (
        <Legend
          items={series.map(({ name }, index) => ({
            name,
            swatch: <path d="M0 6H24" style={strokes[index]} />,
          }))}
        />
      )}
    </div>
  );
}
