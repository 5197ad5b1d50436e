import puppeteer, { type Browser, type LaunchOptions as PuppeteerOptions } from 'puppeteer-core';
import manifest from '../../manifest.json' with { type: 'json' };
import { UserError } from '../node/user-error';
import { type BrowserName, ensureBrowser, isRoot } from './find-browser';

const FIREFOX_ID = manifest.browser_specific_settings.gecko.id;

/** Firefox gives each install a random origin unless it is told one. */
export const FIREFOX_UUID = '5711170a-0000-4000-8000-000000001985';

export interface LaunchOptions {
  /** True by default. */
  headless?: boolean;
  /** For a person to browse with. By default the browser is for a script, and reaches only this machine. */
  interactive?: boolean;
  /** The last word on how Puppeteer starts the browser: other flags, preferences or environment. */
  customise?: (options: PuppeteerOptions) => PuppeteerOptions;
}

const LOOPBACK_ONLY = 'MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost, EXCLUDE *.localhost';

/** Puppeteer itself turns off background networking, sync and the first run. */
function chromeOptions(interactive: boolean): PuppeteerOptions {
  const scripted = ['--disable-gpu', '--disable-quic', `--host-resolver-rules=${LOOPBACK_ONLY}`];
  return {
    pipe: true,
    enableExtensions: true,
    // Chrome refuses to run as root with its sandbox.
    args: [
      '--disable-component-update',
      ...(isRoot() ? ['--no-sandbox'] : []),
      ...(interactive ? [] : scripted),
    ],
  };
}

function firefoxOptions(interactive: boolean): PuppeteerOptions {
  return {
    browser: 'firefox',
    // Without it a script may not open the extension's pages.
    args: interactive ? [] : ['--remote-allow-system-access'],
    extraPrefsFirefox: {
      'extensions.webextensions.uuids': JSON.stringify({ [FIREFOX_ID]: FIREFOX_UUID }),
      'network.dns.disabled': !interactive,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      'network.trr.mode': 5,
      'dom.push.connection.enabled': false,
      'app.normandy.enabled': false,
      'browser.region.network.url': '',
      'browser.region.update.enabled': false,
      'extensions.blocklist.enabled': false,
      'extensions.systemAddon.update.enabled': false,
      'toolkit.telemetry.enabled': false,
    },
  };
}

/** Starts a browser with no extension, on the profile in that folder. */
export async function launchBrowser(
  name: BrowserName,
  profile: string,
  options: LaunchOptions,
): Promise<Browser> {
  const { headless = true, interactive = false, customise = (same) => same } = options;
  const launch = customise({
    ...(name === 'chrome' ? chromeOptions(interactive) : firefoxOptions(interactive)),
    executablePath: ensureBrowser(name),
    userDataDir: profile,
    headless,
    timeout: 90_000,
    ...(headless ? {} : { defaultViewport: null }),
  });
  return puppeteer.launch(launch).catch((cause: Error) => {
    const advice = `Run it by itself to see why, or name another with STILLYOU_${name.toUpperCase()}.`;
    throw new UserError(`${launch.executablePath} did not start. ${advice}\n${cause.message.trim()}`, {
      cause,
    });
  });
}
