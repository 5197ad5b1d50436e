import { spawnSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { UserError } from '../node/user-error';

export const BROWSERS = ['chrome', 'firefox'] as const;
export type BrowserName = (typeof BROWSERS)[number];

const KNOWN = {
  chrome: {
    setting: 'STILLYOU_CHROME',
    commands: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'],
    macPath: '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    windowsPath: 'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    // Without the sandbox's helper, only root can start it where user namespaces are off. The pattern lets
    // the installation go on where there is no such package.
    debianPackages: ['chromium', '?exact-name(chromium-sandbox)'],
  },
  firefox: {
    setting: 'STILLYOU_FIREFOX',
    commands: ['firefox-esr', 'firefox', 'firefox.exe'],
    macPath: '/Applications/Firefox.app/Contents/MacOS/firefox',
    windowsPath: 'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
    debianPackages: ['firefox-esr'],
  },
};

export const isRoot = (): boolean => process.getuid?.() === 0;

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function findOnPath(command: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, command)).find(isExecutable);
}

/** The browser named by its setting, or else one on PATH or in its usual folder. */
export function findBrowser(name: BrowserName): string | undefined {
  const { setting, commands, macPath, windowsPath } = KNOWN[name];
  const chosen = process.env[setting];
  if (!chosen) return commands.map(findOnPath).find(Boolean) ?? [macPath, windowsPath].find(isExecutable);
  const path = findOnPath(chosen) ?? resolve(chosen);
  if (!isExecutable(path)) throw new UserError(`${setting} is set to ${chosen}, which is not a program.`);
  return path;
}

/** Chrome, unless Firefox is the only one here. */
export const defaultBrowser = (): BrowserName => BROWSERS.find(findBrowser) ?? 'chrome';

// One script, so that sudo asks once. A source that cannot be updated need not stop the installation.
const APT_SCRIPT = `export DEBIAN_FRONTEND=noninteractive
apt-get -qq update
apt-get -qq install --yes --no-install-recommends "$@"`;

/** Shows only apt's errors: the rest is hundreds of lines, and stdout is for a command's results. */
function install(packages: string[]): void {
  const sudo = isRoot() ? [] : ['sudo'];
  if (![...sudo, 'apt-get'].every(findOnPath)) return;
  console.error(`No ${packages[0]} found. Installing it with ${[...sudo, 'apt-get'].join(' ')}…`);
  const [command, ...rest] = [...sudo, '/bin/sh', '-c', APT_SCRIPT, 'sh', ...packages];
  spawnSync(command, rest, { stdio: ['ignore', 'ignore', 'inherit'] });
}

/** Finds the browser, or installs it where the system has `apt-get` and the user is root or has `sudo`. */
export function ensureBrowser(name: BrowserName): string {
  const { setting, debianPackages } = KNOWN[name];
  if (!findBrowser(name)) install(debianPackages);
  const path = findBrowser(name);
  if (path) return path;
  throw new UserError(
    `Could not find or install ${debianPackages[0]}. Install it, or set ${setting} to the browser's path.`,
  );
}
