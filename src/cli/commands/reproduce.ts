import { Argument, type Command } from 'commander';
import { CORPORA } from '../../lab/corpora/corpora';
import { killourhyMaxionTable } from '../../lab/literature/killourhy-maxion';
import { monroseRubinTable } from '../../lab/literature/monrose-rubin';
import { umphressWilliamsTable } from '../../lab/literature/umphress-williams';
import { formatTable, type Table } from '../../lab/results/table';
import { outOption, writeOutput } from '../shared/output';
import { progress } from '../shared/progress';
import { loadSubjects } from '../shared/subjects';

const STUDIES = {
  'killourhy-maxion': async () => [killourhyMaxionTable(await loadSubjects('cmu'))],
  'umphress-williams': async () => [umphressWilliamsTable(await loadSubjects('klicke'))],
  async 'monrose-rubin'() {
    const tables: Table[] = [];
    for (const corpus of ['klicke', 'aalto', 'ikdd'] as const) {
      tables.push(monroseRubinTable(CORPORA[corpus].title, await loadSubjects(corpus), progress(corpus)));
    }
    return tables;
  },
};

export function register(program: Command): void {
  program
    .command('reproduce')
    .description("repeat a paper's experiment, and print the results beside the published ones")
    .addArgument(new Argument('<study>', 'whose experiment').choices(Object.keys(STUDIES)))
    .addOption(outOption('the tables'))
    .addHelpText(
      'after',
      `
STILLYOU_CORPORA names the folder that holds cmu, klicke/dev, aalto/dev and ikdd/dev.

Example:
  STILLYOU_CORPORA=corpora stillyou reproduce killourhy-maxion`,
    )
    .action(async (study: keyof typeof STUDIES, { out }: { out?: string }) => {
      await writeOutput(out, (await STUDIES[study]()).map(formatTable).join('\n'));
    });
}
