// How long the pages take to show live data, and backups to save and restore, beside an empty page.
// Usage: tsx bench/pages.bench.ts [chrome|firefox]
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'puppeteer-core';
import { askFrom } from '../src/driver/ask';
import { BROWSERS, type BrowserName } from '../src/driver/find-browser';
import { Session } from '../src/driver/session';
import { waitFor } from '../src/driver/wait';
import { SIMULATED_OWNER } from '../src/engine/simulation/simulated-typist';
import { median } from '../src/engine/statistics';
import { builtExtension } from '../src/node/built-extension';
import { PAGES } from '../src/ui/shared/paths';
import { madeUpHistory, madeUpTrend, plantRecords } from '../test/browser/pages/past';
import { enrolAtOnce, setUpAtOnce } from '../test/browser/pages/shortcuts';

const ROUNDS = 7;
const PASSWORD = 'a benchmark password';
const EMPTY_POPUP = '/empty-popup.html';
const EMPTY_TAB = '/empty-tab.html';
const STOPWATCH = '<script src="/stopwatch.js"></script>';

/** The usual is five entries a day for 90 days. Ten times that is close to the history's bound. */
const SIZES = {
  usual: { entries: 450, days: 89, people: 1 },
  'a year': { entries: 1825, days: 364, people: 1 },
  'ten times, 8 people': { entries: 4500, days: 364, people: 8 },
};

/** The shipped build, with a stopwatch in its pages and empty pages beside them. */
function withStopwatch(name: BrowserName, folder: string): string {
  cpSync(builtExtension(name), folder, { recursive: true });
  cpSync(join(import.meta.dirname, 'pages/stopwatch.js'), join(folder, 'stopwatch.js'));
  for (const page of [PAGES.popup, PAGES.insights].map((path) => join(folder, path))) {
    writeFileSync(page, readFileSync(page, 'utf8').replace('<script', `${STOPWATCH}<script`));
  }
  for (const page of [EMPTY_POPUP, EMPTY_TAB]) {
    writeFileSync(join(folder, page), `<!doctype html>${STOPWATCH}<p id="empty">Empty`);
  }
  writeFileSync(join(folder, 'control.html'), '<!doctype html>');
  return folder;
}

async function medianOf(measure: () => Promise<number>): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await measure());
  return Math.round(median(times));
}

/** From the start of the page's navigation, by its own clock. */
async function timeShown(control: Page, open: () => Promise<unknown>): Promise<number> {
  await control.evaluate(() => localStorage.removeItem('shown'));
  await open();
  return Number(await waitFor('live data', () => control.evaluate(() => localStorage.getItem('shown'))));
}

/** The real toolbar popup. */
async function timePopup(control: Page, path: string): Promise<number> {
  await waitFor('the last popup to close', () =>
    control.evaluate(`!chrome.extension.getViews({ type: 'popup' }).length`),
  );
  await control.evaluate(`chrome.action.setPopup({ popup: '${path}' })`);
  return timeShown(control, () => control.evaluate('void chrome.action.openPopup()'));
}

async function timeTab(session: Session, control: Page, path: string): Promise<number> {
  let page: Page | undefined;
  const time = await timeShown(control, async () => {
    page = await session.open(path);
  });
  await page?.close();
  await control.bringToFront();
  return time;
}

async function timeTask(task: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await task();
  return performance.now() - start;
}

async function growTo(session: Session, control: Page, { entries, days, people }: (typeof SIZES)['usual']) {
  await askFrom(control, 'unlockWithPassword', { password: PASSWORD });
  for (let seed = (await askFrom(control, 'people')).length; seed < people; seed++) {
    const { personId } = await askFrom(control, 'addPerson', { name: `Typist ${seed}` });
    await enrolAtOnce(control, { ...SIMULATED_OWNER, seed: seed + 1 }, personId);
  }
  await plantRecords(session, control, {
    history: madeUpHistory(entries, days),
    trend: madeUpTrend(8 * Math.min(people, 3)),
  });
  await askFrom(control, 'status');
}

async function measure(session: Session, control: Page) {
  const backUp = () => askFrom(control, 'backUp', { password: PASSWORD });
  const times = {
    'empty popup': await medianOf(() => timePopup(control, EMPTY_POPUP)),
    popup: await medianOf(() => timePopup(control, PAGES.popup)),
    'popup, worker asleep': await medianOf(() =>
      session.killWorker().then(() => timePopup(control, PAGES.popup)),
    ),
    'empty tab': await medianOf(() => timeTab(session, control, EMPTY_TAB)),
    insights: await medianOf(() => timeTab(session, control, PAGES.insights)),
  };
  await askFrom(control, 'unlockWithPassword', { password: PASSWORD });
  const { file } = await backUp();
  return {
    ...times,
    'popup ÷ empty': Number((times.popup / times['empty popup']).toFixed(1)),
    'insights ÷ empty': Number((times.insights / times['empty tab']).toFixed(1)),
    backup: await medianOf(() => timeTask(backUp)),
    restore: await medianOf(() => timeTask(() => askFrom(control, 'restore', { file, password: PASSWORD }))),
  };
}

for (const name of BROWSERS.filter((name) => (process.argv[2] ?? name) === name)) {
  const folder = mkdtempSync(join(tmpdir(), 'stillyou-bench-'));
  const session = await Session.start(name, { extension: withStopwatch(name, folder) });
  try {
    const control = await session.open('/control.html');
    await setUpAtOnce(control, PASSWORD);
    await askFrom(control, 'changeSettings', { retentionDays: 365 });
    await enrolAtOnce(control, SIMULATED_OWNER);
    const table: Record<string, object> = {};
    for (const [label, size] of Object.entries(SIZES)) {
      await growTo(session, control, size);
      table[label] = await measure(session, control);
    }
    console.log(`${name}: median milliseconds of ${ROUNDS}`);
    console.table(table);
  } finally {
    await session.close();
    rmSync(folder, { recursive: true });
  }
}
