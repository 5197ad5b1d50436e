import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { answersChallenge, newChallenge } from '../../src/lock/methods/help-desk-codes';
import { extensionId } from '../../src/rollout/identity';
import { useCli } from '../support/cli';

const cli = useCli();

describe('stillyou policy', () => {
  it('enforces the settings for the built extension by default', () => {
    const settings = { response: 'lock', sensitivity: 'strict' };
    cli.write('settings.json', JSON.stringify(settings));
    expect(cli.run('policy', 'settings.json', '--for', 'chrome-linux', '--out', 'policy.json').status).toBe(
      0,
    );
    expect(JSON.parse(cli.read('policy.json'))).toMatchObject({
      ExtensionSettings: { [extensionId('chrome')]: { installation_mode: 'force_installed' } },
      '3rdparty': { extensions: { [extensionId('chrome')]: settings } },
    });
  });

  it.each([
    [['chrome-linux', '--id', 'a'.repeat(32)], "in its maker's store"],
    [['firefox', '--base-url', 'https://example.com'], 'give that as --id'],
  ])('for %j warns that it may not install what was packed', (flags, message) => {
    cli.write('empty.json', '{}');
    const result = cli.run('policy', 'empty.json', '--for', ...flags);
    expect(result).toMatchObject({ status: 0, stderr: expect.stringContaining(message) });
  });

  it.each([
    ['{"response": "block"}', [], '"response" must be one of "watch", "alert", "lock"'],
    ['{}', ['--id', 'x]\n[HKEY_OTHER'], '32 letters from a to p'],
    ['{}', ['--base-url', 'http://example.com'], 'https://'],
  ])('refuses %s %j, and writes nothing', (settings, flags, message) => {
    cli.write('wrong.json', settings);
    const { status, stderr } = cli.run(
      'policy',
      'wrong.json',
      '--for',
      'chrome-windows',
      '-o',
      'no.reg',
      ...flags,
    );
    expect(status).not.toBe(0);
    expect(stderr).toContain(message);
    expect(existsSync(join(cli.folder, 'no.reg'))).toBe(false);
  });
});

it.each(['site/crx.pem', 'site/..crx.pem'])(
  'stillyou pack keeps the key %s out of what is published',
  (key) => {
    const { stderr } = cli.run(
      'pack',
      '--key',
      key,
      '--new-key',
      '--base-url',
      'https://example.com',
      '-o',
      'site',
    );
    expect(stderr).toContain('keep the key out of the folder');
  },
);

it.each([
  [['--key', 'old.pem', '--new-key'], 'leave out --new-key'],
  [['--key', 'lost.pem'], 'an update needs its first key'],
])('stillyou pack %j says what to do about the key, and changes nothing', (flags, message) => {
  cli.write('old.pem', 'old');
  const result = cli.run('pack', ...flags, '--base-url', 'https://example.com', '-o', 'site');
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  expect([cli.read('old.pem'), existsSync(join(cli.folder, 'site'))]).toEqual(['old', false]);
});

describe('stillyou help-desk', () => {
  it('makes a private key once, whose public half is a valid setting', () => {
    const { stdout } = cli.run('help-desk', 'key', 'desk.pem');
    const saved = readFileSync(join(cli.folder, 'desk.pem'));
    expect(cli.run('help-desk', 'key', 'desk.pem').stdout).toBe(stdout);
    expect(readFileSync(join(cli.folder, 'desk.pem'))).toEqual(saved);
    expect(statSync(join(cli.folder, 'desk.pem')).mode & 0o077).toBe(0);
    cli.write('desk.json', JSON.stringify({ helpDeskKey: stdout }));
    expect(cli.run('policy', 'desk.json', '--for', 'firefox').status).toBe(0);
  });

  it('signs a challenge as it was read out, and only a whole one', async () => {
    const publicKey = cli.run('help-desk', 'key', 'desk.pem').stdout.trim();
    const challenge = newChallenge();
    const { stdout } = cli.run(
      'help-desk',
      'sign',
      ...challenge.toLowerCase().split('-'),
      '--key',
      'desk.pem',
    );
    expect(await answersChallenge(stdout, challenge, publicKey)).toBe(true);
    expect(await answersChallenge(stdout, newChallenge(), publicKey)).toBe(false);
    expect(cli.run('help-desk', 'sign', challenge.slice(1), '--key', 'desk.pem').stderr).toContain(
      '20 characters',
    );
  });
});
