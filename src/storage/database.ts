import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { once } from '../async/once';

export interface Sealed {
  iv: Uint8Array<ArrayBuffer>;
  data: ArrayBuffer;
}

interface Schema extends DBSchema {
  records: { key: string; value: Sealed };
  keys: { key: string; value: CryptoKey };
}

/** Raise this, and add a step to `upgrade`, whenever a stored record changes shape. */
export const FORMAT_VERSION = 1;

function open(): Promise<IDBPDatabase<Schema>> {
  return openDB<Schema>('stillyou', FORMAT_VERSION, {
    upgrade(db) {
      db.createObjectStore('records');
      db.createObjectStore('keys');
    },
    terminated() {
      connect = once(open);
    },
  });
}

let connect = once(open);

export const database = (): Promise<IDBPDatabase<Schema>> => connect();

/** Everything is stored twice, so that one damaged entry loses nothing. */
export const copiesOf = (name: string): string[] => [name, `${name}:spare`];
