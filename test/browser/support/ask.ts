import type { Page } from 'puppeteer-core';
import { askFrom } from '../../../src/driver/ask';
import type { Session } from '../../../src/driver/session';
import type { InputOf, RequestType } from '../../../src/ui/shared/ask';

const pages = new WeakMap<Session, Page>();

/**
 * A tab in the extension's origin, opened at first need and again after a restart or an update.
 * It shows the popup, so `chrome.*` can be evaluated in it.
 */
export async function extensionPage(session: Session): Promise<Page> {
  const known = pages.get(session);
  // Firefox does not report the tabs that an update closes.
  const isOpen = known?.browser() === session.browser && (await known.evaluate('true').catch(() => false));
  if (known && isOpen) return known;
  const page = await session.open('src/ui/popup/index.html');
  pages.set(session, page);
  return page;
}

/** Sends a request to the worker from a real extension page. A refusal rejects, naming its code. */
export async function ask<Type extends RequestType>(session: Session, type: Type, input?: InputOf<Type>) {
  return askFrom(await extensionPage(session), type, input);
}
