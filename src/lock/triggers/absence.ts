import browser, { type Idle } from 'webextension-polyfill';
import { currentSettings, settingsChanged } from '../../settings/current';
import { consentChanged, hasConsent } from '../../watch/consent';
import { lock } from '../lock';
import { optionalListeners } from './optional-listeners';

/** The shortest idle time that applies, or null if none does. */
async function idleMinutes(): Promise<number | null> {
  const { idleLockMinutes, idleLockWithoutConsentMinutes } = await currentSettings();
  const unwatched = idleLockWithoutConsentMinutes > 0 && !(await hasConsent());
  const limits = [idleLockMinutes, unwatched ? idleLockWithoutConsentMinutes : 0].filter(Boolean);
  return limits.length > 0 ? Math.min(...limits) : null;
}

async function onIdleState(state: Idle.IdleState | 'locked'): Promise<void> {
  if (state === 'locked' && (await currentSettings()).lockWithSystem) await lock('system');
  if (state === 'idle' && (await idleMinutes()) !== null) await lock('idle');
}

async function onStartup(): Promise<void> {
  if ((await currentSettings()).lockAtStartup) await lock('startup');
}

/** Locks when the owner may have been away: at the browser's start, on idle, and with the system. */
export function startAbsenceLocks(): void {
  const setListening = optionalListeners('absence', (change) =>
    browser.idle.onStateChanged[change](onIdleState),
  );

  async function followSettings(): Promise<void> {
    const minutes = await idleMinutes();
    if (minutes !== null) browser.idle.setDetectionInterval(minutes * 60);
    setListening(minutes !== null || (await currentSettings()).lockWithSystem);
  }

  browser.runtime.onStartup.addListener(onStartup);
  settingsChanged.listen(followSettings);
  consentChanged.listen(followSettings);
  followSettings().catch(console.error);
}
