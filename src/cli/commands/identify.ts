import { type Command, Option } from 'commander';
import { type CsvValue, csvLines } from '../../bytes/csv';
import { countKeys } from '../../engine/keystroke';
import { METHODS, type MethodName } from '../../engine/methods/methods';
import { type Candidate, rankCandidates, shortlistByClusters } from '../../lab/identification/rank';
import { identificationThreshold, leastKeysToIdentify } from '../../lab/identification/thresholds';
import { type Person, typingsOf } from '../../lab/logs/people';
import { loadLog } from '../shared/input';
import { enrolOption, methodOption, numberAbove, probeOption, wholeNumberFrom } from '../shared/options';
import { outOption, writeOutput } from '../shared/output';
import { usingAllCores } from '../shared/parallel-scorer';
import { progress } from '../shared/progress';

interface IdentifyOptions {
  enrol: string;
  probe: string;
  method: MethodName;
  search: 'exhaustive' | 'clusters';
  top: number;
  threshold?: number;
  out?: string;
}

const COLUMNS = ['person', 'session', 'answer', 'rank', 'profile', 'score'];

function* answerRows(
  enrolled: Person[],
  probed: Person[],
  rankings: Candidate[][],
  answerFor: (probe: number) => string,
): Generator<CsvValue[]> {
  const labels = probed.flatMap((person) => person.sessions.map(({ name }) => [person.name, name]));
  for (const [probe, ranking] of rankings.entries()) {
    if (ranking.length === 0) yield [...labels[probe], 'no evidence', null, null, null];
    for (const [at, { person, score }] of ranking.entries()) {
      yield [...labels[probe], answerFor(probe), at + 1, enrolled[person].name, score];
    }
  }
}

async function identify(options: IdentifyOptions): Promise<void> {
  const { enrol, probe, method, search, top, threshold, out } = options;
  const [enrolled, probed] = [await loadLog(enrol), await loadLog(probe)];
  const [enrolments, probes] = [enrolled.map(typingsOf), probed.flatMap(typingsOf)];
  const scorer = await usingAllCores(METHODS[method], enrolments, probes);
  const rankings = rankCandidates(scorer, enrolments, probes, {
    top,
    shortlists: search === 'clusters' ? shortlistByClusters(enrolments, probes) : undefined,
    onProgress: progress('identifying'),
  });
  const leastScore = threshold ?? identificationThreshold(method, enrolled.length);
  const leastKeys = threshold === undefined ? leastKeysToIdentify(method) : 0;
  const keyCounts = probes.map(countKeys);
  function answerFor(probe: number): string {
    if (keyCounts[probe] < leastKeys) return 'too short';
    return rankings[probe][0].score >= leastScore ? 'identified' : 'none of them';
  }
  await writeOutput(out, csvLines(COLUMNS, answerRows(enrolled, probed, rankings, answerFor)));
}

export function register(program: Command): void {
  program
    .command('identify')
    .description('rank the enrolled people for each probe session, or answer "none of them"')
    .addOption(enrolOption())
    .addOption(probeOption())
    .addOption(methodOption())
    .addOption(
      new Option('--search <kind>', 'compare with everyone, or only with the likelier clusters')
        .choices(['exhaustive', 'clusters'])
        .default('exhaustive'),
    )
    .option('--top <count>', 'how many people to list for each probe', wholeNumberFrom(1), 5)
    .option(
      '--threshold <score>',
      'the least score that identifies (default: by the method and the number enrolled)',
      numberAbove(Number.NEGATIVE_INFINITY),
    )
    .addOption(outOption('the rankings'))
    .addHelpText(
      'after',
      `
Writes ${COLUMNS.join(',')}. The answer is "identified" (as the
profile of rank 1), "none of them", "too short" or "no evidence".

Examples:
  stillyou identify --enrol known.csv --probe unknown.csv --top 1
  stillyou identify --enrol known.csv --probe unknown.csv --method bayesian --search clusters`,
    )
    .action(identify);
}
