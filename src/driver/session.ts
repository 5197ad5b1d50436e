import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Browser, Page } from 'puppeteer-core';
import { typedEdges } from '../engine/capture/as-captured';
import type { KeyEdge } from '../engine/capture/edges';
import type { Typing } from '../engine/keystroke';
import { builtExtension } from '../node/built-extension';
import { UserError } from '../node/user-error';
import type { BrowserName } from './find-browser';
import { FIREFOX_UUID, type LaunchOptions, launchBrowser } from './launch';
import { playInRealTime, playWithTimestamps } from './play';
import { waitFor } from './wait';
import { killWorker } from './worker';

export interface SessionOptions extends LaunchOptions {
  /** The folder of a built extension. By default, ours; with null, none. */
  extension?: string | null;
  /** The ID of an extension that a policy installs. The session then installs nothing. */
  installedByPolicy?: string;
  /** A profile folder to use and keep. By default a new one, which is deleted on closing. */
  profile?: string;
}

export interface PlayOptions {
  /** The least time since the last key that this session played. */
  gapMs?: number;
  /** Stops playing early. */
  signal?: AbortSignal;
}

/** A browser with the extension installed, which can be restarted on the same profile. */
export class Session {
  readonly name: BrowserName;
  readonly profile: string;
  /** A new object after each restart. */
  browser!: Browser;
  /** The extension's. Empty while there is none. */
  id: string;
  readonly #options: SessionOptions;
  #lastKeyAt = 0;

  private constructor(name: BrowserName, options: SessionOptions) {
    this.name = name;
    this.#options = options;
    this.id = options.installedByPolicy ?? '';
    this.profile = resolve(options.profile ?? mkdtempSync(join(tmpdir(), 'stillyou-profile-')));
    mkdirSync(this.profile, { recursive: true });
    // On Ctrl+C, Puppeteer ends the browser and exits without a `close`.
    process.on('exit', this.#discardProfile);
  }

  static async start(name: BrowserName, options: SessionOptions = {}): Promise<Session> {
    const session = new Session(name, options);
    const { extension, installedByPolicy } = options;
    const isNew = readdirSync(session.profile).length === 0;
    try {
      await session.#launch();
      // The welcome page takes the focus when it opens, which must not be from a page that is being driven.
      if (isNew && extension === undefined && !installedByPolicy) {
        await waitFor('the welcome page', async () => (await session.browser.pages()).length > 1);
      }
    } catch (error) {
      await session.close();
      throw error;
    }
    return session;
  }

  /** The extension's, with no slash at the end. */
  get origin(): string {
    return this.name === 'chrome' ? `chrome-extension://${this.id}` : `moz-extension://${FIREFOX_UUID}`;
  }

  async #launch(): Promise<void> {
    this.browser = await launchBrowser(this.name, this.profile, this.#options);
    // An extension installed this way is gone after a restart, but its data stays in the profile.
    if (this.#options.extension !== null && !this.#options.installedByPolicy) await this.install();
  }

  /** Over an extension that is already installed, this is an update. */
  async install(extension = this.#options.extension ?? builtExtension(this.name)): Promise<void> {
    if (!existsSync(join(extension, 'manifest.json'))) {
      throw new UserError(`There is no built extension in ${extension}. Run "npm run build".`);
    }
    this.id = await this.browser.installExtension(extension);
  }

  /** Opens a new tab in front, on a web address or on a path in the extension such as `PAGES.popup`. */
  async open(address: string): Promise<Page> {
    const url = new URL(address, `${this.origin}/`).href;
    // Firefox answers for a tab in front only once the tab before is hidden, which a lock may never allow.
    const page = await this.browser.newPage({ background: this.name === 'firefox' });
    if (this.name === 'firefox') page.bringToFront().catch(() => {});
    if (!url.startsWith('moz-extension:')) {
      await page.goto(url);
      return page;
    }
    // Firefox loads an extension's page but never says so, and `page.url()` stays about:blank.
    page.goto(url).catch(() => {});
    const isLoaded = () => location.protocol === 'moz-extension:' && document.readyState === 'complete';
    await waitFor(url, () => page.evaluate(isLoaded).catch(() => false));
    return page;
  }

  /**
   * Types a log as trusted key events into whatever has the focus in the page, and returns what was
   * added to the log's times. Chrome's keys run ahead of the clock; Firefox's take as long as they did.
   */
  async play(page: Page, typing: Typing, { gapMs = 300, signal }: PlayOptions = {}): Promise<number> {
    const logged = typedEdges(typing);
    const shift = Math.max(Date.now() + 50, this.#lastKeyAt + gapMs) - (logged[0]?.[1] ?? 0);
    const edges = logged.map(([code, time, pressed]): KeyEdge => [code, time + shift, pressed]);
    if (this.name === 'chrome') {
      await playWithTimestamps(page, edges, signal);
      this.#lastKeyAt = edges.at(-1)?.[1] ?? this.#lastKeyAt;
    } else {
      await playInRealTime(page, edges, signal);
      this.#lastKeyAt = Date.now();
    }
    return shift;
  }

  /** Stops the worker, as the browser may at any moment. The next message starts it again. */
  killWorker(): Promise<void> {
    return killWorker(this);
  }

  async restart(): Promise<void> {
    await this.#quit();
    await this.#launch();
  }

  async close(): Promise<void> {
    await this.#quit();
    process.off('exit', this.#discardProfile);
    this.#discardProfile();
  }

  readonly #discardProfile = (): void => {
    if (!this.#options.profile) rmSync(this.profile, { recursive: true, force: true, maxRetries: 5 });
  };

  async #quit(): Promise<void> {
    if (this.browser?.connected) await this.browser.close();
    // A browser that the user closed goes on writing its profile after it has disconnected.
    const child = this.browser?.process();
    if (child?.exitCode === null && child.signalCode === null) await once(child, 'exit');
  }
}
