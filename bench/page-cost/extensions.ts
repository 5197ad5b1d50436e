import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserName } from '../../src/driver/find-browser';
import { builtExtension } from '../../src/node/built-extension';

const readManifest = (folder: string) => JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8'));

export const contentScriptBytes = (extension: string): number =>
  readFileSync(join(extension, readManifest(extension).content_scripts[0].js[0])).length;

/** One key listener in the same frames as ours, and a worker that does nothing. */
export function writeEmptyExtension(name: BrowserName, folder: string): string {
  const { content_scripts, browser_specific_settings } = readManifest(builtExtension(name));
  const manifest = {
    manifest_version: 3,
    name: 'Empty',
    version: '1',
    browser_specific_settings,
    host_permissions: ['<all_urls>'],
    background: name === 'chrome' ? { service_worker: 'worker.js' } : { scripts: ['worker.js'] },
    content_scripts: [{ ...content_scripts[0], js: ['content.js'] }],
  };
  mkdirSync(folder);
  writeFileSync(join(folder, 'manifest.json'), JSON.stringify(manifest));
  writeFileSync(
    join(folder, 'worker.js'),
    'chrome.runtime.onMessage.addListener((_message, _sender, reply) => reply({ ok: true }));',
  );
  writeFileSync(
    join(folder, 'content.js'),
    "let keys = 0; window.addEventListener('keydown', () => keys++, true);",
  );
  return folder;
}

/** A copy of an extension in which another script runs just before the unchanged content script. */
export function withContentScript(extension: string, script: string, folder: string): string {
  cpSync(extension, folder, { recursive: true });
  cpSync(script, join(folder, 'added.js'));
  const manifest = readManifest(folder);
  manifest.content_scripts[0].js.unshift('added.js');
  writeFileSync(join(folder, 'manifest.json'), JSON.stringify(manifest));
  return folder;
}
