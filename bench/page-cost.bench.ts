// What the content script costs a page, beside no extension and one with a single key listener.
// Usage: tsx bench/page-cost.bench.ts [chrome|firefox]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'puppeteer-core';
import { askFrom } from '../src/driver/ask';
import { BROWSERS, type BrowserName } from '../src/driver/find-browser';
import { servePages } from '../src/driver/page-server';
import { Session } from '../src/driver/session';
import { isWorkerRunning } from '../src/driver/worker';
import { mean, median } from '../src/engine/statistics';
import { builtExtension } from '../src/node/built-extension';
import { contentScriptBytes, withContentScript, writeEmptyExtension } from './page-cost/extensions';
import {
  countTimersAtRest,
  mainThreadTime,
  measureBurst,
  measureLoad,
  measureTyping,
  PAGES,
} from './page-cost/measures';

const STOPWATCH = join(import.meta.dirname, 'page-cost/stopwatch.js');
const LOADS = 41;
const TYPING_ROUNDS = 4;
const KEYS_PER_ROUND = 30;
const KEYS_PER_BURST = 250;

const server = await servePages(PAGES);

/** Runs `measure` on a page of each browser in turn, so that a slow spell of the machine falls on all alike. */
async function compare<Sample>(
  name: BrowserName,
  extensions: (string | null)[],
  rounds: number,
  measure: (page: Page, session: Session, round: number) => Promise<Sample>,
): Promise<Sample[][]> {
  const subjects: { session: Session; page: Page; samples: Sample[] }[] = [];
  const sessions: Session[] = [];
  try {
    for (const extension of extensions) {
      const session = await Session.start(name, { extension, customise: withFineClock });
      sessions.push(session);
      if (extension === extensions.at(-1)) await giveConsent(session);
      subjects.push({ session, page: await session.open(server.url('/typing')), samples: [] });
    }
    for (let round = 0; round <= rounds; round++) {
      for (const { session, page, samples } of subjects) samples.push(await measure(page, session, round));
    }
    // The first round only warms up.
    return subjects.map(({ samples }) => samples.slice(1));
  } finally {
    for (const session of sessions) await session.close();
  }
}

function withFineClock<Options extends { extraPrefsFirefox?: object }>(options: Options): Options {
  return {
    ...options,
    extraPrefsFirefox: { ...options.extraPrefsFirefox, 'privacy.reduceTimerPrecision': false },
  };
}

async function giveConsent(session: Session): Promise<void> {
  const page = await session.open('src/ui/popup/index.html');
  await askFrom(page, 'giveConsent');
  await page.close();
}

function row([none, empty, ours]: number[]) {
  const round = (value: number) => Number(value.toPrecision(3));
  const ratio = empty > 0 ? { 'StillYou ÷ empty': round(ours / empty) } : {};
  return { 'no extension': round(none), empty: round(empty), StillYou: round(ours), ...ratio };
}

async function benchmark(name: BrowserName, folder: string): Promise<void> {
  const extensions = [writeEmptyExtension(name, join(folder, 'empty')), builtExtension(name)];
  const timed = extensions.map((extension, index) =>
    withContentScript(extension, STOPWATCH, join(folder, `timed-${index}`)),
  );

  const typing = await compare(name, [null, ...timed], TYPING_ROUNDS, async (page, _session, round) => ({
    ...(await measureTyping(page, KEYS_PER_ROUND, round)),
    threadMs:
      name === 'chrome' ? await mainThreadTime(page, () => measureTyping(page, KEYS_PER_ROUND, round)) : NaN,
    burstMsPerKey: await measureBurst(page, KEYS_PER_BURST),
    timers: round === TYPING_ROUNDS ? await countTimersAtRest(page) : 0,
  }));
  const loading = await compare(name, [null, ...extensions], LOADS, async (page, session) => {
    if (session.id) await session.killWorker();
    const ms = await measureLoad(page, server.url('/frames'));
    return { ms, woke: session.id !== '' && (await isWorkerRunning(session)) };
  });

  console.log(`\nPage cost in ${name}`);
  console.table({
    'script in each frame, bytes': row([0, ...extensions.map(contentScriptBytes)]),
    'script time a key, back to back, ms': row(
      typing.map((rounds) => mean(rounds.map(({ burstMsPerKey }) => burstMsPerKey))),
    ),
    'script time a key, 6 keys a second, ms': row(
      typing.map((rounds) => mean(rounds.map(({ msPerKey }) => msPerKey))),
    ),
    ...(name === 'chrome' && {
      'whole main thread a key, 6 keys a second, ms': row(
        typing.map((rounds) => mean(rounds.map(({ threadMs }) => threadMs / KEYS_PER_ROUND))),
      ),
    }),
    'key press to input, median ms': row(
      typing.map((rounds) => median(rounds.flatMap(({ latencies }) => latencies))),
    ),
    'timers fired at rest': row(typing.map((rounds) => Math.max(...rounds.map(({ timers }) => timers)))),
    'loading 50 frames, median ms': row(loading.map((loads) => median(loads.map(({ ms }) => ms)))),
    [`loads that woke the worker, of ${LOADS}`]: row(
      loading.map((loads) => loads.filter(({ woke }) => woke).length),
    ),
  });
}

for (const name of BROWSERS.filter((browser) => browser === (process.argv[2] ?? browser))) {
  const folder = mkdtempSync(join(tmpdir(), 'stillyou-bench-'));
  await benchmark(name, folder).finally(() => rmSync(folder, { recursive: true }));
}
await server.close();
