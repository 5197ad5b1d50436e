import type { Page } from 'puppeteer-core';
import { beforeAll, expect, it } from 'vitest';
import welcome from '../../../src/_locales/en/welcome.json';
import { askFrom } from '../../../src/driver/ask';
import { action, fill, isShown, press, waitUntilShown } from '../../../src/driver/controls';
import { choosePassword, readPopup } from '../../../src/driver/pages';
import {
  SIMULATED_OWNER,
  SIMULATED_STRANGER,
  simulateText,
  simulateTyping,
} from '../../../src/engine/simulation/simulated-typist';
import { PAGES } from '../../../src/ui/shared/paths';
import { describeBrowsers, useSession } from '../support/browsers';
import { PASSWORD } from '../support/owner';
import { sendEnrolment } from './shortcuts';
import { confirmIdentity, expectAccessible, expectCount, expectText, playUntil } from './support';

const PARAGRAPHS = welcome.testText.split('\n');

/** Notes in `marks`, for each key but Shift that the page sends to the worker, whether it is mistyped. */
const OVERHEAR_MARKS = `{
  window.marks = '';
  const { runtime } = globalThis.browser ?? chrome;
  const send = runtime.sendMessage;
  runtime.sendMessage = (message, ...rest) => {
    for (const key of message.input?.keys ?? []) if (!key.code.startsWith('Shift')) marks += Number(key.mistyped);
    return send(message, ...rest);
  };
  undefined;
}`;

// One new user's way through, so each case starts where the last ended.
describeBrowsers('onboarding', (name) => {
  const session = useSession(name);
  let page: Page;
  const owner = async () => (await askFrom(page, 'people'))[0];
  const expectFocusOn = (selector: string) =>
    expect
      .poll(() => page.evaluate((selector) => document.activeElement!.matches(selector), selector))
      .toBe(true);

  async function comeBack(): Promise<void> {
    await page.close();
    page = await session().open(PAGES.welcome);
    await confirmIdentity(page);
  }

  beforeAll(async () => {
    page = await session().open(PAGES.welcome);
  });

  it('says what is recorded, and stays off for someone who declines', async () => {
    await expectText(page, '[data-step=consent]').toContain('What it never records');
    await press(page, action('decline'));
    await expectText(page, '.notice').toContain('StillYou is off');
    await expectAccessible(session(), page);
    expect(await readPopup(session())).toBe('Turned off');
  });

  it('takes consent from the keyboard, then a password, and shows a recovery code', async () => {
    await page.bringToFront();
    await page.focus('h1');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await choosePassword(page, PASSWORD);
    await expectText(page, '.recovery-code').toMatch(/(\w{4}-){4}\w{4}/);
    await expectAccessible(session(), page);
    await press(page, action('finish-unlock-setup'));
    await expectFocusOn('[data-step=enrolment] h1');
    await expectAccessible(session(), page);
  });

  it('can learn from everyday typing instead, and then does not claim to protect', async () => {
    await press(page, action('everyday'));
    await press(page, action('save-response'));
    await expectText(page, 'h1').toBe('StillYou is learning');
    await expectText(page, '.notice').toContain('Private windows are not covered');
  });

  it('follows the typing test word by word, and learns from it', async () => {
    await comeBack();
    await press(page, action('typing-test'));
    await expectFocusOn('textarea');
    await page.evaluate(OVERHEAR_MARKS);
    await session().play(page, simulateText(SIMULATED_OWNER, 'The fery left '));
    await expectText(page, '[data-word=wrong]').toBe('ferry');
    await expectText(page, '[data-word=current]').toBe('the');
    await expect.poll(() => page.evaluate('marks')).toBe('00001111100000');
    await expectAccessible(session(), page);

    await page.$eval('textarea', (box, text) => (box.value = text), PARAGRAPHS[0].slice(0, -'year.'.length));
    await session().play(page, simulateText(SIMULATED_OWNER, 'year. '));
    await expectText(page, '.set-text').toContain(PARAGRAPHS[1]);
    expect(await page.$eval('textarea', (box) => box.value)).toBe('');
  });

  it('keeps its progress when it is left, and carries on to the end', async () => {
    await expect.poll(async () => (await owner()).progress).toBeGreaterThan(0);
    await comeBack();
    await expectText(page, action('typing-test')).toContain('Carry on');
    await press(page, action('own-words'));
    await expectFocusOn('textarea');
    await sendEnrolment(page, SIMULATED_OWNER);
    await session().play(page, simulateText(SIMULATED_OWNER, 'so'));
    await expectText(page, action('finish-enrolment')).toBe('Continue');
    await press(page, action('finish-enrolment'));
  });

  it('asks whether to lock or only alert', async () => {
    await press(page, '[name=response][value=lock]');
    await expectAccessible(session(), page);
    await press(page, action('save-response'));
    await expectText(page, 'h1').toBe('You are protected');
    expect((await askFrom(page, 'settings')).values.response).toBe('lock');

    await confirmIdentity(page);
    await askFrom(page, 'changeSettings', { response: 'watch' });
    await expectText(page, 'h1').toBe('StillYou is keeping a record');
    await askFrom(page, 'turnOnLocking');
  });

  it('moves the meter for a stranger in the practice box, and neither locks nor learns', async () => {
    const before = await owner();
    await confirmIdentity(page);
    await press(page, 'textarea');
    await playUntil(session(), page, simulateTyping(SIMULATED_STRANGER, 200), () =>
      isShown(page, '.verdict[data-state=low]'),
    );
    await expectAccessible(session(), page);
    expect((await askFrom(page, 'lockState')).locked).toBe(false);
    expect(await owner()).toEqual(before);

    await press(page, action('restart-practice'));
    await waitUntilShown(page, '.verdict[data-state=not-enough-typing]');
  });

  it('after a break, asks who is there only when told to, so that no typing lands in the password field', async () => {
    // Forgets the open test and the recent unlock, as two idle minutes would.
    await page.evaluate('chrome.storage.session.clear()');
    await session().killWorker();
    await press(page, 'textarea');
    await session().play(page, simulateText(SIMULATED_STRANGER, 'hi'));
    await waitUntilShown(page, action('carry-on'));
    await expectFocusOn('textarea');
    await press(page, action('carry-on'));
    await fill(page, 'dialog [name=password]', `${PASSWORD}\n`);
    await expectCount(page, `dialog, ${action('carry-on')}`).toBe(0);
  });
});
