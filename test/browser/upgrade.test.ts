import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { askFrom } from '../../src/driver/ask';
import {
  SIMULATED_OWNER,
  SIMULATED_STRANGER,
  simulateTyping,
} from '../../src/engine/simulation/simulated-typist';
import { builtExtension } from '../../src/node/built-extension';
import { ask, extensionPage } from './support/ask';
import { describeBrowsers, useSession } from './support/browsers';
import { openNotes, usePages } from './support/pages';

const password = 'a long enough password';

function withLaterVersion(extension: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'stillyou-upgrade-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(extension, folder, { recursive: true });
  const manifest = JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8'));
  writeFileSync(join(folder, 'manifest.json'), JSON.stringify({ ...manifest, version: '99.0.0' }));
  return folder;
}

describeBrowsers('an upgrade', (name) => {
  const session = useSession(name);
  const server = usePages();

  it('keeps the lock, the password, the profile, the settings, the history and unsent text', async () => {
    const notes = await openNotes(session(), server());
    await notes.type('textarea', 'unsent');
    await ask(session(), 'giveConsent');
    await ask(session(), 'setPassword', { password });
    await ask(session(), 'changeSettings', { response: 'lock', excludedSites: ['games.example'] });
    await ask(session(), 'startEnrolment', {});
    await ask(session(), 'enrolKeys', { keys: simulateTyping(SIMULATED_OWNER, 1400) });
    await ask(session(), 'finishEnrolment');
    const [people, settings, history] = await Promise.all(
      (['people', 'settings', 'history'] as const).map((type) => ask(session(), type)),
    );
    await ask(session(), 'lockNow');

    await session().install(withLaterVersion(builtExtension(name)));
    const page = await extensionPage(session());
    expect(await page.evaluate('chrome.runtime.getManifest().version')).toBe('99.0.0');
    expect(await askFrom(page, 'status')).toMatchObject({ state: 'locked', faults: [] });
    await askFrom(page, 'unlockWithPassword', { password });

    expect((await askFrom(page, 'people'))[0]).toMatchObject({
      progress: 1,
      keyboards: [{ id: people[0].keyboards[0].id }],
    });
    expect(await askFrom(page, 'settings')).toEqual(settings);
    expect(await askFrom(page, 'history')).toMatchObject([
      ...(history as []),
      { type: 'locked' },
      { type: 'unlocked' },
    ]);
    await askFrom(page, 'startPractice');
    const keys = simulateTyping(SIMULATED_STRANGER, 150, 1);
    expect(await askFrom(page, 'practiseKeys', { keys })).toMatchObject({ state: 'low' });
    await expect
      .poll(() => notes.evaluate(() => getComputedStyle(document.documentElement).visibility))
      .toBe('visible');
    expect(await notes.$eval('textarea', (field) => field.value)).toBe('unsent');
  });
});
