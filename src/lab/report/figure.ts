import type { ComponentChildren } from 'preact';
import type { CsvValue } from '../../bytes/csv';

/** A picture in the report, with the numbers behind it. */
export interface Figure {
  /** Also the name of its CSV file. */
  id: string;
  title: string;
  caption: string;
  chart: ComponentChildren;
  columns: string[];
  rows: CsvValue[][];
}
