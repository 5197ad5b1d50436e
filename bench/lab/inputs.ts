// Simulated typing, which serves for timing and for nothing else.
import { mkdirSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { simulateTyping } from '../../src/engine/simulation/simulated-typist';
import type { Person } from '../../src/lab/logs/people';
import { formatLog } from '../../src/lab/logs/write-log';

export interface LogShape {
  people: number;
  sessions: number;
  keys: number;
}

function* simulatePeople({ people, sessions, keys }: LogShape): Generator<Person> {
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

export const writeLog = (file: string, shape: LogShape): Promise<void> =>
  writeFile(file, formatLog(simulatePeople(shape)));

/** Essays in KLiCKe's format, where `STILLYOU_CORPORA=root` finds them. Returns their folder. */
export function writeEssays(root: string, people: number): string {
  const folder = join(root, 'klicke', 'dev');
  mkdirSync(folder, { recursive: true });
  for (const { name, sessions } of simulatePeople({ people, sessions: 1, keys: 2000 })) {
    const rows = sessions[0].typing.map(({ down, up, code }) => `${down},${up},${code}\n`);
    writeFileSync(join(folder, `${name}.csv`), `DownTime,UpTime,DownEvent\n${rows.join('')}`);
  }
  return folder;
}
