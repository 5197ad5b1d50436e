import browser from 'webextension-polyfill';
import { once } from '../async/once';
import { type Kept, keep } from './kept';

/** One read serves a whole wake, since only the worker writes here and it remembers what it wrote. */
const readAll = once(() => browser.storage.session.get(null));

/** JSON in memory only: it outlives the worker, but not the browser or an update of the extension. */
export function sessionValue<Value>(name: string, initial: Value): Kept<Value> {
  async function load(): Promise<Value> {
    const json = (await readAll())[name];
    return typeof json === 'string' ? JSON.parse(json) : initial;
  }
  // As text, which Chrome stores several times faster than objects.
  return keep(load, (value) => browser.storage.session.set({ [name]: JSON.stringify(value) }));
}
