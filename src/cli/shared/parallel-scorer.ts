import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { parentPort, Worker } from 'node:worker_threads';
import type { Typing } from '../../engine/keystroke';
import { learned } from '../../engine/learned/scorer';
import type { Scorer } from '../../engine/scorer';
import { sum } from '../../engine/statistics';
import type { Enrolments } from '../../lab/identification/rank';
import { progress } from './progress';

/** Fewer keys than this take less time than starting a thread for them. */
const KEYS_PER_THREAD = 10_000;
const MOST_THREADS = 8;

type Task = { enrol: readonly Typing[] } | { prepare: Typing };

/** What the program does when it is started as a worker thread. */
export function serveTasks(): void {
  parentPort?.on('message', (task: Task) =>
    parentPort?.postMessage('enrol' in task ? learned.enrol(task.enrol) : learned.prepare(task.prepare)),
  );
}

async function runTasks(tasks: readonly Task[], threads: number): Promise<unknown[]> {
  const results: unknown[] = [];
  const show = progress('encoding typing');
  let next = 0;
  async function keepBusy(worker: Worker): Promise<void> {
    while (next < tasks.length) {
      const at = next++;
      worker.postMessage(tasks[at]);
      [results[at]] = await once(worker, 'message');
      show(next / tasks.length);
    }
  }
  const workers = Array.from({ length: threads }, () => new Worker(process.argv[1]));
  try {
    await Promise.all(workers.map(keepBusy));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return results;
}

/**
 * The learned method spends nearly all its time on enrolling and preparing, so those are done ahead
 * on every core. The scorer returned has the results for these very arrays. Other methods would gain nothing.
 */
export async function usingAllCores(
  scorer: Scorer,
  enrolments: Enrolments,
  probes: readonly Typing[],
): Promise<Scorer> {
  const keys = sum([...enrolments.flat(), ...probes].map((typing) => typing.length));
  const threads = Math.min(availableParallelism(), MOST_THREADS, Math.floor(keys / KEYS_PER_THREAD));
  if (scorer !== learned || threads < 2) return scorer;
  const tasks = [...enrolments.map((enrol) => ({ enrol })), ...probes.map((prepare) => ({ prepare }))];
  const results = await runTasks(tasks, threads);
  const ready = new Map([...enrolments, ...probes].map((input, at) => [input, results[at]]));
  return {
    enrol: (sessions) => ready.get(sessions) ?? scorer.enrol(sessions),
    prepare: (typing) => ready.get(typing) ?? scorer.prepare(typing),
    score: scorer.score,
  };
}
