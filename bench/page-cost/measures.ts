import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';
import { playInRealTime } from '../../src/driver/play';
import { typedEdges } from '../../src/engine/capture/as-captured';
import type { KeyEdge } from '../../src/engine/capture/edges';
import { seededRandom } from '../../src/engine/random';
import { randomProse } from '../../src/engine/simulation/prose';
import { SIMULATED_OWNER, simulateTyping } from '../../src/engine/simulation/simulated-typist';

const FRAMES = 50;
const REST_MS = 2000;

export const PAGES = {
  '/typing': `<!doctype html><label>Notes <textarea spellcheck="false"></textarea></label><script>
    window.latencies = [];
    onkeydown = (event) => { window.pressedAt = event.timeStamp };
    oninput = () => latencies.push(performance.now() - pressedAt);
  </script>`,
  '/frames': `<!doctype html>${Array.from({ length: FRAMES }, (_, index) => `<iframe src="/frame?${index}"></iframe>`).join('')}`,
  '/frame': `<!doctype html>${'<p class="line">A line of <a href="#">text</a></p>'.repeat(20)}<input>`,
};

async function readStopwatch(page: Page): Promise<{ ms: number; timers: number }> {
  const totals = await page.evaluate(() => {
    dispatchEvent(new Event('stopwatch'));
    return document.documentElement.dataset.stopwatch;
  });
  return totals ? JSON.parse(totals) : { ms: 0, timers: 0 };
}

/** At a person's pace, since a batch then holds only a key or two and nothing stays warm. */
export async function measureTyping(page: Page, keys: number, take: number) {
  await page.focus('textarea');
  await readStopwatch(page);
  const start = Date.now();
  const edges = typedEdges(simulateTyping(SIMULATED_OWNER, keys, take));
  await playInRealTime(
    page,
    edges.map(([code, time, pressed]): KeyEdge => [code, start + time, pressed]),
  );
  await sleep(300);
  const { ms } = await readStopwatch(page);
  return { msPerKey: ms / keys, latencies: (await page.evaluate('latencies.splice(0)')) as number[] };
}

/** All the processor time that the page's main thread spends meanwhile, in ms. Only Chrome reports it. */
export async function mainThreadTime(page: Page, work: () => Promise<unknown>): Promise<number> {
  const client = await page.createCDPSession();
  await client.send('Performance.enable');
  const read = async () =>
    (await client.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime')?.value ??
    NaN;
  const before = await read();
  await work();
  return 1000 * ((await read()) - before);
}

/** As fast as the browser takes them, so that one message carries many keys. Returns ms a key. */
export async function measureBurst(page: Page, keys: number): Promise<number> {
  await readStopwatch(page);
  await page.keyboard.type(randomProse(seededRandom(0), keys).toLowerCase().slice(0, keys));
  await sleep(300);
  await page.evaluate('latencies.length = 0');
  return (await readStopwatch(page)).ms / keys;
}

export async function countTimersAtRest(page: Page): Promise<number> {
  await readStopwatch(page);
  await sleep(REST_MS);
  return (await readStopwatch(page)).timers;
}

export async function measureLoad(page: Page, url: string): Promise<number> {
  await page.goto('about:blank');
  await page.goto(url);
  return page.evaluate(() => {
    const [{ responseStart, loadEventStart }] = performance.getEntriesByType(
      'navigation',
    ) as PerformanceNavigationTiming[];
    return loadEventStart - responseStart;
  });
}
