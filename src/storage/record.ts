import type * as v from 'valibot';
import { loadRecord, saveRecords } from './disk';
import { type Kept, keep } from './kept';
import { sessionValue } from './session';

const declared = new Map<string, Kept<unknown>>();

function declare<Value>(name: string, record: Kept<Value>): Kept<Value> {
  declared.set(name, record as Kept<unknown>);
  return record;
}

/** JSON that lasts: encrypted, in IndexedDB. A disk that fails raises a fault, and only reading rejects. */
export function storedRecord<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  initial: NoInfer<Value>,
): Kept<Value> {
  const load = () => loadRecord(name, schema, initial);
  const save = (value: Value) => saveRecords({ [name]: value });
  return declare(name, keep(load, save));
}

/** A stored record that every wake needs. A copy in memory spares opening the database and decrypting. */
export function cachedRecord<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  initial: NoInfer<Value>,
): Kept<Value> {
  const copy = sessionValue<{ value: Value } | null>(`copy-of-${name}`, null);

  async function load(): Promise<Value> {
    const copied = await copy.get();
    if (copied) return copied.value;
    const value = await loadRecord(name, schema, initial);
    await remember(value);
    return value;
  }

  async function save(value: Value): Promise<void> {
    // The old copy goes first, so that a worker that dies in between leaves none that is out of date.
    await copy.set(null);
    await saveRecords({ [name]: value });
    await remember(value);
  }

  /** Memory has a quota, and a record does without its copy. */
  const remember = (value: Value) => copy.set({ value }).catch(console.error);

  return declare(name, keep(load, save));
}

/** Every record with its present value, for showing the user what is stored. */
export function allRecords(): Promise<{ name: string; value: unknown }[]> {
  return Promise.all([...declared].map(async ([name, record]) => ({ name, value: await record.get() })));
}
