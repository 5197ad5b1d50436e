import axe from 'axe-core';
import type { Page } from 'puppeteer-core';
import { expect } from 'vitest';
import { askFrom } from '../../../src/driver/ask';
import { textOf } from '../../../src/driver/controls';
import type { Session } from '../../../src/driver/session';
import { waitFor } from '../../../src/driver/wait';
import type { Typing } from '../../../src/engine/keystroke';
import { PASSWORD } from '../support/owner';

export const expectText = (page: Page, selector: string) => expect.poll(() => textOf(page, selector));

export const expectCount = (page: Page, selector: string) =>
  expect.poll(() => page.evaluate((selector) => document.querySelectorAll(selector).length, selector));

/** Starts the two minutes in which changes need no password, so that a slow machine meets no prompt. */
export const confirmIdentity = (page: Page) => askFrom(page, 'unlockWithPassword', { password: PASSWORD });

/** No axe-core finding of any weight, in either theme. Firefox cannot be told the theme, and is checked in one. */
export async function expectAccessible(session: Session, page: Page): Promise<void> {
  await page.bringToFront();
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${axe.source}; undefined`);
  const check = async (options: axe.RunOptions) => {
    const findings = await page.evaluate(async (options) => {
      const { violations } = await (window as any).axe.run({ ...options, resultTypes: ['violations'] });
      return violations
        .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`)
        .join('\n');
    }, options);
    expect(findings).toBe('');
  };
  await check({});
  if (session.name !== 'chrome') return;
  await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
  await check({ runOnly: ['color-contrast'] });
  await page.emulateMediaFeatures([]);
}

/** Types only until the condition holds, since Firefox takes its keys in real time. */
export async function playUntil(
  session: Session,
  page: Page,
  typing: Typing,
  condition: () => Promise<boolean>,
) {
  const stop = new AbortController();
  await Promise.all([
    session.play(page, typing, { signal: stop.signal }),
    waitFor('the typing to take effect', condition, 90_000).finally(() => stop.abort()),
  ]);
}
