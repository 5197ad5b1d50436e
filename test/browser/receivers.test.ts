import type { Page } from 'puppeteer-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { action, fill, press, textOf, waitUntilShown } from '../../src/driver/controls';
import { lacksProgram, startNtfy } from '../support/real-receivers';
import { startReceiver, type TestReceiver } from '../support/receiver';
import { ask } from './support/ask';
import { describeBrowsers, useSession } from './support/browsers';

const password = 'a long enough password';

/** Firefox's permission prompt is outside the page, so it is answered with "allow" in advance. */
const allowingPrompts = (options) => ({
  ...options,
  extraPrefsFirefox: { ...options.extraPrefsFirefox, 'extensions.webextOptionalPermissionPrompts': false },
});

describeBrowsers('personal alerts', (name) => {
  const session = useSession(name, { customise: allowingPrompts });
  let receiver: TestReceiver;
  let page: Page;

  const pageText = () => textOf(page, 'body');

  async function add(type: string, url: string) {
    // On a slow machine the last confirmation may have run out.
    await ask(session(), 'unlockWithPassword', { password });
    await press(page, action('add-receiver'));
    await fill(page, 'dialog input[name=url]', url);
    await page.select('dialog select', type);
    await press(page, 'dialog button[type=submit]');
  }

  beforeAll(async () => {
    receiver = await startReceiver();
    await ask(session(), 'giveConsent');
    await ask(session(), 'setPassword', { password });
    page = await session().open('src/ui/settings/index.html');
  });
  afterAll(() => receiver.close());

  it('refuses an address that is not HTTPS', async () => {
    await add('webhook', 'http://example.invalid');
    await expect.poll(pageText).toContain('Give an address that starts with https://');
    await press(page, 'dialog .button.plain');
  });

  it.skipIf(lacksProgram('ntfy'))(
    'adds an ntfy topic, tests it and removes it',
    async ({ onTestFinished }) => {
      const ntfy = await startNtfy();
      onTestFinished(ntfy.close);
      await add('ntfy', `${ntfy.url}/phone`);
      await press(page, action('test-receiver'));
      await expect.poll(pageText).toContain('The receiver accepted the test.');
      expect(await ntfy.messages('phone')).toMatchObject([{ title: 'A test from StillYou' }]);
      await press(page, action('remove-receiver'));
      await expect.poll(pageText).not.toContain(ntfy.url);
    },
  );

  it('shows a failing receiver, and delivers its alert by itself after a restart', async () => {
    receiver.answer = () => ({ status: 503 });
    await add('webhook', receiver.url);
    await waitUntilShown(page, action('test-receiver'));
    for (let attempt = 0; attempt < 3; attempt++) {
      await expect(ask(session(), 'unlockWithPassword', { password: 'not the password' })).rejects.toThrow();
    }
    await expect.poll(pageText).toMatch(/Waiting to be sent: 1\..*This receiver is failing/);

    await session().restart();
    receiver.answer = () => ({ status: 200 });
    await expect.poll(() => receiver.accepted, { timeout: 90_000 }).toHaveLength(1);
    expect(receiver.accepted[0].json.type).toBe('stillyou.unlock_failed');
    expect(new Set(receiver.attempts.map(({ headers }) => headers['webhook-id'])).size).toBe(1);
  });
});
