import { useLayoutEffect, useState } from 'preact/hooks';
import { onChange } from '../../messaging/changes';
import { type AnswerTo, ask, type RequestType } from './ask';

/** Neither is set until the first answer comes. */
export interface Live<Value> {
  value?: Value;
  error?: Error;
}

/** Too large to fetch again and again for a tab that nobody is looking at. */
const BULKY: RequestType[] = ['history', 'trend', 'insights'];

/** Asks the worker, and asks again whenever it announces a change. */
export function useLive<Type extends RequestType>(
  ...request: Parameters<typeof ask<Type>>
): Live<AnswerTo<Type>> {
  const [live, setLive] = useState<Live<AnswerTo<Type>>>({});

  // A plain effect would wait for the first paint before it asked.
  useLayoutEffect(() => {
    let mounted = true;
    let asking = false;
    let stale = false;

    // One question at a time: a burst of changes costs one more, and answers cannot overtake each other.
    async function refresh(): Promise<void> {
      stale = true;
      if (asking || (document.hidden && BULKY.includes(request[0]))) return;
      asking = true;
      while (stale && mounted) {
        stale = false;
        const answer = await ask<Type>(...request).then(
          (value) => ({ value }),
          (error: Error) => ({ error }),
        );
        if (mounted) setLive(answer);
      }
      asking = false;
    }

    void refresh();
    const stopListening = onChange(refresh);
    document.addEventListener('visibilitychange', refresh);
    return () => {
      mounted = false;
      stopListening();
      document.removeEventListener('visibilitychange', refresh);
    };
  }, [JSON.stringify(request)]);

  return live;
}

/** Several answers as one, which has a value only while they all do. */
export function allLive<Values>(lives: { [Name in keyof Values]: Live<Values[Name]> }): Live<Values> {
  const named = Object.entries<Live<unknown>>(lives);
  if (named.some(([, { value }]) => value === undefined)) {
    return { error: named.find(([, { error }]) => error)?.[1].error };
  }
  return { value: Object.fromEntries(named.map(([name, { value }]) => [name, value])) as Values };
}
