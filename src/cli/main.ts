#!/usr/bin/env node
import { isMainThread } from 'node:worker_threads';
import { program } from './program';
import { reportFailure } from './shared/failure';
import { serveTasks } from './shared/parallel-scorer';

function main(): void {
  // A reader such as `head` that has seen enough is no failure.
  process.stdout.on('error', (error: NodeJS.ErrnoException) =>
    process.exit(error.code === 'EPIPE' ? 0 : reportFailure(error)),
  );
  program.parseAsync().catch((error: unknown) => {
    process.exitCode = reportFailure(error);
  });
}

if (isMainThread) main();
else serveTasks();
