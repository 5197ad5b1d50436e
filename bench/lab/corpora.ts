// Simulated typing in each public corpus's format, with only the columns that its reader needs.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Keystroke } from '../../src/engine/keystroke';
import { LABELS } from '../../src/lab/corpora/cmu';
import type { CorpusName } from '../../src/lab/corpora/corpora';
import { simulatePeople } from './inputs';
import { folder } from './run-command';

type Files = Iterable<[name: string, lines: string[]]>;

/** Letters keep their numbers, and every other key is the space bar. */
const virtualKey = ({ code }: Keystroke): number => (code.startsWith('Key') ? code.charCodeAt(3) : 32);
const hold = ({ down, up }: Keystroke): number => (up ?? down) - down;

const FORMATS: Record<CorpusName, (people: number) => Files> = {
  *klicke(people) {
    for (const { name, sessions } of simulatePeople(people, 1, 2000)) {
      const rows = sessions[0].typing.map(({ down, up, code }) => `${down},${up},${code}`);
      yield [`${name}.csv`, ['DownTime,UpTime,DownEvent', ...rows]];
    }
  },
  *bbmas(people) {
    for (const { name, sessions } of simulatePeople(people, 1, 2000)) {
      const rows = sessions[0].typing.map(({ down, up, code }) => `${code},0,${down}\n${code},1,${up}`);
      yield [`User${name}.csv`, ['key,direction,time', ...rows]];
    }
  },
  *aalto(people) {
    for (const { name, sessions } of simulatePeople(people, 15, 50)) {
      const rows = sessions.flatMap(({ typing }, id) =>
        typing.map((key) => [id, key.down, key.up, virtualKey(key)].join('\t')),
      );
      yield [`${name}_keystrokes.txt`, ['TEST_SECTION_ID\tPRESS_TIME\tRELEASE_TIME\tKEYCODE', ...rows]];
    }
  },
  *ikdd(people) {
    for (const person of simulatePeople(people, 2, 1000)) {
      for (const { name, typing } of person.sessions) {
        const rows = typing
          .slice(1)
          .flatMap((key, at) => [
            `${virtualKey(key)}-0,${hold(key)}`,
            `${virtualKey(typing[at])}-${virtualKey(key)},${key.down - typing[at].down}`,
          ]);
        yield [`any_user${person.name}_(${name}).txt`, ['simulated', ...rows]];
      }
    }
  },
  *cmu(people) {
    const columns = LABELS.map((label, at) => `H.${label},DD.${label}.${LABELS[at + 1]}`);
    const rows = [...simulatePeople(people, 400, LABELS.length)].flatMap(({ name, sessions }) =>
      sessions.map(({ typing }) => {
        const times = LABELS.flatMap((_, at) => [hold(typing[at]), typing[at + 1].down - typing[at].down]);
        return `${name},${times.map((time) => time / 1000)}`;
      }),
    );
    yield ['DSL-StrongPasswordData.csv', [`subject,${columns}`, ...rows]];
  },
};

/** Replaces the corpora that the commands find. */
export function writeCorpora(names: readonly CorpusName[], people: number): void {
  const root = join(folder, 'corpora');
  rmSync(root, { recursive: true, force: true });
  for (const name of names) {
    const own = join(root, name, 'dev');
    mkdirSync(own, { recursive: true });
    for (const [file, lines] of FORMATS[name](people)) writeFileSync(join(own, file), lines.join('\n'));
  }
}
