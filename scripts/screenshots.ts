// Retakes docs/screenshots/ from the built extension, with simulated typists and a made-up month.
// Usage: tsx scripts/screenshots.ts
import { mkdirSync } from 'node:fs';
import type { Page } from 'puppeteer-core';
import { askFrom } from '../src/driver/ask';
import { action, press, waitUntilShown } from '../src/driver/controls';
import { servePages } from '../src/driver/page-server';
import { turnOnLocking } from '../src/driver/pages';
import { Session } from '../src/driver/session';
import { waitFor } from '../src/driver/wait';
import {
  SIMULATED_OWNER,
  SIMULATED_STRANGER,
  simulateTyping,
} from '../src/engine/simulation/simulated-typist';
import { PAGES } from '../src/ui/shared/paths';
import { madeUpHistory, madeUpTrend, plantRecords } from '../test/browser/pages/past';
import { enrolAtOnce, setUpAtOnce } from '../test/browser/pages/shortcuts';

const FOLDER = 'docs/screenshots';

async function take(
  page: Page,
  name: string,
  [width, height]: number[],
  theme: 'light' | 'dark',
): Promise<void> {
  await page.bringToFront();
  await page.setViewport({ width, height, deviceScaleFactor: 1.5 });
  await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: theme }]);
  await page.screenshot({ path: `${FOLDER}/${name}.webp`, quality: 85 });
}

mkdirSync(FOLDER, { recursive: true });
const server = await servePages({ '/notes': '<!doctype html><textarea></textarea>' });
const session = await Session.start('chrome');
try {
  const welcome = await session.open(PAGES.welcome);
  await waitUntilShown(welcome, action('consent'));
  await take(welcome, 'welcome', [800, 790], 'light');
  await setUpAtOnce(welcome, 'a screenshot password');
  await enrolAtOnce(welcome, SIMULATED_OWNER);
  await turnOnLocking(session);
  await plantRecords(session, welcome, { history: madeUpHistory(12, 28), trend: madeUpTrend(9) });

  const notes = await session.open(server.url('/notes'));
  await press(notes, 'textarea');
  // The trend gains one bar at most for each batch of keys.
  const typing = simulateTyping(SIMULATED_OWNER, 800, 1);
  for (let at = 0; at < typing.length; at += 20) {
    const trend = async () => JSON.stringify(await askFrom(welcome, 'trend'));
    const before = await trend();
    await session.play(notes, typing.slice(at, at + 20), { gapMs: 100 });
    if (at > 40) await waitFor('a verdict', async () => (await trend()) !== before);
  }

  const popup = await session.open(PAGES.popup);
  await waitUntilShown(popup, '[name=locking]');
  await take(popup, 'popup', [360, await popup.evaluate(() => document.body.offsetHeight)], 'light');

  const insights = await session.open(PAGES.insights);
  await waitUntilShown(insights, '.heat-map');
  await take(insights, 'insights', [1080, 680], 'dark');

  await press(notes, 'textarea');
  await session.play(notes, simulateTyping(SIMULATED_STRANGER, 300), { gapMs: 5000 });
  const lock = await waitFor('the lock page', async () =>
    (await session.browser.pages()).find((page) => page.url().includes('/lock/')),
  );
  await waitUntilShown(lock, '[name=password]');
  await take(lock, 'lock', [640, 620], 'light');
} finally {
  await session.close();
  await server.close();
}
