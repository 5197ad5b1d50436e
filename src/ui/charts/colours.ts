/** The page's theme where it has one, and a light theme where it has none. */
export const COLOURS = {
  text: 'var(--text, #1c2330)',
  muted: 'var(--muted, #566074)',
  line: 'var(--line, #d9dee7)',
  surface: 'var(--surface, #ffffff)',
  sunken: 'var(--sunken, #f1f3f7)',
  accent: 'var(--accent, #2458c6)',
  high: 'var(--high, #1a7f4b)',
  medium: 'var(--medium, #a86400)',
  low: 'var(--low, #c2362f)',
};

const SERIES_COLOURS = [
  COLOURS.accent,
  COLOURS.low,
  COLOURS.high,
  COLOURS.medium,
  'var(--series-5, #8b4fc9)',
  'var(--series-6, #0e8f9e)',
  'var(--series-7, #d0479b)',
  COLOURS.muted,
];
const SERIES_DASHES = ['none', '7 3', '2 3', '9 3 2 3'];

/** Series differ in their dashes too, for readers who cannot tell the colours apart. */
export const seriesStroke = (index: number) => ({
  fill: 'none',
  stroke: SERIES_COLOURS[index % SERIES_COLOURS.length],
  strokeWidth: '2',
  strokeDasharray: SERIES_DASHES[index % SERIES_DASHES.length],
});
