import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { alarms, browser, freshInstall, killWorker, restartBrowser } from '../support/fake-browser';
import { ask, PASSWORD } from '../support/fake-worker';

const MINUTE = 60_000;
const moveClock = (ms: number) => vi.setSystemTime(Date.now() + ms);
const isVerified = () =>
  ask('confirmIdentity').then(
    () => true,
    () => false,
  );

/** A new request fails here until someone decides, on purpose, who may send it. */
const ACCESS = {
  content: 'isLocked keys',
  page: `helpDeskChallenge lockNow lockState passkeyChallenge recentVerdicts status unlockWithCompany
    unlockWithHelpDesk unlockWithPasskey unlockWithPassword unlockWithRecoveryCode`,
  unlocked: `answerLockingOffer companySetup disownTyping enrolKeys finishEnrolment history insights
    lastLock leaveLockPage lockingOffer people practiseKeys receivers resume settings testReceiver trend
    turnOnLocking unlockSetup`,
  verified: `addPasskey addPerson addReceiver backUp bindCompanyAccount changeSettings claimTyping clearHistory
    confirmIdentity dismissLostRecord exportHistory giveConsent newRecoveryCode pause removeKeyboard
    removePasskey removePerson removeReceiver renamePerson restore retrain setPassword setPhrase
    startEnrolment startPractice undoClaim whatIsStored withdrawConsent`,
};
const typesWith = (access: keyof typeof ACCESS) => ACCESS[access].split(/\s+/);

beforeEach(freshInstall);
afterEach(() => vi.useRealTimers());

it('pins who may send each request', async () => {
  const { requests } = await import('../../src/background/requests');
  const pinned = Object.keys(ACCESS).flatMap((access) => typesWith(access).map((type) => [type, access]));
  const actual = Object.entries(requests).map(([type, { access }]) => [type, access]);
  expect(Object.fromEntries(actual)).toEqual(Object.fromEntries(pinned));
});

it('asks for nothing, and never locks, until there is a way to unlock', async () => {
  expect(await isVerified()).toBe(true);
  await expect(ask('lockNow')).rejects.toThrow('errorNoPassword');
  await expect(ask('newRecoveryCode')).rejects.toThrow('errorNoPassword');
  await browser.commands.onCommand.fire('lock-now');
  expect(await ask('lockState')).toMatchObject({ locked: false, canUnlock: false });
});

describe('with a password', () => {
  beforeEach(() => ask('setPassword', { password: PASSWORD }));

  it('refuses whatever weakens protection after two minutes, and all but unlocking while locked', async () => {
    moveClock(2 * MINUTE);
    for (const type of typesWith('verified')) await expect(ask(type), type).rejects.toThrow('errorVerify');
    await ask('unlockWithPassword', { password: PASSWORD });
    expect(await isVerified()).toBe(true);
    await ask('lockNow');
    for (const type of [...typesWith('verified'), ...typesWith('unlocked')]) {
      await expect(ask(type), type).rejects.toThrow('errorLocked');
    }
  });

  it('does not lengthen the two minutes for a change of password', async () => {
    moveClock(1.5 * MINUTE);
    await ask('setPassword', { password: 'another long password' });
    moveClock(MINUTE);
    expect(await isVerified()).toBe(false);
  });

  it('keeps the two minutes when the worker dies, but not when the browser restarts', async () => {
    killWorker();
    expect(await isVerified()).toBe(true);
    restartBrowser();
    expect(await isVerified()).toBe(false);
  });

  it('is not reopened by setting the clock back to the time of the unlock', async () => {
    moveClock(2 * MINUTE);
    await browser.alarms.onAlarm.fire(alarms.get('just-unlocked'));
    moveClock(-2 * MINUTE);
    expect(await isVerified()).toBe(false);
  });

  it('is not stretched by setting the clock back further', async () => {
    moveClock(-60 * MINUTE);
    expect(await isVerified()).toBe(false);
  });
});
