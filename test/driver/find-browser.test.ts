import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { defaultBrowser, ensureBrowser, findBrowser } from '../../src/driver/find-browser';

describe.runIf(process.platform === 'linux')('finding a browser', () => {
  let bin: string;

  function addProgram(name: string, script = ''): string {
    writeFileSync(join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    return join(bin, name);
  }

  beforeEach(() => {
    bin = mkdtempSync(join(tmpdir(), 'stillyou-'));
    vi.stubEnv('PATH', bin);
    for (const setting of ['STILLYOU_CHROME', 'STILLYOU_FIREFOX']) vi.stubEnv(setting, '');
    vi.spyOn(console, 'error').mockImplementation(() => {});
  });

  afterEach(() => {
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
    rmSync(bin, { recursive: true });
  });

  it('prefers the setting to PATH, and refuses a setting that names no program', () => {
    const onPath = addProgram('chromium');
    expect(findBrowser('chrome')).toBe(onPath);
    vi.stubEnv('STILLYOU_CHROME', addProgram('my-browser'));
    expect(findBrowser('chrome')).toBe(join(bin, 'my-browser'));
    for (const wrong of [join(bin, 'missing'), bin]) {
      vi.stubEnv('STILLYOU_CHROME', wrong);
      expect(() => findBrowser('chrome')).toThrow(
        `STILLYOU_CHROME is set to ${wrong}, which is not a program`,
      );
    }
  });

  it('defaults to Chrome, unless there is only Firefox', () => {
    expect(defaultBrowser()).toBe('chrome');
    addProgram('firefox');
    expect(defaultBrowser()).toBe('firefox');
    addProgram('chromium');
    expect(defaultBrowser()).toBe('chrome');
  });

  it("installs Debian's package where there is none, even if a source cannot be updated", () => {
    addProgram('sudo', 'exec "$@"');
    addProgram('apt-get', `for last; do :; done; [ "$2" != update ] && /bin/cp "$0" "${bin}/$last"`);
    expect(ensureBrowser('firefox')).toBe(join(bin, 'firefox-esr'));
  });

  it('says what to do where it cannot install one', () => {
    expect(() => ensureBrowser('chrome')).toThrow('Install it, or set STILLYOU_CHROME');
  });
});
