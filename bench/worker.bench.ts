// What the worker costs: waking to a first verdict beside an empty extension, and its heap over a million keys.
// Usage: tsx bench/worker.bench.ts [chrome|firefox|heap]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';
import { askFrom } from '../src/driver/ask';
import { BROWSERS, type BrowserName } from '../src/driver/find-browser';
import { servePages } from '../src/driver/page-server';
import { Session } from '../src/driver/session';
import { typedEdges } from '../src/engine/capture/as-captured';
import type { KeyEdge } from '../src/engine/capture/edges';
import { SIMULATED_OWNER, simulateTyping } from '../src/engine/simulation/simulated-typist';
import { median } from '../src/engine/statistics';
import { builtExtension } from '../src/node/built-extension';
import { withContentScript, writeEmptyExtension } from './page-cost/extensions';

const WAKES = 21;
const MOST_PEOPLE = 8;
const HEAP_KEYS = 1_000_000;
const KEYS_PER_BATCH = 200;

const server = await servePages({ '/': '<!doctype html><title>Bench</title>' });
const folder = mkdtempSync(join(tmpdir(), 'stillyou-bench-'));
let clock = Date.now();
let take = 0;

function ownerTypes(keys: number): KeyEdge[] {
  const start = clock + 500;
  const typing = simulateTyping(SIMULATED_OWNER, keys, ++take);
  const edges = typedEdges(typing).map(([code, time, pressed]): KeyEdge => [code, start + time, pressed]);
  clock = edges[edges.length - 1][1];
  return edges;
}

/** Resolves to the milliseconds until the last answer. */
const send = (page: Page, ...batches: KeyEdge[][]): Promise<number> =>
  page.evaluate(
    (detail) =>
      new Promise<number>((resolve) => {
        addEventListener('answered', () => resolve(Number(document.documentElement.dataset.ms)), {
          once: true,
        });
        dispatchEvent(new CustomEvent('send', { detail }));
      }),
    JSON.stringify(batches),
  );

async function enrol(own: Page, people: number): Promise<void> {
  await askFrom(own, 'giveConsent');
  for (let person = 0; person < people; person++) {
    await askFrom(own, 'startEnrolment', person === 0 ? {} : await askFrom(own, 'addPerson', { name: '' }));
    await askFrom(own, 'enrolKeys', { keys: simulateTyping(SIMULATED_OWNER, 1400, ++take) });
  }
}

/** With no people, the empty extension. */
async function start(name: BrowserName, people: number) {
  const place = mkdtempSync(join(folder, 'extension'));
  const plain = people > 0 ? builtExtension(name) : writeEmptyExtension(name, join(place, 'plain'));
  const extension = withContentScript(
    plain,
    join(import.meta.dirname, 'worker/sender.js'),
    join(place, 'sending'),
  );
  const session = await Session.start(name, { extension });
  if (people > 0) await enrol(await session.open('src/ui/popup/index.html'), people);
  const page = await session.open(server.url('/'));
  // An open page of the extension would keep its process warm.
  for (const other of await session.browser.pages()) if (other !== page) await other.close();
  await send(page, ownerTypes(KEYS_PER_BATCH), ownerTypes(KEYS_PER_BATCH));
  return { session, page, cold: [] as number[], warm: [] as number[] };
}

async function timeWaking(name: BrowserName): Promise<void> {
  const subjects = [await start(name, 0), await start(name, 1), await start(name, MOST_PEOPLE)];
  for (let round = 0; round < WAKES; round++) {
    for (const { session, page, cold, warm } of subjects) {
      await session.killWorker();
      await sleep(500);
      // Ten keys always hold a verdict.
      cold.push(await send(page, ownerTypes(10)));
      await sleep(200);
      warm.push(await send(page, ownerTypes(10)));
    }
  }
  for (const { session } of subjects) await session.close();
  const row = (samples: 'cold' | 'warm') => {
    const [empty, ours, shared] = subjects.map((subject) => median(subject[samples]));
    return {
      empty: empty.toFixed(1),
      StillYou: ours.toFixed(1),
      'StillYou ÷ empty': (ours / empty).toFixed(2),
      [`with ${MOST_PEOPLE} people`]: shared.toFixed(1),
    };
  };
  console.log(`\nThe worker in ${name}, median ms of ${WAKES}`);
  console.table({ 'waking to a verdict': row('cold'), 'a verdict while awake': row('warm') });
}

async function measureHeap(): Promise<void> {
  const { session, page } = await start('chrome', 1);
  const target = await session.browser.waitForTarget((one) => one.type() === 'service_worker');
  const client = await target.createCDPSession();
  const rows: Record<string, object> = {};
  for (let keys = KEYS_PER_BATCH; keys <= HEAP_KEYS; keys += KEYS_PER_BATCH) {
    // No faster than the worker lets one tab send.
    await Promise.all([send(page, ownerTypes(KEYS_PER_BATCH)), sleep(20)]);
    if (keys !== 10_000 && keys % (HEAP_KEYS / 4) !== 0) continue;
    await client.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await client.send('Runtime.getHeapUsage');
    rows[`${keys} keys`] = { 'heap with buffers, MB': ((usedSize + backingStorageSize) / 1e6).toFixed(2) };
  }
  await session.close();
  console.log('\nThe worker in chrome, never stopped');
  console.table(rows);
}

const isWanted = (part: string) => part === (process.argv[2] ?? part);
try {
  for (const name of BROWSERS.filter(isWanted)) await timeWaking(name);
  if (isWanted('heap')) await measureHeap();
} finally {
  await server.close();
  rmSync(folder, { recursive: true });
}
