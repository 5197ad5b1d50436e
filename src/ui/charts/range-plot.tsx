import { type Axis, placeOn } from './axis';
import { COLOURS } from './colours';
import { type ChartProps, Frame, HorizontalAxis, heightBelow, Legend } from './frame';

interface Range {
  name: string;
  low: number;
  middle: number;
  high: number;
  /** A value to hold against the range, such as the recent one. */
  marker: number | null;
  /** The row's tooltip. */
  description: string;
}

interface RangePlotProps extends ChartProps {
  axis: Axis;
  ranges: readonly Range[];
  legend: { range: string; marker: string };
}

const WIDTH = 360;
const ROW_HEIGHT = 22;
const BAND = { fill: COLOURS.accent, fillOpacity: '0.28' };
const MARKER = { fill: COLOURS.text, stroke: COLOURS.surface, strokeWidth: '1.5' };

export function RangePlot({ label, axis, ranges, legend }: RangePlotProps) {
  const left = 16 + 7 * Math.max(0, ...ranges.map(({ name }) => name.length));
  const bottom = ranges.length * ROW_HEIGHT;
  const place = placeOn(axis, left, WIDTH - 20);

  return (
    <div>
      <Frame label={label} width={WIDTH} height={bottom + heightBelow(axis)}>
        <HorizontalAxis axis={axis} place={place} top={0} bottom={bottom} />
        {ranges.map(({ name, low, middle, high, marker, description }, at) => (
          <g key={name} transform={`translate(0 ${(at + 0.5) * ROW_HEIGHT})`}>
            <title>{description}</title>
            <text x={left - 10} y="4" text-anchor="end" style={{ fill: COLOURS.text }}>
              {name}
            </text>
            <rect x={place(low)} y="-6" width={place(high) - place(low)} height="12" rx="4" style={BAND} />
            <rect x={place(middle) - 1} y="-6" width="2" height="12" style={{ fill: COLOURS.accent }} />
            {marker !== null && <circle cx={place(marker)} r="4.5" style={MARKER} />}
          </g>
        ))}
      </Frame>
      <Legend
        items={[
          { name: legend.range, swatch: <rect width="24" height="12" rx="4" style={BAND} /> },
          { name: legend.marker, swatch: <circle cx="18" cy="6" r="4.5" style={MARKER} /> },
        ]}
      />
    </div>
  );
}
