import type { ComponentChildren } from 'preact';
import type { CsvValue } from '../../bytes/csv';

/** Also the names of their CSV files. */
export const FIGURE_IDS = [
  'det-curves',
  'takeover',
  'confidence-matrix',
  'profile',
  'covariances',
  'clusters',
] as const;

/** A picture in the report, with the numbers behind it. */
export interface Figure {
  id: (typeof FIGURE_IDS)[number];
  title: string;
  caption: string;
  chart: ComponentChildren;
  columns: string[];
  rows: CsvValue[][];
}
