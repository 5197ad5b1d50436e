import browser from 'webextension-polyfill';
import { Refusal } from '../../messaging/request';
import { allowLoadsFrom } from './loads';
import { type OpenWindow, openWindows } from './scene';

/** A sign-in dies with its worker, so memory is enough. */
let pass: { origins: string[]; earlierWindows: number[] } | undefined;

export function hasPass({ id, type, tabs }: OpenWindow): boolean {
  if (!pass || type !== 'popup' || pass.earlierWindows.includes(id)) return false;
  const { origins } = pass;
  return tabs.every(({ url }) => !url || url === 'about:blank' || origins.includes(new URL(url).origin));
}

export const signInWindow = async (): Promise<OpenWindow | undefined> =>
  pass && (await openWindows()).find(hasPass);

/** Runs a sign-in whose own window may show pages from these origins while the rest stays held. */
export async function letThrough<Result>(origins: string[], signIn: () => Promise<Result>): Promise<Result> {
  const windows = await openWindows();
  // Chrome runs one sign-in at a time, so taking the pass from the first would leave neither working.
  if (pass) {
    for (const { id } of windows.filter(hasPass)) await browser.windows.update(id, { focused: true });
    throw new Refusal('companyWaiting');
  }
  const urls = origins.map((origin) => new URL(origin));
  pass = { origins: urls.map(({ origin }) => origin), earlierWindows: windows.map(({ id }) => id) };
  try {
    await allowLoadsFrom(urls.map(({ hostname }) => hostname));
    return await signIn();
  } finally {
    pass = undefined;
    await allowLoadsFrom([]);
  }
}
