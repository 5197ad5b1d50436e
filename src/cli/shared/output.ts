import { once } from 'node:events';
import { rmSync, statSync } from 'node:fs';
import { realpath, rename, writeFile } from 'node:fs/promises';
import { Option } from 'commander';
import { UserError } from '../../node/user-error';
import { systemReason } from './failure';
import { clearProgress } from './progress';

const BLOCK_CHARACTERS = 2 ** 16;
/** Ctrl+C is heard only between blocks, so slow output goes in smaller ones. */
const BLOCK_MS = 200;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export const outOption = (what: string): Option =>
  new Option('-o, --out <file>', `where to write ${what} (default: standard output)`);

export const isStandardOutput = (file = '-'): boolean => file === '-' || file === '/dev/stdout';

export function inspectPath(path: string) {
  try {
    return statSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}

function* inBlocks(pieces: Iterable<string>): Generator<string> {
  let block = '';
  let due = performance.now() + BLOCK_MS;
  for (const piece of pieces) {
    block += piece;
    if (block.length < BLOCK_CHARACTERS && performance.now() < due) continue;
    yield block;
    block = '';
    due = performance.now() + BLOCK_MS;
  }
  yield block;
}

async function writeStandardOutput(blocks: Iterable<string | Uint8Array>): Promise<void> {
  for (const block of blocks) {
    if (process.stdout.isTTY) clearProgress();
    if (!process.stdout.write(block)) await once(process.stdout, 'drain');
  }
}

async function replaceFile(file: string, blocks: Iterable<string | Uint8Array>): Promise<void> {
  const existing = inspectPath(file);
  // A device or a named pipe must not be replaced.
  if (existing && !existing.isFile()) return writeFile(file, blocks);
  const target = existing ? await realpath(file) : file;
  const draft = `${target}.${process.pid}.part`;
  const discard = () => rmSync(draft, { force: true });
  const stop = (signal: NodeJS.Signals) => {
    discard();
    process.kill(process.pid, signal);
  };
  for (const signal of STOP_SIGNALS) process.once(signal, stop);
  try {
    await writeFile(draft, blocks, { mode: existing && Number(existing.mode) });
    await rename(draft, target);
  } catch (error) {
    // An error with another path came from reading what is being written.
    const { path = draft } = error as NodeJS.ErrnoException;
    const reason = path === draft && systemReason(error);
    throw reason ? new UserError(`${file}: ${reason}`) : error;
  } finally {
    discard();
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
}

/** Writes to standard output or to a file, which appears complete or not at all. */
export function writeOutput(
  file: string | undefined,
  content: string | Uint8Array | Iterable<string>,
): Promise<void> {
  const blocks = typeof content === 'string' || content instanceof Uint8Array ? [content] : inBlocks(content);
  return file === undefined || isStandardOutput(file)
    ? writeStandardOutput(blocks)
    : replaceFile(file, blocks);
}
