import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, it } from 'vitest';

const page = readFileSync('docs/architecture.md', 'utf8');
const section = page.slice(page.indexOf('## Folders'), page.indexOf('## The path of a key'));
const firstCells = section.match(/^\|[^|]+/gm)!.join();
const folders = [...firstCells.matchAll(/`(\w+)\/`/g)]
  .map(([, name]) => name)
  .filter((name) => name !== 'src');

it('the architecture page lists every folder', () => {
  expect(folders.toSorted()).toEqual(readdirSync('src').toSorted());
});

it('a folder imports only from those listed above it', () => {
  const rank = (path: string) => folders.indexOf(path.split(sep)[0]);
  const sources = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((path) =>
    /\.tsx?$/.test(path),
  );
  const imports = sources.flatMap((source) =>
    [...readFileSync(join('src', source), 'utf8').matchAll(/(?:from |import\(?) ?'(\.[^']+)'/g)].map(
      ([, target]) => [source, join(dirname(source), target)],
    ),
  );
  expect(imports.length).toBeGreaterThan(sources.length);
  expect(imports.filter(([source, target]) => rank(target) > rank(source))).toEqual([]);
});
