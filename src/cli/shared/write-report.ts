import { join } from 'node:path';
import type { Subject } from '../../lab/corpora/subjects';
import type { Evaluation } from '../../lab/evaluation/evaluate';
import { figuresOf } from '../../lab/report/figures';
import { csvOf, reportPage } from '../../lab/report/page';
import { writeOutput } from './output';

/** Writes the page to `report` and each figure's CSV into the folder `data`, where those are given. */
export async function writeReport(
  evaluation: Evaluation,
  subjects: readonly Subject[],
  person: Subject,
  { report, data }: { report?: string; data?: string },
): Promise<void> {
  const figures = figuresOf(evaluation, subjects, person);
  if (report) await writeOutput(report, reportPage(evaluation, figures));
  if (data) for (const figure of figures) await writeOutput(join(data, `${figure.id}.csv`), csvOf(figure));
}
