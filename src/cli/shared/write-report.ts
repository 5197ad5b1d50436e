import { join } from 'node:path';
import type { Subject } from '../../lab/corpora/subjects';
import type { Evaluation } from '../../lab/evaluation/evaluate';
import { FIGURE_IDS } from '../../lab/report/figure';
import { UserError } from '../../node/user-error';
import { isSameFile } from './check-paths';
import { writeOutput } from './output';

export interface ReportOptions {
  /** The file for the page. */
  report?: string;
  /** The folder for each figure's CSV. */
  data?: string;
}

const dataFile = (folder: string, id: string): string => join(folder, `${id}.csv`);

/** A typing log may well be called takeover.csv or profile.csv. */
export function checkDataFolder(folder: string, inUse: (string | undefined)[]): void {
  const lost = inUse.find((path) => path && FIGURE_IDS.some((id) => isSameFile(dataFile(folder, id), path)));
  if (lost) throw new UserError(`${lost}: --data would replace a file that this command also uses`);
}

export async function writeReport(
  evaluation: Evaluation,
  subjects: readonly Subject[],
  person: Subject,
  { report, data }: ReportOptions,
): Promise<void> {
  const [{ figuresOf }, { csvOf, reportPage }] = await Promise.all([
    import('../../lab/report/figures'),
    import('../../lab/report/page'),
  ]);
  const figures = figuresOf(evaluation, subjects, person);
  if (report) await writeOutput(report, reportPage(evaluation, figures));
  if (data) for (const figure of figures) await writeOutput(dataFile(data, figure.id), csvOf(figure));
}
