import browser from 'webextension-polyfill';
import type { Requests } from '../../background/requests';
import { Refusal, type Reply } from '../../messaging/request';

export type RequestType = keyof Requests;
export type InputOf<Type extends RequestType> = Parameters<Requests[Type]['handle']>[0];
export type AnswerTo<Type extends RequestType> = Awaited<ReturnType<Requests[Type]['handle']>>;

/** Sends a request from an extension page to the worker. Rejects with a `Refusal`. */
export async function ask<Type extends RequestType>(
  type: Type,
  ...[input]: undefined extends InputOf<Type> ? [InputOf<Type>?] : [InputOf<Type>]
): Promise<AnswerTo<Type>> {
  const reply: Reply<AnswerTo<Type>> = await browser.runtime.sendMessage({ type, input });
  if (!reply.ok) throw new Refusal(reply.code, ...reply.values);
  return reply.value;
}
