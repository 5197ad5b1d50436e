import type { Page } from 'puppeteer-core';
import type { Session } from '../../../src/driver/session';
import { seededRandom } from '../../../src/engine/random';
import type { JournalEntry, JournalEvent } from '../../../src/journal/events';
import type { Hour } from '../../../src/journal/trend';

const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

/** Writes records as the worker would have over time, and restarts it so that it reads them. */
export async function plantRecords(
  session: Session,
  page: Page,
  records: Record<string, unknown>,
): Promise<void> {
  // As text, because tsx adds helpers to named functions, and the page does not have them.
  await page.evaluate(`(async (records) => {
    const result = (request) => new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
    const utf8 = (text) => new TextEncoder().encode(text);
    const db = await result(indexedDB.open('stillyou'));
    const key = await result(db.transaction('keys').objectStore('keys').get('records'));
    for (const [name, value] of Object.entries(records)) {
      const iv = crypto.getRandomValues(new Uint8Array(12));
      const cipher = { name: 'AES-GCM', iv, additionalData: utf8(name) };
      const data = await crypto.subtle.encrypt(cipher, key, utf8(JSON.stringify(value)));
      await result(db.transaction('records', 'readwrite').objectStore('records').put({ iv, data }, name));
    }
    db.close();
    await chrome.storage.session.remove(Object.keys(records).map((name) => 'copy-of-' + name));
  })(${JSON.stringify(records)})`);
  await session.killWorker();
}

const EVENTS: JournalEvent[] = [
  { type: 'locked', cause: 'idle' },
  { type: 'unlocked', method: 'passkey' },
  { type: 'low-confidence', reason: 'slower', response: 'alert' },
  { type: 'locked', cause: 'low-confidence', reason: 'holds-longer' },
  { type: 'unlock-failed', method: 'password' },
  { type: 'unlocked', method: 'password' },
];

/** Made-up entries, evenly spread over the days up to now. */
export const madeUpHistory = (entries: number, days: number): JournalEntry[] =>
  Array.from({ length: entries }, (_, index) => ({
    ...EVENTS[index % EVENTS.length],
    id: crypto.randomUUID(),
    at: Math.round(Date.now() - ((entries - index) / entries) * days * DAY),
  }));

/** A made-up month in which the user types for some hours of each day. */
export function madeUpTrend(hoursEachDay: number): Hour[] {
  const random = seededRandom(1);
  const thisHour = Math.floor(Date.now() / HOUR) * HOUR;
  return Array.from({ length: 31 * 24 }, (_, hoursAgo) => hoursAgo)
    .filter((hoursAgo) => hoursAgo % 24 < hoursEachDay)
    .map((hoursAgo) => {
      const busy = Math.floor(hoursAgo / 24) % 7 > 4 ? 0.2 : 1;
      return {
        at: thisHour - hoursAgo * HOUR,
        high: Math.round(busy * (300 + random() * 1800)),
        medium: Math.round(busy * random() ** 2 * 200),
        low: hoursAgo % 171 === 3 ? 60 : 0,
      };
    })
    .reverse();
}
