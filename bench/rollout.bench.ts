// The administrator's commands, against the time that the program takes to start.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { median } from '../src/engine/statistics';
import { folder, runCommand } from './lab/run-command';

const RUNS = 3;
const SITES = [500, 5000];

for (const length of SITES) {
  const protectedSites = Array.from({ length }, (_, index) => `https://site-${index}.example.com/`);
  writeFileSync(join(folder, `${length}-sites.json`), JSON.stringify({ response: 'lock', protectedSites }));
}
const pack = 'pack --key crx.pem --base-url https://example.com --out site';
runCommand(`${pack} --new-key`);

const commands = [
  '--version',
  ...['chrome-linux', 'chrome-windows', 'chrome-macos', 'firefox'].flatMap((target) =>
    SITES.map((length) => `policy ${length}-sites.json --for ${target}`),
  ),
  pack,
  'help-desk key desk.pem',
  'help-desk sign 3F2A-91C4-07BD-E856-44A0 --key desk.pem',
];
const times = commands.map((command) =>
  median(Array.from({ length: RUNS }, () => runCommand(command).seconds)),
);

console.table(
  commands.map((command, index) => ({
    command,
    ms: Math.round(1000 * times[index]),
    'times start-up': Number((times[index] / times[0]).toFixed(1)),
  })),
);
