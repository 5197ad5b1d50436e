import { mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'puppeteer-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { action, press } from '../../../src/driver/controls';
import { waitFor } from '../../../src/driver/wait';
import { SIMULATED_STRANGER, simulateTyping } from '../../../src/engine/simulation/simulated-typist';
import { playUntil } from '../pages/support';
import { ask, extensionPage } from '../support/ask';
import { describeBrowsers, useSession } from '../support/browsers';
import { outwaitBatch } from '../support/edges';
import { setUpOwner } from '../support/owner';
import {
  api,
  isCovered,
  isLocked,
  leave,
  lockNow,
  lockPage,
  setPassword,
  submitPassword,
  tabsOf,
  textOf,
  unlock,
} from './support/locking';
import { useSite } from './support/site';

/** What a call needs of the browser: live media that keeps playing, and a connection that stays open. */
async function startCall() {
  const audio = new AudioContext();
  const [tone, line] = [new OscillatorNode(audio), new MediaStreamAudioDestinationNode(audio)];
  tone.connect(line);
  tone.start();
  const player = document.body.appendChild(
    Object.assign(new Audio(), { srcObject: line.stream, controls: true }),
  );
  void player.play();
  window.heard = fetch('/call').then((answer) => answer.text());
}

function sendForm(action: string) {
  document.body.insertAdjacentHTML(
    'beforeend',
    `<form method=post action=${action}><input name=note value=hello></form>`,
  );
  setTimeout(() => document.forms[0].submit());
}

const pathOf = (page: Page) => page.evaluate(() => location.pathname).catch(() => undefined);

const site = useSite();

describeBrowsers('a lock loses nothing', (name) => {
  const downloads = join(tmpdir(), `stillyou-downloads-${crypto.randomUUID()}`);
  const session = useSession(name, {
    customise: (options) => ({
      ...options,
      downloadBehavior: name === 'chrome' ? { policy: 'allow', downloadPath: downloads } : undefined,
      extraPrefsFirefox: {
        ...options.extraPrefsFirefox,
        'browser.download.folderList': 2,
        'browser.download.dir': downloads,
      },
    }),
  });
  const requestsTo = (path: string) => site.requests.filter((request) => request.split(' ')[1] === path);
  const stoppedLoads = async () =>
    (await extensionPage(session())).evaluate(async () =>
      Object.values(JSON.parse((await chrome.storage.session.get())['lock-scene']).stoppedLoads),
    );

  beforeAll(() => {
    site.requests.length = 0;
    site.unfinished.clear();
    mkdirSync(downloads, { recursive: true });
    return setPassword(session());
  });
  afterAll(() => rmSync(downloads, { recursive: true, force: true }));

  it('keeps tabs, order, pinning, scroll, history, text, selection and the document itself', async () => {
    const pinned = await session().open(site.url('/pinned'));
    await api(session(), 'tabs.update', (await tabsOf(session(), { active: true }))[0].id, { pinned: true });
    const page = await session().open(site.url('/first'));
    await page.goto(site.url('/second'));
    await page.type('textarea', 'half a sentence');
    await page.$eval('textarea', (field) => field.setSelectionRange(5, 6));
    await page.evaluate(() => scrollTo(0, 900));
    const look = async () => ({
      tabs: await tabsOf(session()),
      page: await page.$eval('textarea', (field) => ({
        text: [field.value, field.selectionStart, field.selectionEnd, document.activeElement === field],
        place: [scrollY, history.length],
        markup: document.documentElement.outerHTML,
      })),
    });
    const before = await look();

    await lockNow(session());
    await expect.poll(() => Promise.all([page, pinned].map(isCovered))).toEqual([true, true]);
    await unlock(session());

    await expect.poll(look).toEqual(before);
    expect(await Promise.all([page, pinned].map(isCovered))).toEqual([false, false]);
    expect(requestsTo('/second')).toHaveLength(1);
  });

  it('takes no input in a frame of another site, and gives it the focus back', async () => {
    const page = await session().open(site.url('/outer'));
    await page.evaluate(
      (src) => document.body.append(Object.assign(document.createElement('iframe'), { src })),
      site.url('/inner', 'localhost'),
    );
    const frame = await page.waitForFrame((one) => one.url().endsWith('/inner'));
    await frame.waitForSelector('textarea');
    await frame.type('textarea', 'before');

    await lockNow(session());
    await expect.poll(() => isCovered(page)).toBe(true);
    await page.keyboard.type('during');
    await unlock(session());

    await expect.poll(() => isCovered(page)).toBe(false);
    await expect
      .poll(() => frame.evaluate(() => document.hasFocus() && document.activeElement!.tagName))
      .toBe('TEXTAREA');
    expect(await frame.$eval('textarea', (field) => field.value)).toBe('before');
  });

  it('lets a call, an upload and a download run on', async () => {
    const page = await session().open(site.url('/busy'));
    await page.click('textarea');
    await page.evaluate(startCall);
    await page.evaluate(() => {
      window.uploaded = fetch('/upload', { method: 'POST', body: 'x'.repeat(1e6) }).then((answer) =>
        answer.text(),
      );
      Object.assign(document.createElement('a'), { href: '/download', download: '' }).click();
    });
    await expect.poll(() => site.unfinished.size).toBe(3);

    await lockNow(session());
    await expect.poll(() => isCovered(page)).toBe(true);
    for (const response of site.unfinished.values()) response.end('done');

    expect(await page.evaluate('uploaded')).toBe('done');
    expect(await page.evaluate('heard')).toBe('done');
    expect(await page.$eval('audio', (player) => player.paused)).toBe(false);
    await expect
      .poll(() => readdirSync(downloads).map((file) => statSync(join(downloads, file)).size))
      .toEqual([4100]);
    await unlock(session());
  });

  it('sends a form once, under the cover, and resumes the loads that it stopped', async () => {
    const [form, redirected, link] = [
      await session().open(site.url('/form')),
      await session().open(site.url('/form')),
      await session().open(site.url('/link')),
    ];
    await lockNow(session());
    await form.evaluate(sendForm, '/send');
    await redirected.evaluate(sendForm, '/send-and-redirect');
    await link.evaluate(() => void setTimeout(() => location.assign('/linked?page=2#part')));

    await expect.poll(() => pathOf(form)).toBe('/send');
    await expect.poll(() => isCovered(form)).toBe(true);
    await expect.poll(stoppedLoads).toHaveLength(2);
    expect(requestsTo('/linked?page=2')).toEqual([]);
    await unlock(session());

    await expect
      .poll(() => link.evaluate(() => location.href).catch(() => ''))
      .toBe(site.url('/linked?page=2#part'));
    await expect.poll(() => pathOf(redirected)).toBe('/sent');
    await expect.poll(() => isCovered(form)).toBe(false);
    expect(['/send', '/send-and-redirect'].flatMap(requestsTo)).toEqual([
      'POST /send note=hello',
      'POST /send-and-redirect note=hello',
    ]);
  });

  // Firefox takes keys in real time, which would add ten seconds.
  it.runIf(name === 'chrome')('sends a form once when the very key that sends it locks', async () => {
    await setUpOwner(session());
    const page = await session().open(site.url('/letter'));
    await page.evaluate(() => {
      document.body.innerHTML = '<form method=post action=/upload><input name=note></form>';
    });
    await page.focus('input');
    // Once confidence is low, turning locking on makes the next key the one that locks.
    const isLow = async () => (await ask(session(), 'status')).state === 'low';
    await playUntil(session(), page, simulateTyping(SIMULATED_STRANGER, 100), isLow);
    await outwaitBatch(page);
    expect(await isLow()).toBe(true);
    const note = await page.$eval('input', (field) => field.value);
    await ask(session(), 'turnOnLocking');
    expect(await isLocked(session())).toBe(false);

    site.unfinished.clear();
    site.requests.length = 0;
    await session().play(page, [{ code: 'Enter', down: 0, up: 60 }]);
    await lockPage(session());
    const answer = await waitFor('the form', () => site.unfinished.get('/upload'));
    answer.writeHead(303, { location: '/thanks' }).end();
    await expect.poll(stoppedLoads).toEqual([site.url('/thanks')]);
    const lock = await lockPage(session());
    await submitPassword(lock);
    await press(lock, action('disown'));
    await leave(session(), lock);

    await expect.poll(() => pathOf(page)).toBe('/thanks');
    expect(requestsTo('/upload')).toEqual([
      `POST /upload ${String(new URLSearchParams({ note })).slice(0, 50)}`,
    ]);
  });

  it('leaves pages usable when the extension is removed while locked', async () => {
    const page = await session().open(site.url('/left-behind'));
    await page.type('textarea', 'before');
    await lockNow(session());
    await expect.poll(() => isCovered(page)).toBe(true);

    await session().browser.uninstallExtension(
      await (await extensionPage(session())).evaluate('chrome.runtime.id'),
    );

    await page.bringToFront();
    await expect.poll(() => isCovered(page)).toBe(false);
    await page.click('textarea');
    await page.keyboard.type(' and after');
    expect(await textOf(page)).toBe('before and after');
    await page.goto(site.url('/onwards'));
    expect(requestsTo('/onwards')).toHaveLength(1);
  });
});
