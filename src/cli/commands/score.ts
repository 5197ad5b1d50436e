import type { Command } from 'commander';
import { csvField, csvLine } from '../../bytes/csv';
import { METHODS, type MethodName, POPULATION } from '../../engine/methods/methods';
import { bayesian, DEFAULT_ALPHA } from '../../engine/methods/monrose-rubin/classifiers';
import type { Scorer } from '../../engine/scorer';
import type { Enrolments } from '../../lab/identification/rank';
import { type Person, typingsOf } from '../../lab/logs/people';
import { loadLog } from '../shared/input';
import { enrolOption, methodOption, numberAbove, probeOption } from '../shared/options';
import { outOption, writeOutput } from '../shared/output';
import { usingAllCores } from '../shared/parallel-scorer';
import { withProgress } from '../shared/progress';

interface ScoreOptions {
  enrol: string;
  probe: string;
  method: MethodName;
  alpha?: number;
  out?: string;
}

/** Much higher powers overflow. */
const MOST_ALPHA = 10;

/** Holds one profile and its rows at a time, however many pairs there are. */
function* scoreTable(
  scorer: Scorer,
  owners: Person[],
  enrolments: Enrolments,
  probed: Person[],
): Generator<string> {
  const probes = [];
  for (const person of withProgress('preparing probes', probed)) {
    for (const { name, typing } of person.sessions) {
      probes.push({ names: `,${csvField(person.name)},${csvField(name)},`, probe: scorer.prepare(typing) });
    }
  }
  yield csvLine(['profile', 'person', 'session', 'score']);
  for (const [at, { name }] of withProgress('scoring', [...owners.entries()])) {
    const profile = scorer.enrol(enrolments[at]);
    const owner = csvField(name);
    yield probes
      .map(({ names, probe }) => `${owner}${names}${scorer.score(profile, probe) ?? ''}\n`)
      .join('');
  }
}

async function score({ enrol, probe, method, alpha, out }: ScoreOptions, command: Command): Promise<void> {
  if (alpha && method !== 'bayesian') command.error('error: --alpha needs --method bayesian');
  if (alpha && alpha > MOST_ALPHA) command.error(`error: --alpha may be at most ${MOST_ALPHA}`);
  const [owners, probed] = [await loadLog(enrol), await loadLog(probe)];
  const enrolments = owners.map(typingsOf);
  const chosen = alpha ? bayesian(POPULATION, alpha) : METHODS[method];
  const scorer = await usingAllCores(chosen, enrolments, probed.flatMap(typingsOf));
  await writeOutput(out, scoreTable(scorer, owners, enrolments, probed));
}

export function register(program: Command): void {
  program
    .command('score')
    .description('score every probe session against every enrolled person')
    .addOption(enrolOption())
    .addOption(probeOption())
    .addOption(methodOption())
    .option('--alpha <number>', `the bayesian method's exponent (default: ${DEFAULT_ALPHA})`, numberAbove(0))
    .addOption(outOption('the scores'))
    .addHelpText(
      'after',
      `
Writes profile,person,session,score. Higher is more alike; empty means no evidence.

Examples:
  stillyou score --enrol known.csv --probe unknown.csv --out scores.csv
  stillyou score --enrol known.csv.gz --probe unknown.csv --method itad | head`,
    )
    .action(score);
}
