import { getSystemErrorMap, inspect } from 'node:util';
import { CommanderError } from 'commander';
import { UserError } from '../../node/user-error';
import { clearProgress } from './progress';

const EXIT_FAILURE = 1;
const EXIT_USAGE = 2;

/** The operating system's words for a failed call, as in "no such file or directory". */
export const systemReason = (error: unknown): string | undefined =>
  getSystemErrorMap().get((error as NodeJS.ErrnoException | undefined)?.errno ?? 0)?.[1];

function describe(error: unknown): string {
  if (error instanceof UserError) return error.message;
  const reason = systemReason(error);
  // Anything else is our own fault, and its stack belongs in the bug report.
  if (!reason) return inspect(error);
  const { path } = error as NodeJS.ErrnoException;
  return path ? `${path}: ${reason}` : reason;
}

/** Tells the user what went wrong, and returns the exit code. */
export function reportFailure(error: unknown): number {
  // Commander has already printed the help or its complaint.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_USAGE;
  clearProgress();
  console.error(`stillyou: ${describe(error)}`);
  return EXIT_FAILURE;
}
