import browser from 'webextension-polyfill';
import { injectIntoOpenTabs } from '../capture/inject';
import { saveUnsaved } from '../storage/disk';
import { setFault } from '../storage/faults';
import { sessionValue } from '../storage/session';
import { publishSwitch } from '../watch/capture-switch';
import { consentState, resumeWithdrawal } from '../watch/consent';
import { showStatus } from './badge';
import { applyRetention } from './housekeeping';

const started = sessionValue('started', false);

async function checkSiteAccess(): Promise<void> {
  const granted = await browser.permissions.contains({ origins: ['<all_urls>'] });
  await setFault('no-site-access', !granted);
}

/** Runs once after an install, an update, a browser start, or being enabled again, which has no event. */
async function startOnce(): Promise<void> {
  if (await started.get()) return;
  await injectIntoOpenTabs();
  await publishSwitch();
  await resumeWithdrawal();
  await Promise.all([checkSiteAccess(), showStatus(), applyRetention()]);
  await started.set(true);
}

async function welcome(): Promise<void> {
  if ((await consentState()) !== 'not-asked') return;
  await browser.tabs.create({ url: browser.runtime.getURL('src/ui/welcome/index.html') });
}

export function startLifecycle(): void {
  browser.runtime.onInstalled.addListener(({ reason }) => {
    if (reason === 'install') void welcome();
  });
  // Listening is what makes the browser start the worker at all.
  browser.runtime.onStartup.addListener(() => undefined);
  browser.permissions.onAdded.addListener(checkSiteAccess);
  browser.permissions.onRemoved.addListener(checkSiteAccess);
  void startOnce();
  void saveUnsaved();
}
