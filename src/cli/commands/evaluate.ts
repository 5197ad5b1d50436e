import { mkdir } from 'node:fs/promises';
import { Argument, type Command, Option } from 'commander';
import { FREE_TEXT_METHODS, METHOD_NAMES, METHODS, type MethodName } from '../../engine/methods/methods';
import { CORPUS_NAMES } from '../../lab/corpora/corpora';
import type { Source, Subject } from '../../lab/corpora/subjects';
import {
  type Evaluation,
  evaluate,
  obstacleTo,
  type Plan,
  PROTOCOLS,
  type Protocol,
} from '../../lab/evaluation/evaluate';
import { describeSource, evaluationTables } from '../../lab/evaluation/tables';
import { formatTable } from '../../lab/results/table';
import { quoted, UserError } from '../../node/user-error';
import { wholeNumberFrom } from '../shared/options';
import { outOption, writeOutput } from '../shared/output';
import { usingAllCores } from '../shared/parallel-scorer';
import { progress } from '../shared/progress';
import { loadSubjects } from '../shared/subjects';
import { checkDataFolder, type ReportOptions, writeReport } from '../shared/write-report';

interface EvaluateOptions extends ReportOptions {
  from?: string;
  method?: MethodName[];
  protocol?: Protocol[];
  people?: number;
  json?: true;
  out?: string;
  person?: string;
}

function planOf(corpus: Source, options: EvaluateOptions, command: Command): Plan {
  if (corpus === 'log' && !options.from) command.error('error: name the typing log with --from');
  const methods = [...new Set(options.method ?? (corpus === 'cmu' ? METHOD_NAMES : FREE_TEXT_METHODS))];
  for (const protocol of options.protocol ?? []) {
    const obstacle = obstacleTo(protocol, { corpus, methods });
    if (obstacle) command.error(`error: cannot measure ${protocol} on ${corpus}: ${obstacle}`);
  }
  const protocols =
    options.protocol ?? PROTOCOLS.filter((protocol) => !obstacleTo(protocol, { corpus, methods }));
  return { corpus, methods, protocols };
}

async function scorersFor({ methods, protocols }: Plan, subjects: Subject[]): Promise<typeof METHODS> {
  if (!methods.includes('learned') || protocols.every((protocol) => protocol === 'takeover')) return METHODS;
  const enrolments = subjects.map(({ enrolment }) => enrolment);
  const probes = subjects.flatMap((subject) => subject.probes);
  return { ...METHODS, learned: await usingAllCores(METHODS.learned, enrolments, probes) };
}

function asText(evaluation: Evaluation): string {
  const { title, note } = describeSource(evaluation);
  return [`${title}\n${note}\n`, ...evaluationTables(evaluation).map(formatTable)].join('\n');
}

function personToShow(subjects: Subject[], wanted = subjects[0].name): Subject {
  const person = subjects.find(({ name }) => name === wanted);
  if (person) return person;
  throw new UserError(
    `${quoted(wanted)} is not among the people measured, such as ${quoted(subjects[0].name)}`,
  );
}

async function run(corpus: Source, options: EvaluateOptions, command: Command): Promise<void> {
  const { from, people, json, out, report, data } = options;
  const plan = planOf(corpus, options, command);
  if (data) checkDataFolder(data, [from, out, report]);
  const subjects = await loadSubjects(corpus, from, people);
  const person = personToShow(subjects, options.person);
  if (data) await mkdir(data, { recursive: true });

  const evaluation = evaluate(plan, subjects, await scorersFor(plan, subjects), progress);
  const results = json ? `${JSON.stringify(evaluation, null, 2)}\n` : asText(evaluation);
  try {
    if (report || data) await writeReport(evaluation, subjects, person, options);
  } finally {
    // A report that cannot be written must not cost the results, which may have taken minutes.
    await writeOutput(out, results);
  }
}

export function register(program: Command): void {
  program
    .command('evaluate')
    .description('measure methods on real people: verification, identification and takeover')
    .addArgument(
      new Argument('<corpus>', 'a public corpus, or "log" for a typing log').choices([
        ...CORPUS_NAMES,
        'log',
      ]),
    )
    .option('--from <path>', "the corpus's folder, or the log (default: $STILLYOU_CORPORA/<corpus>/dev)")
    .addOption(
      new Option('--method <names...>', 'which methods (default: all that apply)').choices(METHOD_NAMES),
    )
    .addOption(
      new Option('--protocol <names...>', 'what to measure (default: all that apply)').choices(PROTOCOLS),
    )
    .option('--people <count>', 'use only the first people who typed enough', wholeNumberFrom(2))
    .option('--json', 'write JSON in place of tables')
    .addOption(outOption('the results'))
    .option('--report <file>', 'also write a self-contained HTML page with charts')
    .option('--data <folder>', "also write each chart's numbers as CSV")
    .option('--person <name>', 'whose profile the report shows (default: the first person)')
    .addHelpText(
      'after',
      `
Examples:
  stillyou evaluate klicke --from corpora/klicke --report report.html
  stillyou evaluate aalto --from Keystrokes --method learned itad --protocol verification
  stillyou evaluate log --from office.csv --json --out results.json`,
    )
    .action(run);
}
