import type { Page } from 'puppeteer-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { askFrom } from '../../../src/driver/ask';
import { action, fill, isShown, press, textOf, waitUntilShown } from '../../../src/driver/controls';
import type { Session } from '../../../src/driver/session';
import { waitFor } from '../../../src/driver/wait';
import {
  SIMULATED_OWNER,
  SIMULATED_STRANGER,
  simulateTyping,
} from '../../../src/engine/simulation/simulated-typist';
import { startReceiver, type TestReceiver } from '../../support/receiver';
import { CLIENT_ID, startSignInProvider } from '../../support/sign-in-provider';
import { describeBrowsers } from '../support/browsers';
import { openNotes, usePages } from '../support/pages';
import { canKeepPolicyPrivate, prepareRollout } from './managed-browser';

declare const chrome: any;

const NOTICE = 'Events go to <b>Security</b> & nowhere else.';
const LOCK_PAGE = 'ui/lock/index.html';

// One story, in order: each case starts where the last one ended.
describeBrowsers('a rollout by policy', (name) => {
  if (!canKeepPolicyPrivate() && process.env.CI !== 'true') {
    const reason = 'needs Linux mount namespaces (unshare) to keep its policy private';
    console.warn(`Skipping the rollout in ${name}: it ${reason}.`);
    return void it.skip(reason);
  }
  const server = usePages();
  let desk: Awaited<ReturnType<typeof prepareRollout>>;
  let provider: Awaited<ReturnType<typeof startSignInProvider>>;
  let receiver: TestReceiver;
  let session: Session;
  let settings: object;
  let welcome: Page;
  let settingsPage: Page;

  const ask = (type, input?) => askFrom(welcome, type, input) as Promise<any>;
  const isLocked = async () => (await ask('lockState')).locked;
  const events = (code: string) =>
    receiver.accepted.map(({ json }) => json.event).filter(({ metadata }) => metadata.event_code === code);

  const pageAt = (part: string) =>
    waitFor(part, async () => {
      for (const page of await session.browser.pages()) {
        const href = await page.evaluate(() => location.href).catch(() => '');
        if (href.includes(part)) return page;
      }
    });

  async function signInAs(account: string) {
    const form = await pageAt('/interaction/');
    await fill(form, '[name=account]', account);
    // The window closes before it can answer.
    form.click('button').catch(() => {});
    await waitFor('the window to close', () => form.isClosed());
  }

  beforeAll(async () => {
    desk = await prepareRollout(name);
    [receiver, provider] = await Promise.all([startReceiver(), startSignInProvider(desk.redirectUri)]);
    settings = {
      response: 'lock',
      allowPause: false,
      protectedSites: ['https://Pay.example.com/login'],
      organisation: 'Example Ltd',
      notice: NOTICE,
      label: 'Desk 4',
      idleLockWithoutConsentMinutes: 30,
      receivers: [
        { type: 'splunk-hec', url: `${receiver.url}/services/collector/event`, token: 'write-only' },
      ],
      companySignIn: { issuer: provider.issuer, clientId: CLIENT_ID, requiredAmr: ['pwd'] },
      helpDeskKey: desk.stillyou('help-desk', 'key', 'desk.pem'),
      recommended: { retentionDays: 30 },
    };
    desk.publish(settings);
    session = await desk.launch();
    welcome = await pageAt('ui/welcome/index.html');
  });

  afterAll(async () => {
    await desk?.close();
    receiver?.close();
    provider?.close();
  });

  it("installs by force, and shows the company's notice before any capture", async () => {
    expect(await welcome.evaluate(() => chrome.management.getSelf())).toMatchObject({ installType: 'admin' });
    await expect.poll(() => textOf(welcome, 'body')).toContain(NOTICE);
    expect(
      await welcome.evaluate(async () => (await chrome.storage.local.get()).capture?.enabled),
    ).toBeFalsy();
  });

  it('enforces its settings, and lets the user change what it only recommends', async () => {
    await ask('giveConsent');
    await ask('setPassword', { password: 'correct horse' });
    expect(await ask('settings')).toMatchObject({
      managed: true,
      problems: [],
      values: { response: 'lock', protectedSites: ['pay.example.com'], retentionDays: 30 },
    });
    await expect(ask('changeSettings', { response: 'watch' })).rejects.toThrow('errorManaged');
    await expect(ask('pause', { minutes: 5 })).rejects.toThrow('errorManaged');
    await ask('changeSettings', { retentionDays: 7 });
    expect((await ask('settings')).values.retentionDays).toBe(7);
  });

  it('shows an enforced control disabled, with who manages it', async () => {
    settingsPage = await session.open('src/ui/settings/index.html');
    await waitUntilShown(settingsPage, '[name=response]:disabled');
    expect(await textOf(settingsPage, '[data-setting=response] .tag')).toContain('Example Ltd');
    expect(await isShown(settingsPage, '[name=retentionDays]:enabled')).toBe(true);
  });

  it('closes private windows', async () => {
    const opening = welcome.evaluate(() => chrome.windows.create({ incognito: true }));
    await expect(opening).rejects.toThrow(/incognito|private/i);
  });

  it('links the company account and enrols', async () => {
    await ask('startEnrolment', {});
    await ask('enrolKeys', { keys: simulateTyping(SIMULATED_OWNER, 1400) });
    await ask('finishEnrolment');
    await press(settingsPage, action('bind-company'));
    await signInAs('owner');
    await waitUntilShown(settingsPage, '[data-company-bound=true]');
    await expect.poll(() => events('enrolled')).toHaveLength(1);
  });

  it('locks on a takeover, and delivers the event once the receiver is back', async () => {
    const notes = await openNotes(session, server());
    receiver.answer = () => ({ status: 503 });
    const stop = new AbortController();
    const typing = session.play(notes, simulateTyping(SIMULATED_STRANGER, 200), { signal: stop.signal });
    await waitFor('the lock', isLocked);
    stop.abort();
    await typing;
    await waitFor('a refused delivery', () =>
      receiver.attempts.some(({ body }) => body.includes('"locked"')),
    );
    expect(events('locked')).toEqual([]);
    receiver.answer = () => ({ status: 200 });
    await waitFor('the event', () => events('locked').length);
    expect(events('locked')).toMatchObject([{ class_uid: 2004, device: { name: 'Desk 4' } }]);
  });

  it("unlocks by the owner's company sign-in, and not by a colleague's", async () => {
    const lockPage = await pageAt(LOCK_PAGE);
    await press(lockPage, '[data-method=company]');
    await signInAs('colleague');
    await expect.poll(() => textOf(lockPage, 'body')).toContain('does not unlock this browser');
    expect(await isLocked()).toBe(true);
    await press(lockPage, action('use-company'));
    await signInAs('owner');
    await expect.poll(isLocked).toBe(false);
    await lockPage.close();
  });

  it('lets the help desk in while the provider is down', async () => {
    provider.isDown = true;
    await ask('lockNow');
    const lockPage = await pageAt(LOCK_PAGE);
    await press(lockPage, '[data-method=company]');
    await expect.poll(() => textOf(lockPage, 'body')).toContain('is not working just now');
    await press(lockPage, '[data-method=help-desk]');
    const challenge = await waitFor('the challenge', () => textOf(lockPage, '[data-challenge]'));
    const response = desk.stillyou('help-desk', 'sign', challenge, '--key', 'desk.pem');
    for (const [field, text] of Object.entries({
      response,
      password: 'a new password',
      confirm: 'a new password',
    })) {
      await fill(lockPage, `[name=${field}]`, text);
    }
    await press(lockPage, '[type=submit]');
    await expect.poll(isLocked).toBe(false);
    await expect.poll(() => events('unlocked')).toHaveLength(2);
  });

  // Firefox reads policy only as it starts.
  it.runIf(name === 'chrome')(
    'follows a change at once, keeping the last good value of an invalid setting',
    async () => {
      desk.publish({ ...settings, sensitivity: 'strict' }, (text) => text.replace('"lock"', '"lokc"'));
      await waitFor('the event', () => events('policy_error').length);
      expect(JSON.stringify(events('policy_error'))).toContain('response');
      expect(await ask('settings')).toMatchObject({
        values: { response: 'lock', sensitivity: 'strict' },
        problems: [{ setting: 'response', instead: 'last-good' }],
      });
      await expect.poll(() => textOf(settingsPage, '#status .problems')).toContain('must be one of');
    },
  );

  it('reports a withdrawal of consent, erases the profile, and can still lock', async () => {
    await ask('unlockWithPassword', { password: 'a new password' });
    await ask('withdrawConsent');
    await expect.poll(() => events('consent_withdrawn')).toHaveLength(1);
    expect(await ask('people')).toMatchObject([{ keys: 0, keyboards: [] }]);
    expect(
      await welcome.evaluate(async () => (await chrome.storage.local.get()).capture?.enabled),
    ).toBeFalsy();
    expect(await ask('lockState')).toMatchObject({ canUnlock: true });
  });

  it('has sent no event twice', () => {
    const ids = receiver.accepted.map(({ json }) => json.event.metadata.uid);
    expect(new Set(ids).size).toBe(ids.length);
  });
});
