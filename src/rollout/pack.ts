import { createHash, type KeyObject } from 'node:crypto';
import manifest from '../../manifest.json' with { type: 'json' };
import { readManifest, zipExtension } from './archive';
import { chromeIdOf, signedCrx } from './crx';
import { HOSTED, hostedUrl } from './hosting';
import { publicKeyOf } from './key-file';

/** Not the hosted name: that is for the file which Mozilla returns. */
export const UNSIGNED_XPI = 'stillyou-unsigned.xpi';

export interface Packed {
  id: string;
  /** Where the browser ends a company sign-in. It intercepts the address, so nothing is sent there. */
  redirectUri: string;
  files: Record<string, Uint8Array | string>;
}

const xmlAttribute = (text: string): string =>
  `"${text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)}"`;

export function packForChrome(folder: string, baseUrl: string, privateKey: KeyObject): Packed {
  const id = chromeIdOf(publicKeyOf(privateKey));
  const zip = zipExtension(folder, ({ key: _unpackedKey, ...built }) => ({
    ...built,
    update_url: hostedUrl(baseUrl, 'chromeUpdates'),
  }));
  const updates = `<?xml version="1.0" encoding="UTF-8"?>
<gupdate xmlns="http://www.google.com/update2/response" protocol="2.0">
  <app appid="${id}">
    <updatecheck codebase=${xmlAttribute(hostedUrl(baseUrl, 'crx'))} version=${xmlAttribute(readManifest(folder).version)}/>
  </app>
</gupdate>
`;
  const redirectUri = `https://${id}.chromiumapp.org/`;
  return {
    id,
    redirectUri,
    files: { [HOSTED.crx]: signedCrx(zip, privateKey), [HOSTED.chromeUpdates]: updates },
  };
}

export function packForFirefox(folder: string, baseUrl: string, id: string): Packed {
  const { gecko } = manifest.browser_specific_settings;
  // Firefox will not install a package that updates over plain HTTP, which a trial on loopback may use.
  const updating = baseUrl.startsWith('https:') && { update_url: hostedUrl(baseUrl, 'firefoxUpdates') };
  const xpi = zipExtension(folder, (built) => ({
    ...built,
    browser_specific_settings: { gecko: { ...gecko, id, ...updating } },
  }));
  // It has no hash, because signing changes the file. HTTPS vouches for it instead.
  const update = {
    version: readManifest(folder).version,
    update_link: hostedUrl(baseUrl, 'xpi'),
    applications: { gecko: { strict_min_version: gecko.strict_min_version } },
  };
  const updates = JSON.stringify({ addons: { [id]: { updates: [update] } } }, null, 2);
  const redirectUri = `https://${createHash('sha1').update(id).digest('hex')}.extensions.allizom.org/`;
  return { id, redirectUri, files: { [UNSIGNED_XPI]: xpi, [HOSTED.firefoxUpdates]: `${updates}\n` } };
}
