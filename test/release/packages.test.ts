import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { version } from '../../package.json';
import { storePackages } from '../../scripts/release/packages';

// These check the build in dist/, which `npm test` makes first.
const packages = storePackages('.');

/** The first cell of each row in the page's tables. */
const explained = [...readFileSync('docs/permissions.md', 'utf8').matchAll(/^\| `(.+?)` +\|/gm)].map(
  (row) => row[1],
);

function permissionsOf(manifest): string[] {
  const data = manifest.browser_specific_settings?.gecko.data_collection_permissions ?? {};
  const asked = [
    ...Object.keys(manifest).flatMap((key) => (key.endsWith('permissions') ? manifest[key] : [])),
    ...manifest.content_scripts.flatMap(({ matches }) => matches),
    ...Object.values(data).flat(),
  ];
  return [...new Set(asked)].filter((permission) => permission !== 'none');
}

const unpack = (zip: Uint8Array) => {
  const files = unzipSync(zip);
  return { files, manifest: JSON.parse(strFromU8(files['manifest.json'])) };
};

it('asks for exactly the permissions that docs/permissions.md explains', () => {
  const asked = Object.values(packages).flatMap((zip) => permissionsOf(unpack(zip).manifest));
  // A new permission can disable the extension until each user accepts it, so it must be a decision.
  expect(new Set(asked)).toEqual(new Set(explained));
});

describe.each(Object.entries(packages))('the package for %s', (_, zip) => {
  const { files, manifest } = unpack(zip);
  const sizeOf = (paths: string[]) => paths.reduce((sum, path) => sum + files[path].length, 0);

  it('has the version of the project, and no key', () => {
    expect(manifest.version).toBe(version);
    expect(manifest).not.toHaveProperty('key');
  });

  it('unpacks to at most 1.5 MB', () => {
    expect(sizeOf(Object.keys(files))).toBeLessThanOrEqual(1_500_000);
  });

  it('loads at most 5,000 bytes into each frame', () => {
    const injected = manifest.content_scripts.flatMap(({ js, css = [] }) => [...js, ...css]);
    expect(sizeOf(injected)).toBeLessThanOrEqual(5000);
    for (const path of injected) expect(strFromU8(files[path])).not.toContain('import(');
  });

  it('opens nothing to web pages', () => {
    expect(manifest).not.toHaveProperty('web_accessible_resources');
    expect(manifest).not.toHaveProperty('externally_connectable');
  });

  it('uses each API that it asks for', () => {
    const scripts = Object.keys(files).filter((path) => path.endsWith('.js'));
    const code = scripts.map((path) => strFromU8(files[path])).join('\n');
    const apis = manifest.permissions.filter((permission) => permission !== 'unlimitedStorage');
    expect(apis.filter((api) => !new RegExp(`\\.${api}\\.`).test(code))).toEqual([]);
  });

  it('credits the training corpus, and holds the licence of each library', () => {
    expect(strFromU8(files['NOTICE.md'])).toContain('KLiCKe');
    const libraries = ['pages', 'worker'].flatMap((part) =>
      strFromU8(files[`LICENSES-${part}.md`]).split(/^## /m).slice(1),
    );
    expect(libraries.map((text) => text.split(' ')[0])).toEqual(
      expect.arrayContaining(['preact', 'valibot', 'idb', 'oauth4webapi']),
    );
    for (const text of libraries) expect(text).toMatch(/copyright/i);
  });
});

it('passes `web-ext lint` with no error, warning or notice', () => {
  const lint = ['lint', '--source-dir', 'dist/firefox', '--output', 'json', '--no-config-discovery'];
  const { stdout } = spawnSync(process.execPath, ['node_modules/web-ext/bin/web-ext.js', ...lint], {
    encoding: 'utf8',
    env: { ...process.env, NO_UPDATE_NOTIFIER: '1' },
  });
  expect(JSON.parse(stdout)).toMatchObject({ errors: [], warnings: [], notices: [] });
}, 120_000);
