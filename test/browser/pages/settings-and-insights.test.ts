import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import type { ElementHandle, Page } from 'puppeteer-core';
import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import { askFrom } from '../../../src/driver/ask';
import { action, fill, press, waitUntilShown } from '../../../src/driver/controls';
import { waitFor } from '../../../src/driver/wait';
import { SIMULATED_OWNER, SIMULATED_PARTNER } from '../../../src/engine/simulation/simulated-typist';
import { PAGES } from '../../../src/ui/shared/paths';
import { describeBrowsers, useSession } from '../support/browsers';
import { PASSWORD } from '../support/owner';
import { madeUpHistory, madeUpTrend, plantRecords } from './past';
import { enrolAtOnce, sendEnrolment, setUpAtOnce } from './shortcuts';
import { confirmIdentity, expectAccessible, expectCount, expectText } from './support';

const BACKUP_PASSWORD = 'a different passphrase';
const SUBMIT = 'dialog [type=submit]';
/** A spreadsheet would run it. */
const NAME = '=Zoë, "1"';

const folder = mkdtempSync(join(tmpdir(), 'stillyou-downloads-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Firefox restores the one that Chrome made, where Chrome has run. */
let firstBackup: string | undefined;

describeBrowsers('settings and insights', (name) => {
  const downloads = mkdtempSync(join(folder, name));
  const session = useSession(name, {
    customise: (options) =>
      name === 'chrome'
        ? { ...options, downloadBehavior: { policy: 'allow', downloadPath: downloads } }
        : {
            ...options,
            extraPrefsFirefox: {
              ...options.extraPrefsFirefox,
              'browser.download.folderList': 2,
              'browser.download.dir': downloads,
              'browser.download.alwaysOpenPanel': false,
              // A test machine has no notification service.
              'alerts.useSystemBackend': false,
            },
          },
  });
  let page: Page;
  const settings = async () => (await askFrom(page, 'settings')).values;
  const people = () => askFrom(page, 'people');

  /** Firefox first makes a file of another name, and an empty one of the right name. */
  const downloaded = (extension: string) =>
    waitFor(`a ${extension} file`, () =>
      readdirSync(downloads)
        .filter((file) => file.startsWith('stillyou-') && file.endsWith(extension))
        .map((file) => join(downloads, file))
        .find((file) => statSync(file, { throwIfNoEntry: false })?.size),
    );

  async function goTo(destination: keyof typeof PAGES, landmark: string): Promise<void> {
    await press(page, `nav [href="${PAGES[destination]}"]`);
    await waitUntilShown(page, landmark);
  }

  async function restore(file: string, password: string): Promise<void> {
    await fill(page, '[name=backupPassword]', password);
    await ((await page.$('[name=backup]')) as ElementHandle<HTMLInputElement>).uploadFile(file);
    await press(page, SUBMIT);
  }

  beforeAll(async () => {
    page = await session().open(PAGES.settings);
    await setUpAtOnce(page, PASSWORD);
    await enrolAtOnce(page, SIMULATED_OWNER);
    await plantRecords(session(), page, { history: madeUpHistory(60, 20), trend: madeUpTrend(8) });
  });
  beforeEach(async () => {
    if ((await askFrom(page, 'lockState')).canUnlock) await confirmIdentity(page);
  });

  it('saves each kind of setting as it is changed', async () => {
    await press(page, '[name=sensitivity][value=strict]');
    await press(page, '[name=quietAlerts]');
    await expectText(page, '#alerts .notice').toContain('alerts go only to the history');
    await page.select('[name=retentionDays]', '30');
    await expect
      .poll(settings)
      .toMatchObject({ sensitivity: 'strict', quietAlerts: true, retentionDays: 30 });
  });

  it('takes sites as people paste them, and names what is not one', async () => {
    await fill(page, '[name=excludedSites]', 'ftp://a\n');
    await expectText(page, '#sites [role=alert]').toContain('“ftp://a” is not a website');
    await fill(page, '[name=excludedSites]', 'https://A.test/x, b.test\n');
    await expectText(page, '.sites').toBe('a.testb.test');
    await expectAccessible(session(), page);
    await press(page, '[aria-label="Remove a.test"]');
    await expect.poll(async () => (await settings()).excludedSites).toEqual(['b.test']);
  });

  it('adds a second person, who has to agree and then types', async () => {
    await press(page, action('add-person'));
    await waitUntilShown(page, '[name=name]');
    await page.$eval('input[name=name]', (field, name) => (field.value = name), NAME);
    await press(page, '[name=agrees]');
    await press(page, SUBMIT);
    await press(page, action('own-words'));
    await waitUntilShown(page, 'textarea');
    await sendEnrolment(page, SIMULATED_PARTNER);
    await press(page, action('finish-enrolment'));
    await waitUntilShown(page, '[data-person]');
    await expectText(page, '[data-person]:last-child').toContain(`${NAME}Recognised`);
  });

  it('charts confidence and rhythm, and lists all that is stored', async () => {
    await goTo('insights', '.heat-map');
    const checked = (await askFrom(page, 'trend')).at(-1)!.high.toLocaleString('en');
    await expectText(page, '.periods > :last-child').toContain(`${checked} keys at high confidence`);
    await expectCount(page, '.heat-map rect title').toBeGreaterThan(50);
    await expectText(page, '#rhythm .columns').toMatch(/th: usually \d+ to \d+ ms/);
    await press(page, action('show-stored'));
    await expectText(page, '[data-stored=settings] pre').toContain('b.test');
    await expectText(page, '[data-stored=copy-of-profiles]').toContain('Totals of key timings');
    await expectCount(page, '[data-stored]').toBeGreaterThan(20);
    await expectAccessible(session(), page);
  });

  it('marks an entry "that was me", and exports the history for a spreadsheet', async () => {
    await press(page, action('show-more'));
    await press(page, `[data-entry=unlock-failed] ${action('claim')}`);
    await expectText(page, '[data-entry=unlock-failed] .tag').toBe('Marked as you');
    await press(page, action('export-history'));
    const rows = parse<Record<string, string>>(readFileSync(await downloaded('.csv')), {
      bom: true,
      columns: true,
    });
    expect(rows).toHaveLength((await askFrom(page, 'history')).length);
    expect(rows.filter((row) => row.that_was_me)).toMatchObject([
      { type: 'unlock-failed', detail: 'With the password.' },
    ]);
    expect(rows.find(({ type }) => type === 'enrolled')!.detail).toBe(`'${NAME}`);
    await press(page, action('undo-claim'));
    await expectCount(page, '#history .tag').toBe(0);
  });

  it('saves a backup, once its password has been typed twice alike', async () => {
    await goTo('settings', '#data');
    await press(page, action('back-up'));
    await fill(page, '[name=backupPassword]', BACKUP_PASSWORD);
    await fill(page, '[name=backupRepeat]', 'x\n');
    await expectText(page, 'dialog [role=alert]').toBe('The two passwords are not the same.');
    await fill(page, '[name=backupRepeat]', `${BACKUP_PASSWORD}\n`);
    const backup = await downloaded('.json');
    expect(readFileSync(backup, 'utf8')).not.toContain('Zo\u00eb');
    firstBackup ??= backup;
  });

  it('removes a person and a keyboard, and clears the history', async () => {
    await press(page, action('remove-person'));
    await press(page, SUBMIT);
    await expectCount(page, '[data-person]').toBe(1);
    await goTo('insights', '[data-keyboard]');
    await press(page, action('remove-keyboard'));
    await press(page, SUBMIT);
    await expectCount(page, '[data-keyboard]').toBe(0);
    await press(page, action('clear-history'));
    await press(page, SUBMIT);
    await expectText(page, '#history .empty').toBe('Nothing has happened yet.');
  });

  it('refuses a bad backup in plain words and changes nothing, then restores a good one', async () => {
    const [huge, foreign] = ['huge', 'foreign'].map((file) => join(folder, file));
    for (const file of [huge, foreign]) writeFileSync(file, '{}');
    truncateSync(huge, 2 ** 30);
    const before = await people();
    await goTo('settings', '#data');
    await press(page, action('restore'));
    for (const [file, message] of [
      [huge, 'is over 10 MB'],
      [foreign, 'That file is not a StillYou backup'],
      [firstBackup!, 'not the password of this backup'],
    ]) {
      await restore(file, 'x');
      await expectText(page, 'dialog [role=alert]').toContain(message);
    }
    expect(await people()).toEqual(before);

    await restore(firstBackup!, BACKUP_PASSWORD);
    await expectText(page, '#data .notice').toBe('The backup was restored.');
    expect(await people()).toMatchObject([{ progress: 1 }, { name: NAME, progress: 1 }]);
  });

  it('retrains in one action', async () => {
    await press(page, action('retrain'));
    await press(page, SUBMIT);
    await expectText(page, '[data-step=enrolment] .notice').toContain('counts as a stranger');
    await expectCount(page, action('everyday')).toBe(0);
    await press(page, action('own-words'));
    await press(page, action('finish-enrolment'));
    await waitUntilShown(page, '[data-person]');
    expect(await people()).toMatchObject([{ progress: 0 }, { progress: 1 }]);
  });

  it('withdraws consent and erases everything in one action', async () => {
    const notifications = () =>
      page.evaluate('chrome.notifications.getAll().then((all) => Object.keys(all).length)');
    await askFrom(page, 'changeSettings', { quietAlerts: false });
    for (const password of ['one', 'two', 'three'])
      await askFrom(page, 'unlockWithPassword', { password }).catch(() => {});
    await expect.poll(notifications).toBe(1);

    await press(page, action('withdraw'));
    await press(page, SUBMIT);
    await waitUntilShown(page, '[data-step=consent] .notice');
    expect(await people()).toMatchObject([{ name: '', keys: 0 }]);
    expect(await settings()).toMatchObject({ excludedSites: [], sensitivity: 'balanced' });
    expect(await notifications()).toBe(0);
  });

  it("shows a company's notice as text, and disables what it enforces", async () => {
    const enforced = {
      organisation: 'Example Ltd',
      notice: '<b>Read</b> this',
      helpContact: 'help@example.com',
      idleLockWithoutConsentMinutes: 5,
      idleLockMinutes: 7,
      allowExport: false,
      allowAddingPeople: false,
    };
    // As the last good policy, which holds while the browser has none.
    await plantRecords(session(), page, { policy: { enforced, recommended: {}, problems: [] } });
    page = await session().open(PAGES.welcome);
    await expectText(page, '.notice:has(.as-written)').toMatch(
      /Example Ltd<b>Read<\/b> this.*after 5 minutes.*help@example.com/,
    );
    // Someone who declined meets the idle lock, and so needs a password.
    await waitUntilShown(page, '[name=password]');

    page = await session().open(PAGES.settings);
    await expectText(page, '[name=idleLockMinutes]:disabled :checked').toBe('7 minutes');
    await expectText(page, '[data-setting=idleLockMinutes] .tag').toBe('Managed by Example Ltd');
    await expectCount(page, `:is(${action('back-up')}, ${action('add-person')}):disabled`).toBe(2);
    await expectAccessible(session(), page);
  });
});
