import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { SIMULATED_OWNER, simulateTyping } from '../../src/engine/simulation/simulated-typist';
import { damage } from '../support/disk-faults';
import {
  browser,
  freshInstall,
  inSession,
  killWorker,
  restartBrowser,
  stored,
} from '../support/fake-browser';
import { ask, PASSWORD, setUp, type, wakeWorker } from '../support/fake-worker';

const MINUTE = 60_000;
const isLocked = async () => (await ask('lockState')).locked;

async function causes(): Promise<string[]> {
  await ask('unlockWithPassword', { password: PASSWORD });
  return (await ask('history')).flatMap((entry) => (entry.type === 'locked' ? entry.cause : []));
}

beforeEach(freshInstall);
afterEach(() => vi.useRealTimers());

describe('locks for absence', () => {
  const triggers = {
    startup: () => browser.runtime.onStartup.fire(),
    idle: () => browser.idle.onStateChanged.fire('idle'),
    system: () => browser.idle.onStateChanged.fire('locked'),
  };

  it.each([
    ['startup', { lockAtStartup: true }],
    ['idle', { idleLockMinutes: 5 }],
    ['system', { lockWithSystem: true }],
  ])('%s comes only with its own setting', async (cause, settings) => {
    await ask('setPassword', { password: PASSWORD });
    await triggers[cause]();
    await ask('changeSettings', settings);
    for (const [other, trigger] of Object.entries(triggers)) if (other !== cause) await trigger();
    expect(await isLocked()).toBe(false);
    killWorker();
    await wakeWorker();
    await triggers[cause]();
    expect(await causes()).toEqual([cause]);
  });

  it('applies the idle lock that policy sets for someone who withdraws', async () => {
    stored.managed = { idleLockWithoutConsentMinutes: 3 };
    await setUp();
    await triggers.idle();
    expect(await isLocked()).toBe(false);
    await ask('withdrawConsent');
    expect(browser.idle.setDetectionInterval).toHaveBeenLastCalledWith(180);
    await triggers.idle();
    expect(await causes()).toEqual(['idle']);
  });
});

describe('a protected site', () => {
  async function visit(url: string, { active = true, frameId = 0 } = {}): Promise<boolean> {
    browser.tabs.get.mockResolvedValue({ id: 7, active, url });
    await browser.webNavigation.onBeforeNavigate.fire({ tabId: 7, frameId, url });
    return isLocked();
  }

  beforeEach(() => setUp({ protectedSites: ['bank.example'] }));

  it('opens for 15 minutes after an unlock, and then asks for another', async () => {
    vi.setSystemTime(Date.now() + 14 * MINUTE);
    expect(await visit('https://bank.example/')).toBe(false);
    vi.setSystemTime(Date.now() + 60 * MINUTE);
    expect(await visit('https://notbank.example/')).toBe(false);
    expect(await visit('https://bank.example/', { frameId: 3 })).toBe(false);
    expect(await visit('https://bank.example/', { active: false })).toBe(false);
    expect(await visit('view-source:https://www.BANK.example./')).toBe(true);
    expect(await causes()).toEqual(['protected-site']);
  });

  it.each([
    ['the browser starts', () => browser.runtime.onStartup.fire()],
    ['the event page returns', () => browser.alarms.onAlarm.fire({ name: 'return-after-suspension' })],
  ])('asks when %s with it in front', async (_, start) => {
    restartBrowser();
    const tab = { id: 7, active: true, url: 'https://bank.example/' };
    browser.tabs.query.mockResolvedValue([tab]);
    browser.tabs.get.mockResolvedValue(tab);
    await wakeWorker();
    await start();
    expect(await causes()).toEqual(['protected-site']);
  });

  it('opens while confidence is high, and asks when its tab comes to the front later', async () => {
    vi.setSystemTime(Date.now() + 20 * MINUTE);
    await type(simulateTyping(SIMULATED_OWNER, 150, 1));
    expect(await visit('https://bank.example/')).toBe(false);
    vi.setSystemTime(Date.now() + 120 * MINUTE);
    await browser.tabs.onActivated.fire({ tabId: 7 });
    expect(await isLocked()).toBe(true);
  });
});

describe('a lock', () => {
  beforeEach(() => ask('setPassword', { password: PASSWORD }));

  it('is recorded once, however often it is asked for or taken up again', async () => {
    await Promise.all([ask('lockNow'), ask('lockNow'), browser.commands.onCommand.fire('lock-now')]);
    killWorker();
    await ask('lockNow');
    restartBrowser();
    await ask('lockNow');
    expect(await causes()).toEqual(['manual']);
  });

  it('is finished and recorded once by the next worker, if this one dies while covering', async () => {
    browser.tabs.query.mockResolvedValue([{ id: 7, windowId: 1, index: 0, active: true }]);
    await new Promise<void>((died) => {
      browser.scripting.insertCSS.mockImplementation(async () => {
        killWorker();
        died();
      });
      void ask('lockNow');
    });
    await expect.poll(isLocked).toBe(true);
    expect(await causes()).toEqual(['manual']);
  });

  it('opens if the disk has lost every way to unlock', async () => {
    await ask('lockNow');
    await damage('unlock-secrets');
    await damage('unlock-secrets:spare');
    killWorker();
    await expect.poll(isLocked).toBe(false);
    await expect.poll(() => inSession('lock-scene')).toBe(null);
  });
});
