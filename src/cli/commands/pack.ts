import { generateKeyPairSync } from 'node:crypto';
import { existsSync, mkdirSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import type { Command } from 'commander';
import { builtExtension } from '../../node/built-extension';
import { UserError } from '../../node/user-error';
import { HOSTED } from '../../rollout/hosting';
import { readPrivateKey, saveNewKey } from '../../rollout/key-file';
import { writeOutput } from '../shared/output';
import { baseUrlOption } from '../shared/rollout-options';

interface PackOptions {
  key: string;
  newKey?: boolean;
  baseUrl: string;
  firefoxId?: string;
  out: string;
}

const RSA_BITS = 3072;

function isInside(folder: string, file: string): boolean {
  const path = relative(folder, file);
  return path.split(sep)[0] !== '..' && !isAbsolute(path);
}

function checkKeyFile(file: string, isNew: boolean, out: string): void {
  if (isInside(out, file)) throw new UserError(`${file}: keep the key out of the folder that you publish`);
  if (isNew && existsSync(file)) {
    throw new UserError(`${file}: this key exists already; leave out --new-key to pack with it`);
  }
  if (!isNew && !existsSync(file)) {
    throw new UserError(`${file}: no such key; an update needs its first key, and a first package --new-key`);
  }
}

async function pack({ key: keyFile, newKey = false, baseUrl, firefoxId, out }: PackOptions): Promise<void> {
  const [{ extensionId }, { packForChrome, packForFirefox, UNSIGNED_XPI }] = await Promise.all([
    import('../../rollout/identity'),
    import('../../rollout/pack'),
  ]);
  checkKeyFile(keyFile, newKey, out);
  const firefox = packForFirefox(builtExtension('firefox'), baseUrl, extensionId('firefox', firefoxId));
  if (newKey) saveNewKey(keyFile, generateKeyPairSync('rsa', { modulusLength: RSA_BITS }).privateKey);
  const key = readPrivateKey(keyFile);
  if (key.asymmetricKeyType !== 'rsa') throw new UserError(`${keyFile}: a .crx needs an RSA key`);
  const chrome = packForChrome(builtExtension('chrome'), baseUrl, key);

  mkdirSync(out, { recursive: true });
  for (const [name, contents] of Object.entries({ ...chrome.files, ...firefox.files })) {
    await writeOutput(join(out, name), contents);
  }
  for (const [browser, { id, redirectUri }] of Object.entries({ Chrome: chrome, Firefox: firefox })) {
    console.log(`${browser} ID: ${id}\n${browser} redirect URI: ${redirectUri}`);
  }
  if (!firefoxId) console.error('stillyou: note: for Firefox, give an ID of your own with --firefox-id');
  console.error(
    `Have Mozilla sign ${UNSIGNED_XPI}, add it as ${HOSTED.xpi}, and publish ${out} at ${baseUrl}`,
  );
}

export function register(program: Command): void {
  program
    .command('pack')
    .description("write packages and both browsers' update manifests, to host yourself")
    .requiredOption('--key <file>', 'your RSA private key (PEM), which decides the Chrome ID')
    .option('--new-key', 'make that key first; keep it, since every update needs it')
    .addOption(baseUrlOption().makeOptionMandatory())
    .option('--firefox-id <id>', 'an ID of your own, such as stillyou@example.com, for Mozilla to sign')
    .requiredOption('-o, --out <folder>', 'where to write the files')
    .addHelpText(
      'after',
      `
Prints the IDs to give to "stillyou policy --id", and the redirect URIs for company sign-in.

Examples:
  stillyou pack --key crx.pem --new-key --firefox-id stillyou@example.com \\
    --base-url https://apps.example.com/stillyou --out site`,
    )
    .action(pack);
}
