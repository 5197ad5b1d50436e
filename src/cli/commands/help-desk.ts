import { generateKeyPairSync, type KeyObject } from 'node:crypto';
import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { publicKeyText, signChallenge } from '../../lock/methods/help-desk-codes';
import { quoted, UserError } from '../../node/user-error';
import { publicKeyOf, readPrivateKey, saveNewKey } from '../../rollout/key-file';

const CURVE = 'prime256v1';

function readHelpDeskKey(file: string): KeyObject {
  const key = readPrivateKey(file);
  if (key.asymmetricKeyDetails?.namedCurve === CURVE) return key;
  throw new UserError(`${file}: not a help-desk key, which is ECDSA on the P-256 curve`);
}

async function printPublicKey(file: string): Promise<void> {
  if (!existsSync(file)) {
    saveNewKey(file, generateKeyPairSync('ec', { namedCurve: CURVE }).privateKey);
    console.error(`Made ${file}. Whoever holds it can unlock any browser whose "helpDeskKey" is:`);
  }
  console.log(await publicKeyText(new Uint8Array(publicKeyOf(readHelpDeskKey(file)))));
}

async function printResponse(words: string[], { key }: { key: string }): Promise<void> {
  const challenge = words.join(' ');
  const pkcs8 = new Uint8Array(readHelpDeskKey(key).export({ type: 'pkcs8', format: 'der' }));
  const response = await signChallenge(challenge, pkcs8);
  if (!response) throw new UserError(`${quoted(challenge)}: a challenge is 20 characters from 0-9 and A-F`);
  console.log(response);
}

export function register(program: Command): void {
  const helpDesk = program
    .command('help-desk')
    .description('free a user who has lost every way to unlock')
    .addHelpText(
      'after',
      `
Examples:
  stillyou help-desk key help-desk.pem
  stillyou help-desk sign 3F2A-91C4-07BD-E856-44A0 --key help-desk.pem`,
    );
  helpDesk
    .command('key')
    .description('print the public key for the "helpDeskKey" setting')
    .argument('<file>', 'the private key, which is made if it does not exist')
    .action(printPublicKey);
  helpDesk
    .command('sign')
    .description('print the response that unlocks one browser, once')
    .argument('<challenge...>', 'the code on the lock page')
    .requiredOption('--key <file>', "the help desk's private key")
    .action(printResponse);
}
