import type { Page } from 'puppeteer-core';
import { expect, it } from 'vitest';
import { action, fill, isShown, press, textOf, waitUntilShown } from '../../../src/driver/controls';

import {
  SIMULATED_OWNER,
  SIMULATED_STRANGER,
  simulateText,
  simulateTyping,
} from '../../../src/engine/simulation/simulated-typist';
import { CONFIRM_PATH } from '../../../src/ui/shared/paths';
import { ask } from '../support/ask';
import { describeBrowsers, useSession } from '../support/browsers';
import { PASSWORD } from '../support/owner';
import { addAuthenticator, withVirtualAuthenticators } from './support/authenticator';
import {
  api,
  isLocked,
  leave,
  lockNow,
  lockPage,
  pageAt,
  shows,
  submitPassword,
  tabsOf,
  unlock,
} from './support/locking';
import { useSite } from './support/site';

const site = useSite();

async function choosePassword(page: Page): Promise<void> {
  await fill(page, '[name=password]', PASSWORD);
  await fill(page, '[name=confirm]', `${PASSWORD}\n`);
  await waitUntilShown(page, '.recovery-code');
}

describeBrowsers('unlocking', (name) => {
  const session = useSession(name, withVirtualAuthenticators);
  const history = async (type: string) =>
    (await ask(session(), 'history')).filter((entry) => entry.type === type);
  /** Stands in for waiting: these alarms end the two and the fifteen minutes after an unlock. */
  async function letTimePass(): Promise<void> {
    for (const alarm of ['recently-unlocked', 'just-unlocked'])
      await api(session(), 'alarms.create', alarm, { when: Date.now() + 100 });
    await expect.poll(() => ask(session(), 'confirmIdentity').catch(String)).toContain('errorVerify');
  }
  let settings: Page;
  let code: string;

  it('is set up with a password, which comes with a recovery code', async () => {
    await ask(session(), 'giveConsent');
    settings = await session().open('src/ui/settings/index.html');
    await press(settings, action('set-up'));
    await fill(settings, 'dialog [name=password]', 'password1234');
    await shows(settings, 'Weak');
    await choosePassword(settings);
    code = (await textOf(settings, '.recovery-code'))!;
    expect(code).toMatch(/^(\w{4}-){4}\w{4}$/);
  });

  it('hides a code that is being written down during a lock, and does not replace it', async () => {
    await lockNow(session());
    await expect.poll(() => isShown(settings, '.recovery-code')).toBe(false);
    await unlock(session());
    await waitUntilShown(settings, '.recovery-code');
    expect(await textOf(settings, '.recovery-code')).toBe(code);
    await press(settings, action('finish-unlock-setup'));
  });

  it('makes wrong passwords wait, while the recovery code leads to a new password and code', async () => {
    const page = await lockNow(session());
    await shows(page, 'Lost every way to unlock?');
    for (const guess of ['one', 'two', 'three']) {
      await submitPassword(page, guess);
      await waitUntilShown(page, '[role=alert]');
      await expect.poll(() => page.$eval('[name=password]', (field) => field.value)).toBe('');
    }
    await shows(page, 'You can try the password again in');

    await press(page, '[data-method=recovery-code]');
    await fill(page, '[name=code]', code);
    await choosePassword(page);
    expect(await textOf(page, '.recovery-code')).not.toBe(code);
    await press(page, action('finish-unlock-setup'));
    await shows(page, 'It was locked by hand on');
    await leave(session(), page);
    expect(await history('unlock-failed')).toHaveLength(3);
  });

  it('asks who it is before adding a passkey, and then unlocks with that', async () => {
    const carryTo = await addAuthenticator(session(), settings);
    await letTimePass();
    await press(settings, action('add-passkey'));
    await waitUntilShown(settings, 'dialog [name=password]');
    await submitPassword(settings);
    await waitUntilShown(settings, action('remove-passkey'));

    const page = await lockNow(session());
    await carryTo(page);
    await press(page, '[data-method=passkey]');
    await leave(session(), page);
    expect((await history('unlocked')).at(-1)).toMatchObject({ method: 'passkey' });
  });

  it("returns from the popup's confirmation page to the tab that it came from", async () => {
    await session().open(site.url('/origin'));
    const [origin] = await tabsOf(session(), { active: true });
    await api(session(), 'tabs.create', { url: CONFIRM_PATH, openerTabId: origin.id });
    const page = await pageAt(session(), CONFIRM_PATH);
    await submitPassword(page);
    await leave(session(), page);
    await expect.poll(() => tabsOf(session(), { active: true })).toEqual([origin]);
  });

  it('is asked for when a protected site is opened, even with the worker asleep', async () => {
    await ask(session(), 'changeSettings', { protectedSites: ['bank.localhost'] });
    await letTimePass();
    const tab = await session().open(site.url('/elsewhere'));
    await session().killWorker();
    await tab.evaluate(
      (url) => void setTimeout(() => location.assign(url)),
      site.url('/account', 'bank.localhost'),
    );
    const page = await lockPage(session());
    await submitPassword(page);
    await shows(page, 'because a protected site was opened');
    await leave(session(), page);
    await expect.poll(() => tab.title().catch(() => '')).toBe('/account');
    expect(await isLocked(session())).toBe(false);
  });

  it('is out of reach of a web page', async () => {
    await lockNow(session());
    const [tab] = (await session().browser.pages()).filter((page) => page.url().endsWith('/account'));
    const reach = await tab.evaluate(
      async (origin) => ({
        canMessage: Boolean(globalThis.chrome?.runtime ?? globalThis.browser?.runtime),
        canFetch: await fetch(`${origin}/src/ui/lock/index.html`).then(
          () => true,
          () => false,
        ),
      }),
      session().origin,
    );
    expect(reach).toEqual({ canMessage: false, canFetch: false });
    await unlock(session());
  });

  it('ignores the rest of an interrupted sentence, then asks "Was that you typing?"', async () => {
    await ask(session(), 'changeSettings', { response: 'lock' });
    await ask(session(), 'startEnrolment', {});
    await ask(session(), 'enrolKeys', { keys: simulateTyping(SIMULATED_OWNER, 1400) });
    await ask(session(), 'finishEnrolment');
    const failures = (await history('unlock-failed')).length;

    const tab = await session().open(site.url('/essay'));
    await tab.focus('textarea');
    const stop = new AbortController();
    const typing = session().play(tab, simulateTyping(SIMULATED_STRANGER, 150, 2), { signal: stop.signal });
    const page = await lockPage(session());
    stop.abort();
    await typing;

    await page.keyboard.type('and the rest of the sentence.\n');
    expect(await page.$eval('[name=password]', (field) => field.value)).toBe('');
    await page.keyboard.press('Tab');
    await page.keyboard.type(`${PASSWORD}\n`);
    await shows(page, 'because the typing did not look like yours');
    expect(await history('unlock-failed')).toHaveLength(failures);

    await press(page, action('claim'));
    await shows(page, 'will count that way of typing as yours');
    await press(page, action('undo-claim'));
    await shows(page, 'Undone');
    await leave(session(), page);
    expect(await history('that-was-me-undone')).toHaveLength(1);
  });

  // Eight samples would take a minute in Firefox, whose keys cannot be given their times.
  if (name !== 'chrome') return;

  it('can need the rhythm of a phrase too', async () => {
    await press(settings, action('enrol-phrase'));
    await waitUntilShown(settings, '[name=phrase]:focus');
    const phrase = (await textOf(settings, '.rhythm-phrase'))!;
    await settings.keyboard.type('thw');
    await shows(settings, 'That was a slip');
    for (let take = 0; take < 8; take++) {
      await shows(settings, `${take} of 8 done`);
      await waitUntilShown(settings, '[name=phrase]:focus');
      await session().play(settings, simulateText(SIMULATED_OWNER, phrase, take));
    }
    await waitUntilShown(settings, action('remove-phrase'));

    async function tryAs(typist): Promise<Page> {
      const page = await lockNow(session());
      await fill(page, '[name=password]', PASSWORD);
      await page.focus('[name=phrase]');
      await session().play(page, simulateText(typist, phrase, 20));
      await page.keyboard.press('Enter');
      return page;
    }
    await leave(session(), await tryAs(SIMULATED_OWNER));
    await shows(await tryAs(SIMULATED_STRANGER), 'That was not your usual rhythm');
    expect(await ask(session(), 'lockState')).toMatchObject({ locked: true, needsPhrase: false });
  });
});
