import type { Page } from 'puppeteer-core';
import { beforeAll, beforeEach, expect, it } from 'vitest';
import { askFrom } from '../../../src/driver/ask';
import { action, isShown, press, waitUntilShown } from '../../../src/driver/controls';
import { turnOnLocking } from '../../../src/driver/pages';
import type { Typing } from '../../../src/engine/keystroke';
import {
  SIMULATED_OWNER,
  SIMULATED_PARTNER,
  SIMULATED_STRANGER,
  type SimulatedTypist,
  simulateTyping,
} from '../../../src/engine/simulation/simulated-typist';
import { PAGES } from '../../../src/ui/shared/paths';
import { describeBrowsers, useSession } from '../support/browsers';
import { outwaitBatch } from '../support/edges';
import { PASSWORD } from '../support/owner';
import { openNotes, usePages } from '../support/pages';
import { DAY, plantRecords } from './past';
import { enrolAtOnce, setUpAtOnce } from './shortcuts';
import { confirmIdentity, expectAccessible, expectCount, expectText, playUntil } from './support';

describeBrowsers('the popup', (name) => {
  const session = useSession(name);
  const server = usePages();
  let popup: Page;
  let notes: Page;
  const settings = async () => (await askFrom(popup, 'settings')).values;
  const expectHeadline = (text: string) => expectText(popup, '.verdict h2').toBe(text);

  /** The popup is in a tab here, so it is loaded afresh behind the page that it should be about. */
  async function openOver(page: Page): Promise<void> {
    await page.bringToFront();
    await popup.evaluate(() => {
      document.body.replaceChildren();
      setTimeout(() => location.reload());
    });
    await waitUntilShown(popup, '.verdict');
  }

  async function typeUntil(typist: SimulatedTypist, state: string): Promise<void> {
    await press(notes, 'textarea');
    await playUntil(session(), notes, simulateTyping(typist, 200, 7), () =>
      isShown(popup, `[data-state=${state}]`),
    );
  }

  beforeAll(async () => {
    notes = await openNotes(session(), server());
    popup = await session().open(PAGES.popup);
    await waitUntilShown(popup, '[data-state=needs-consent]');
    await setUpAtOnce(popup, PASSWORD);
  });
  beforeEach(() => confirmIdentity(popup));

  it('follows learning, without being opened again', async () => {
    await expectHeadline('Learning your rhythm');
    await expectAccessible(session(), popup);
    await enrolAtOnce(popup, SIMULATED_OWNER);
    await expectHeadline('Not enough typing');
  });

  it('says who is typing on a shared computer, with the trend and the two tests', async () => {
    const { personId } = await askFrom(popup, 'addPerson', { name: '<b>Sam</b>' });
    await enrolAtOnce(popup, SIMULATED_PARTNER, personId);
    await typeUntil(SIMULATED_PARTNER, 'high');
    await expectText(popup, '.verdict p').toBe('<b>Sam</b> is typing.');
    await expectText(popup, '.paper-tests').toMatch(/Letter pairs\d+% match(Pass|Fail)Average pace/);
    await expectCount(popup, '.trend [data-empty=false]').toBeGreaterThan(0);
    await confirmIdentity(popup);
    await askFrom(popup, 'removePerson', { personId });
  });

  it('gives a reason for low confidence, and takes "that was me"', async () => {
    await typeUntil(SIMULATED_STRANGER, 'low');
    await expectText(popup, '.verdict p').toMatch(/much \w+ than usual/);
    await popup.bringToFront();
    await waitUntilShown(popup, action('claim'));
    await expectAccessible(session(), popup);
    await press(popup, action('claim'));
    await expect
      .poll(async () => (await askFrom(popup, 'history')).find(({ claimed }) => claimed)?.type)
      .toBe('low-confidence');
    await expectCount(popup, '[data-state=low]').toBe(0);
    await expectText(popup, '.card .notice').toContain('will count that way of typing as yours');
    await press(popup, action('undo-claim'));
    await expectText(popup, '.card .notice').toContain('does not count as yours');
    expect((await askFrom(popup, 'people'))[0].keyboards).toHaveLength(1);
  });

  // Only Chrome takes keys with the times that they are given.
  it.runIf(name === 'chrome')(
    'shows medium confidence as the typing drifts, and when it cannot verify',
    async () => {
      await press(notes, 'textarea');
      const stateAfter = async (typing: Typing) => {
        await session().play(notes, typing);
        await outwaitBatch(notes);
        return (await askFrom(popup, 'status')).state;
      };
      let state = await stateAfter(simulateTyping(SIMULATED_OWNER, 100, 3));
      for (let drift = 30; state === 'high' && drift < 100; drift += 3) {
        state = await stateAfter(
          simulateTyping({ ...SIMULATED_OWNER, holdMs: SIMULATED_OWNER.holdMs + drift }, 10, drift),
        );
      }
      await expectHeadline('Medium confidence');
      await expectAccessible(session(), popup);

      await press(notes, 'textarea');
      await session().play(
        notes,
        simulateTyping(SIMULATED_OWNER, 40).map((key) => ({ ...key, up: key.down })),
      );
      await expectHeadline('Cannot verify this typing');
      await typeUntil(SIMULATED_OWNER, 'high');
    },
  );

  it('pauses for a while, and resumes', async () => {
    await press(popup, action('pause'));
    await press(popup, '[name=minutes][value="60"]');
    await expectAccessible(session(), popup);
    await press(popup, 'dialog [type=submit]');
    await expectHeadline('Paused');
    expect(((await askFrom(popup, 'status')).pausedUntil! - Date.now()) / 60_000).toBeCloseTo(60, -1);
    await press(popup, action('resume'));
    await waitUntilShown(popup, action('pause'));
  });

  it('excludes the site that it is over, and says where it cannot run', async () => {
    await openOver(notes);
    await press(popup, '[name=excluded]');
    await expectHeadline('Excluded on this site');
    expect((await settings()).excludedSites).toEqual(['127.0.0.1']);
    await press(popup, '[name=excluded]');
    await expect.poll(async () => (await settings()).excludedSites).toEqual([]);

    await openOver(await session().browser.newPage());
    await expectHeadline('Cannot run on this page');
  });

  it('offers locking once, with how often it would have locked', async () => {
    await plantRecords(session(), popup, {
      'locking-offer': { since: Date.now() - 4 * DAY, stage: 'offered', wouldHaveLocked: 2 },
    });
    await openOver(notes);
    await expectText(popup, '.notice').toContain('would have locked so far: 2.');
    await press(popup, action('refuse-offer'));
    await expectCount(popup, '.notice').toBe(0);
    expect((await settings()).response).toBe('alert');
  });

  it('shows an error with its remedy when a record is damaged, until it is dismissed', async () => {
    await plantRecords(session(), popup, { names: 'damaged', 'names:spare': 'damaged' });
    await openOver(notes);
    await expectHeadline('Needs your attention');
    await expectText(popup, '[role=alert]').toContain('restore a backup or retrain');
    await expectAccessible(session(), popup);
    await press(popup, '[role=alert] button');
    await expectCount(popup, '[role=alert], [data-state=error]').toBe(0);
    await session().killWorker();
    expect((await askFrom(popup, 'status')).faults).toEqual([]);
  });

  it('turns locking on, and locks now', async () => {
    await turnOnLocking(session());
    await waitUntilShown(popup, '[name=locking]:checked');
    await press(popup, action('lock-now'));
    await expectHeadline('Locked');
    await expectCount(popup, 'button').toBe(0);
  });
});
