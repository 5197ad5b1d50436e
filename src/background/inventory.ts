import browser from 'webextension-polyfill';
import { allRecords } from '../storage/record';

const SECRET_FIELD = /hash|secret|token|headers/i;
const LONGEST_TEXT = 120;
const LONGEST_LIST = 24;

/** Shows a value's whole shape, but hides secrets and cuts long runs, so that looking is not exporting. */
function abridge(field: string, value: unknown): unknown {
  if (SECRET_FIELD.test(field)) return '••••';
  if (typeof value === 'string' && value.length > LONGEST_TEXT) return `${value.slice(0, LONGEST_TEXT)}…`;
  if (Array.isArray(value) && value.length > LONGEST_LIST) return ['…', ...value.slice(-LONGEST_LIST)];
  return value;
}

const sizeOf = (value: unknown): number => new Blob([JSON.stringify(value)]).size;

export interface StoredItem {
  name: string;
  place: 'encrypted-disk' | 'disk' | 'memory';
  bytes: number;
  /** Abridged JSON. Null for secrets, and for what is in memory, which could give away the last few keys. */
  preview: string | null;
}

/** Everything that the extension keeps, found by looking rather than from a list that could fall behind. */
export async function inventory(): Promise<StoredItem[]> {
  const [records, local, session] = await Promise.all([
    allRecords(),
    browser.storage.local.get(null),
    browser.storage.session.get(null),
  ]);
  const item = (place: StoredItem['place'], name: string, value: unknown): StoredItem => ({
    name,
    place,
    bytes: sizeOf(value),
    preview: place === 'memory' || SECRET_FIELD.test(name) ? null : JSON.stringify(value, abridge, 2),
  });
  return [
    ...records.map(({ name, value }) => item('encrypted-disk', name, value)),
    // Only Firefox gives the worker a `localStorage`.
    ...Object.entries({ ...local, ...globalThis.localStorage }).map(([name, value]) =>
      item('disk', name, value),
    ),
    ...Object.entries(session).map(([name, json]) => item('memory', name, JSON.parse(json as string))),
  ];
}
