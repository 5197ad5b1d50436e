// Simulated typing, which serves for timing and for nothing else.
import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { simulateTyping } from '../../src/engine/simulation/simulated-typist';
import type { Person } from '../../src/lab/logs/people';
import { formatLog } from '../../src/lab/logs/write-log';
import { folder } from './run-command';

export function* simulatePeople(people: number, sessions: number, keys: number): Generator<Person> {
  for (let seed = 1; seed <= people; seed++) {
    const typist = { seed, intervalMs: 110 + ((seed * 37) % 150), holdMs: 65 + ((seed * 11) % 70) };
    yield {
      name: String(seed),
      sessions: Array.from({ length: sessions }, (_, take) => ({
        name: String(take + 1),
        typing: simulateTyping(typist, keys, seed + keys + take),
      })),
    };
  }
}

/** Writes the log unless it is there, and returns its name. */
export async function log(people: number, sessions: number, keys: number): Promise<string> {
  const name = `${people}-${sessions}-${keys}.csv`;
  const file = join(folder, name);
  if (!existsSync(file)) await writeFile(file, formatLog(simulatePeople(people, sessions, keys)));
  return name;
}
