import browser from 'webextension-polyfill';
import { createQueue } from '../async/queue';
import { isConfidence } from '../engine/monitor/types';
import { type TextKey, t } from '../i18n/text';
import { announceChange } from '../messaging/changes';
import { currentSettings } from '../settings/current';
import { currentStatus, type State, type Status } from './status';

export const STALE_BADGE_ALARM = 'stale-badge';

const GREY = '#5b6472';
const RED = '#b3261e';

/** Each has a mark of its own, so that colour is never the only sign. */
const BADGES: Record<State, { text: string; color: string; title: TextKey }> = {
  'needs-consent': { text: '1', color: GREY, title: 'badgeSetUp' },
  declined: { text: 'off', color: GREY, title: 'badgeOff' },
  learning: { text: '', color: '#2456b3', title: 'badgeLearning' },
  'not-enough-typing': { text: '…', color: GREY, title: 'badgeNotEnough' },
  'cannot-verify': { text: '–', color: GREY, title: 'badgeCannotVerify' },
  high: { text: '✓', color: '#1b7444', title: 'badgeHigh' },
  medium: { text: '?', color: '#8a5a00', title: 'badgeMedium' },
  low: { text: '!', color: RED, title: 'badgeLow' },
  paused: { text: 'II', color: GREY, title: 'badgePaused' },
  locked: { text: 'lock', color: RED, title: 'badgeLocked' },
  error: { text: '×', color: RED, title: 'badgeError' },
};

async function badgeFor({ state, progress }: Status) {
  // Quiet alerts must not tip off whoever is at the keyboard.
  if (isConfidence(state) && (await currentSettings()).quietAlerts)
    return { text: '', color: GREY, title: t('badgeQuiet') };
  const { text, color, title } = BADGES[state];
  const percent = Math.floor(progress * 100);
  return { text: state === 'learning' ? `${percent}%` : text, color, title: t(title, percent) };
}

const inOrder = createQueue();
let shown: { status?: string; badge?: string } = {};

/** Brings the toolbar badge and any open page up to date, and does nothing where nothing changed. */
export function showStatus(): Promise<void> {
  return inOrder(async () => {
    const status = await currentStatus();
    const badge = await badgeFor(status);
    const before = shown;
    shown = { status: JSON.stringify(status), badge: JSON.stringify(badge) };
    if (shown.status !== before.status) announceChange();
    if (shown.badge === before.badge) return;
    await Promise.all([
      browser.action.setBadgeText({ text: badge.text }),
      browser.action.setBadgeBackgroundColor({ color: badge.color }),
      browser.action.setTitle({ title: badge.title }),
    ]);
  });
}

let staleCheckSetAt = -Infinity;

/** High confidence goes stale after 15 minutes without typing, when nothing else would wake the worker. */
export async function scheduleStaleCheck(): Promise<void> {
  if (performance.now() - staleCheckSetAt < 20_000) return;
  staleCheckSetAt = performance.now();
  await browser.alarms.create(STALE_BADGE_ALARM, { delayInMinutes: 15.5 });
}
