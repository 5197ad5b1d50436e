// Times the lab's commands at a usual size and at ten times that. Arguments pick cases by the start of their names.
import { METHOD_NAMES } from '../src/engine/methods/methods';
import { CORPUS_NAMES, type CorpusName } from '../src/lab/corpora/corpora';
import { writeCorpora } from './lab/corpora';
import { log } from './lab/inputs';
import { type Cost, runCommand } from './lab/run-command';

type Case = [name: string, usualSize: string, run: (scale: number) => Promise<Cost>];

/** Profiles have 1,400 keys, and probes 100. Ten times as many of both is a hundred times the pairs. */
const onPairs = (command: string): Case => [
  command,
  '100 × 500',
  async (scale) =>
    runCommand(
      `${command} --enrol ${await log(100 * scale, 1, 1400)} --probe ${await log(100 * scale, 5, 100)} -o out`,
    ),
];

/** One person enrols with 1,400 keys and types on. */
const onTyping = (
  command: string,
  sessions: number,
  keys: number,
  longer: 'more sessions' | 'longer session',
): Case => [
  `${command} (${longer})`,
  `${sessions} × ${keys} keys`,
  async (scale) => {
    const typing = await (longer === 'more sessions'
      ? log(1, sessions * scale, keys)
      : log(1, sessions, keys * scale));
    return runCommand(`${command} --enrol ${await log(1, 1, 1400)} --typing ${typing} -o out`);
  },
];

const onCorpora = (command: string, corpora: readonly CorpusName[], people: number): Case => [
  command,
  `${people} people`,
  async (scale) => {
    writeCorpora(corpora, people * scale);
    return runCommand(`${command} -o out`);
  },
];

/** This method looks at eight sessions a person, so the time is the reader's. */
const readRows = async (scale: number): Promise<Cost> =>
  runCommand(
    `score --method joyce-gupta --enrol ${await log(10 * scale, 100, 1000)} --probe ${await log(1, 1, 10)} -o out`,
  );

const CASES: Case[] = [
  ['reading a log', '1 million rows', readRows],
  ...METHOD_NAMES.map((method) => onPairs(`score --method ${method}`)),
  onPairs('identify --method learned'),
  onPairs('identify --method probability'),
  onPairs('identify --method probability --search clusters'),
  onTyping('replay', 1, 10_000, 'longer session'),
  onTyping('replay', 20, 500, 'more sessions'),
  onTyping('replay --independent', 20, 500, 'more sessions'),
  onTyping('replay --method umphress-williams', 1, 10_000, 'longer session'),
  onTyping('try', 1, 1000, 'longer session'),
  ...CORPUS_NAMES.map((name) => onCorpora(`import ${name} corpora/${name}`, [name], 40)),
  onCorpora('evaluate klicke --protocol verification identification --report report.html', ['klicke'], 20),
  onCorpora('evaluate klicke --protocol takeover', ['klicke'], 6),
  onCorpora('reproduce killourhy-maxion', ['cmu'], 40),
  onCorpora('reproduce umphress-williams', ['klicke'], 40),
  onCorpora('reproduce monrose-rubin', ['klicke', 'aalto', 'ikdd'], 20),
  onCorpora('fit --from corpora/klicke', ['klicke'], 40),
];

const describe = ({ seconds, cpuSeconds, megabytes }: Cost) =>
  `${seconds.toFixed(1)} s, CPU ${cpuSeconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB`;

const wanted = process.argv.slice(2);
const rows = [];
for (const [name, size, run] of CASES) {
  if (wanted.length > 0 && !wanted.some((start) => name.startsWith(start))) continue;
  const [usual, large] = [await run(1), await run(10)];
  const ratio = Number((large.seconds / usual.seconds).toFixed(1));
  rows.push({ name, 'usual size': size, usual: describe(usual), 'ten times': describe(large), ratio });
}
console.table(rows);
