import type { Page } from 'puppeteer-core';
import type { Browser } from 'webextension-polyfill';
import type { Reply } from '../messaging/request';
import type { AnswerTo, InputOf, RequestType } from '../ui/shared/ask';

declare const chrome: Browser;

/** Sends a request to the worker from one of the extension's pages, as that page's own code would. */
export async function askFrom<Type extends RequestType>(
  page: Page,
  type: Type,
  input?: InputOf<Type>,
): Promise<AnswerTo<Type>> {
  // As text, because WebDriver does not carry every value faithfully.
  const answer = await page.evaluate(
    async (message) => JSON.stringify(await chrome.runtime.sendMessage(JSON.parse(message))),
    JSON.stringify({ type, input }),
  );
  const reply: Reply<AnswerTo<Type>> = JSON.parse(answer);
  if (!reply.ok) throw new Error(`The worker refused ${type}: ${[reply.code, ...reply.values].join(' ')}`);
  return reply.value;
}
