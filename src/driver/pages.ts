import type { Page } from 'puppeteer-core';
import type { Typing } from '../engine/keystroke';
import { FIRST_PERSON } from '../engine/monitor/types';
import { DAY_MS } from '../lab/replay';
import { enrolmentPath, PAGES } from '../ui/shared/paths';
import { action, fill, isShown, press, textOf, waitUntilShown } from './controls';
import type { Session } from './session';
import { waitFor } from './wait';

/** Long enough to part two sessions where the wait is real. */
const PAUSE_MS = 3500;

async function onPage<Result>(
  session: Session,
  path: string,
  use: (page: Page) => Promise<Result>,
): Promise<Result> {
  const page = await session.open(path);
  const result = await use(page);
  await page.close();
  return result;
}

/** On the welcome page's second step. */
export async function choosePassword(page: Page, password: string): Promise<void> {
  await fill(page, '[name=password]', password);
  await fill(page, '[name=confirm]', password);
  await press(page, '[type=submit]');
  await waitUntilShown(page, action('finish-unlock-setup'));
}

/** Gives consent and sets the unlock password, as a new user does. */
export const setUp = (session: Session, password: string): Promise<void> =>
  onPage(session, PAGES.welcome, async (page) => {
    await press(page, action('consent'));
    await choosePassword(page, password);
    await press(page, action('finish-unlock-setup'));
    await waitUntilShown(page, '[data-step=enrolment]');
  });

/**
 * Types all of the sessions into the "own words" box. It needs the confirmation that setting the
 * password or unlocking gives, and so must start within two minutes of that.
 */
export const enrol = (session: Session, sessions: Typing[], personId = FIRST_PERSON): Promise<void> =>
  onPage(session, enrolmentPath(personId), async (page) => {
    await press(page, action('own-words'));
    await waitUntilShown(page, 'textarea');
    const gapMs = session.name === 'chrome' ? DAY_MS : PAUSE_MS;
    for (const [index, typing] of sessions.entries()) {
      await session.play(page, typing, index === 0 ? {} : { gapMs });
    }
    await press(page, action('finish-enrolment'));
    // The page moves on to the settings once the worker has every key.
    await waitUntilShown(page, '#people');
  });

export const turnOnLocking = (session: Session): Promise<void> =>
  onPage(session, PAGES.popup, async (page) => {
    await waitUntilShown(page, '[name=locking]');
    if (!(await isShown(page, '[name=locking]:checked'))) await press(page, '[name=locking]');
    await waitUntilShown(page, '[name=locking]:checked');
  });

/** The popup's headline, such as "High confidence". It opens in a tab, which may take the focus for a moment. */
export async function readPopup(session: Session): Promise<string> {
  const page = await session.open(PAGES.popup);
  return waitFor('the popup', () => textOf(page, '.verdict h2')).finally(() => page.close());
}
