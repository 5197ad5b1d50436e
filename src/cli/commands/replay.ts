import { type Command, Option } from 'commander';
import { csvLines } from '../../bytes/csv';
import { MONITOR_METHODS, SENSITIVITIES } from '../../engine/monitor/types';
import type { ReplaySettings } from '../../lab/replay';
import { loadLog } from '../shared/input';
import { enrolOption } from '../shared/options';
import { outOption, writeOutput } from '../shared/output';
import { withProgress } from '../shared/progress';

interface ReplayOptions extends ReplaySettings {
  enrol: string;
  typing: string;
  independent?: boolean;
  out?: string;
}

async function replay(options: ReplayOptions): Promise<void> {
  const { enrol, typing, method, sensitivity, independent, out } = options;
  const { REPLAY_COLUMNS, pairWithOwners, replayRows } = await import('../../lab/replay-rows');
  const pairs = pairWithOwners(await loadLog(enrol), await loadLog(typing), { enrol, typing });
  const warn = (message: string) => process.stderr.write(`stillyou: ${message}\n`);
  // Not while writing: the rows are few and slow, and a file that is being written puts off Ctrl+C.
  const rows = Array.from(withProgress('replaying', pairs), ({ owner, typist }) =>
    replayRows(owner, typist, { method, sensitivity }, { independent, warn }),
  );
  await writeOutput(out, csvLines(REPLAY_COLUMNS, rows.flat()));
}

export function register(program: Command): void {
  program
    .command('replay')
    .description('run typing through the monitor, against the profile of the same name')
    .addOption(enrolOption())
    .requiredOption('--typing <file>', 'typing log to replay')
    .addOption(
      new Option('--method <name>', 'how to judge typing').choices(MONITOR_METHODS).default('learned'),
    )
    .addOption(
      new Option('--sensitivity <name>', 'how readily to lock').choices(SENSITIVITIES).default('balanced'),
    )
    .option('--independent', 'start every session from the enrolled profile, and end it at its first lock')
    .addOption(outOption('the events'))
    .addHelpText(
      'after',
      `
Writes person,session,down,event: a row for each change to high, medium or low confidence, and for each lock.
Sessions follow one another a day and a browser restart apart, and the profile learns as it does in the
browser. After a lock the owner unlocks, answers "that was me" and types on.

Examples:
  stillyou replay --enrol known.csv --typing later.csv --out events.csv
  stillyou replay --enrol known.csv --typing takeovers.csv --independent --sensitivity strict`,
    )
    .action(replay);
}
