import type { Command } from 'commander';
import { METHOD_NAMES, methodsFor } from '../../engine/methods/methods';
import { corpusFolder } from '../../lab/corpora/corpora';
import { fitThresholds, needsFittedThresholds } from '../../lab/identification/thresholds';
import { UserError } from '../../node/user-error';
import { wholeNumberFrom } from '../shared/options';
import { outOption, writeOutput } from '../shared/output';
import { withProgress } from '../shared/progress';
import { loadSubjects } from '../shared/subjects';

const LEAST_PEOPLE = 20;
/** Enough for a threshold among 1,024 others. The cost grows with the square. */
const THRESHOLD_PEOPLE = 1025;

interface FitOptions {
  from?: string;
  people?: number;
  out?: string;
}

async function fit({ from = corpusFolder('klicke', 'train'), people, out }: FitOptions): Promise<void> {
  const { fitPopulation } = await import('../../engine/methods/monrose-rubin/fit-population');
  const subjects = await loadSubjects('klicke', from, people);
  if (subjects.length < LEAST_PEOPLE) {
    throw new UserError(`${from}: fitting needs ${LEAST_PEOPLE} people who typed 2,000 keys`);
  }
  const population = fitPopulation(subjects.map(({ enrolment }) => enrolment));
  const methods = methodsFor(population);
  const thresholds: Record<string, number[]> = {};
  for (const method of withProgress('fitting thresholds', METHOD_NAMES.filter(needsFittedThresholds))) {
    thresholds[method] = fitThresholds(methods[method], subjects.slice(0, THRESHOLD_PEOPLE));
  }
  await writeOutput(out, `${JSON.stringify({ people: subjects.length, thresholds, population })}\n`);
}

export function register(program: Command): void {
  program
    .command('fit')
    .description("refit the shipped population figures of the papers' methods")
    .option('--from <path>', 'KLiCKe essays (default: $STILLYOU_CORPORA/klicke/train)')
    .option('--people <count>', 'use only the first people', wholeNumberFrom(LEAST_PEOPLE))
    .addOption(outOption('the figures, as JSON'))
    .addHelpText(
      'after',
      `
Finds the frequent features, their dispersion between people, their factors, and
the scores below which identify answers "none of them". Rebuild to use them.

Example:
  stillyou fit --out src/engine/methods/fitted.generated.json`,
    )
    .action(fit);
}
