// What the monitor costs for each key, batch and wake, and how large a profile grows.
// `npx tsx bench/engine.bench.ts 10000000` follows one profile for ten million keys, which takes a quarter of an hour.
import { countKeys, type Typing } from '../src/engine/keystroke';
import { createMonitor } from '../src/engine/monitor/monitor';
import { MONITOR_METHODS, type Monitor } from '../src/engine/monitor/types';
import { randomIndex, seededRandom } from '../src/engine/random';
import { SIMULATED_OWNER, simulateText, simulateTyping } from '../src/engine/simulation/simulated-typist';
import { enrolledBrowser, type ReplayBrowser } from '../src/lab/replay';
import { formatTable } from '../src/lab/results/table';

const LIFETIME_KEYS = Number(process.argv[2] ?? 200_000);
const TIMED_KEYS = 20_000;
const DAY_KEYS = 10_000;
const DEFAULTS = { method: 'learned', sensitivity: 'balanced', learn: true, stopAtLock: false } as const;

/** In microseconds of processor time, for one of `count` things. */
function cost(count: number, work: () => void): string {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return ((user + system) / count).toFixed(0);
}

const kilobytes = (value: unknown): string => (Buffer.byteLength(JSON.stringify(value)) / 1024).toFixed(0);

const enrolled = () => enrolledBrowser([simulateTyping(SIMULATED_OWNER, 1400)], DEFAULTS);

function inBatches(
  monitor: Monitor,
  typing: Typing,
  method: (typeof MONITOR_METHODS)[number],
  afterEach = () => {},
): void {
  for (let at = 0; at < typing.length; at += 2) {
    monitor.observe(typing.slice(at, at + 2), { ...DEFAULTS, method });
    afterEach();
  }
}

const typing = simulateTyping(SIMULATED_OWNER, TIMED_KEYS, 1);
const { monitor } = enrolled();
// The first pass is for the compiler.
inBatches(monitor, typing, 'learned');
const saved = JSON.stringify(monitor.snapshot());
const repeat = (times: number, work: () => unknown) => cost(times, () => Array.from({ length: times }, work));
const timings = [
  ...MONITOR_METHODS.map((method) => [
    `A key, ${method}`,
    cost(countKeys(typing), () => inBatches(monitor, typing, method)),
  ]),
  [
    'A key, with a snapshot as JSON after every two',
    cost(5000, () =>
      inBatches(monitor, typing.slice(0, 5000), 'learned', () => JSON.stringify(monitor.snapshot().recent)),
    ),
  ],
  ['Status', repeat(1000, () => monitor.status(typing[4999].down, DEFAULTS))],
  [
    'Restoring and judging five keys',
    repeat(200, () => createMonitor(JSON.parse(saved)).observe(typing.slice(0, 6), DEFAULTS)),
  ],
];
console.log(formatTable({ title: 'Processor time, simulated typing', header: ['', 'µs'], rows: timings }));

/** The worst case for size: every digraph occurs, and every day is claimed as another keyboard. */
function typeForADay(browser: ReplayBrowser, day: number): void {
  const random = seededRandom(day);
  const symbols = 'abcdefghijklmnopqrstuvwxyz    ,.';
  const noise = Array.from(
    { length: DAY_KEYS / 10 },
    () => symbols[randomIndex(random, symbols.length)],
  ).join('');
  browser.enrol([simulateText(SIMULATED_OWNER, noise, day)]);
  browser.type(
    simulateTyping({ seed: day + 10, intervalMs: 110 + 200 * random(), holdMs: 50 + 100 * random() }, 500),
  );
  browser.type(simulateTyping(SIMULATED_OWNER, DAY_KEYS - noise.length - 500, day));
}

let browser = enrolled();
const sizes: string[][] = [];
for (let day = 1; day * DAY_KEYS <= LIFETIME_KEYS; day++) {
  browser = browser.restarted();
  typeForADay(browser, day);
  if (!Number.isInteger(Math.log10(day)) && (day + 1) * DAY_KEYS <= LIFETIME_KEYS) continue;
  const { profiles, recent } = browser.monitor.snapshot();
  sizes.push([
    String(day * DAY_KEYS),
    String(browser.monitor.people()[0].keyboards.length),
    kilobytes(profiles),
    kilobytes(recent),
  ]);
}
console.log(
  formatTable({
    title: 'Size as JSON',
    header: ['Keys', 'Keyboards', 'Profile, KB', 'In memory, KB'],
    rows: sizes,
  }),
);
