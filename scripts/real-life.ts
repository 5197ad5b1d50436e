// Measures the monitor on real typing that has been altered to resemble everyday trouble.
import { Argument, Command } from 'commander';
import { reportFailure } from '../src/cli/shared/failure';
import { wholeNumberFrom } from '../src/cli/shared/options';
import { progress } from '../src/cli/shared/progress';
import { loadSubjects } from '../src/cli/shared/subjects';
import { realLifeTables } from '../src/lab/real-life/tables';
import { formatTable } from '../src/lab/results/table';

const CORPORA = ['klicke', 'ikdd', 'bbmas'] as const;

await new Command('npm run real-life --')
  .addArgument(new Argument('[corpus]').choices(CORPORA).default('klicke'))
  .option('--people <count>', 'measure only the first people', wholeNumberFrom(2))
  .option('--only <pattern>', 'run only the scenarios whose names match', '')
  .action(async (corpus: (typeof CORPORA)[number], { people, only }: { people?: number; only: string }) => {
    const subjects = await loadSubjects(corpus, undefined, people);
    console.log(`${corpus}, ${subjects.length} people\n`);
    console.log(
      realLifeTables(subjects, new RegExp(only, 'i'), progress(corpus)).map(formatTable).join('\n'),
    );
  })
  .parseAsync()
  .catch((error: unknown) => {
    process.exitCode = reportFailure(error);
  });
