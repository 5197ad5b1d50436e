import { existsSync, readdirSync } from 'node:fs';
import { crx, type ManifestV3Export } from '@crxjs/vite-plugin';
import { defineConfig } from 'vite';
import manifest from './manifest.json' with { type: 'json' };
import { classicWorker } from './scripts/build/classic-worker.ts';
import { locales } from './scripts/build/locales.ts';
import { managedSchema } from './scripts/build/managed-schema.ts';
import { noRawHtml } from './scripts/build/no-raw-html.ts';

const pages = readdirSync('src/ui')
  .map((folder) => `src/ui/${folder}/index.html`)
  .filter((page) => existsSync(page));

/** Each browser warns about the keys that are meant for the other. `classicWorker` adds the background. */
function manifestFor(browser: 'chrome' | 'firefox') {
  const { browser_specific_settings, minimum_chrome_version, storage, key, background, ...shared } = manifest;
  return browser === 'chrome'
    ? { ...shared, minimum_chrome_version, storage, key }
    : { ...shared, browser_specific_settings };
}

export default defineConfig(({ mode }) => {
  const browser = mode === 'firefox' ? 'firefox' : 'chrome';
  return {
    logLevel: 'warn',
    plugins: [
      crx({
        manifest: manifestFor(browser) as ManifestV3Export,
        browser,
        // The default loader is asynchronous: a page could hide keys from it, and it is web-accessible.
        contentScripts: { standaloneFiles: manifest.content_scripts.flatMap((script) => script.js) },
      }),
      classicWorker(manifest.background.service_worker, browser),
      locales('src/_locales'),
      noRawHtml(),
      browser === 'chrome' && managedSchema(manifest.storage.managed_schema),
    ],
    build: {
      outDir: `dist/${browser}`,
      target: 'es2023',
      license: { fileName: 'LICENSES-pages.md' },
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
      rolldownOptions: { input: pages },
    },
  };
});
