import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const contentsOf = (folder: string, pattern: RegExp) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => pattern.test(file))
    .map((file) => readFileSync(`${folder}/${file}`, 'utf8'));

it('has no text that nothing shows', () => {
  const code = [...contentsOf('src', /\.tsx?$/), readFileSync('manifest.json', 'utf8')].join();
  const named = new Set(code.match(/(?<=['"]|__MSG_)[a-z][a-zA-Z\d]*(?=['"]|__)/g));
  const keys = contentsOf('src/_locales/en', /\.json$/).flatMap((file) => Object.keys(JSON.parse(file)));
  expect(keys.length).toBeGreaterThan(0);
  expect(keys.filter((key) => !named.has(key))).toEqual([]);
});
