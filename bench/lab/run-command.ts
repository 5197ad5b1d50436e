import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export interface Cost {
  seconds: number;
  cpuSeconds: number;
  megabytes: number;
}

/** Where the commands run, and where their inputs go. */
export const folder = mkdtempSync(join(tmpdir(), 'stillyou-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

const PROGRAM = resolve('dist/cli/stillyou.js');
const REPORT_USAGE =
  'data:text/javascript,process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())))';

/** Runs the built command line, as a user would, and measures its process. A browser is another process. */
export function runCommand(command: string): Cost {
  const start = performance.now();
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--import', REPORT_USAGE, PROGRAM, ...command.split(' ')],
    {
      cwd: folder,
      env: { ...process.env, STILLYOU_CORPORA: 'corpora' },
      encoding: 'utf8',
    },
  );
  if (status !== 0) throw new Error(`stillyou ${command} failed: ${stderr}`);
  const usage: NodeJS.ResourceUsage = JSON.parse(stderr.slice(stderr.lastIndexOf('{')));
  return {
    seconds: (performance.now() - start) / 1000,
    cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    megabytes: usage.maxRSS / 1024,
  };
}
