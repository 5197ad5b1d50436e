import * as v from 'valibot';
import { createQueue } from '../async/queue';
import { copiesOf, database } from './database';
import { setFault } from './faults';
import { seal, sealingKey, unseal } from './seal';
import { sessionValue } from './session';

/** Values that the disk refused. They wait here, safe from the worker's death, until it takes them. */
const unsaved = sessionValue<Record<string, unknown>>('unsaved', {});

async function writeToDisk(values: Record<string, unknown>): Promise<void> {
  const [db, key] = await Promise.all([database(), sealingKey()]);
  const sealed = await Promise.all(
    Object.entries(values).map(async ([name, value]) => [name, await seal(key, name, value)] as const),
  );
  const { store, done } = db.transaction('records', 'readwrite');
  const puts = sealed.flatMap(([name, value]) => copiesOf(name).map((copy) => store.put(value, copy)));
  await Promise.all([...puts, done]);
}

const writingInOrder = createQueue();

/** Saves the values, along with any that the disk refused before. */
export function saveRecords(values: Record<string, unknown>): Promise<void> {
  return writingInOrder(async () => {
    const waiting = await unsaved.get();
    const all = { ...waiting, ...values };
    try {
      await writeToDisk(all);
    } catch (error) {
      console.error(error);
      await unsaved.set(all);
      return setFault('cannot-save', true);
    }
    if (Object.keys(waiting).length > 0) await unsaved.set({});
    await setFault('cannot-save', false);
  });
}

/** Tries the disk again, if anything is waiting for it. */
export async function saveUnsaved(): Promise<void> {
  if (Object.keys(await unsaved.get()).length > 0) await saveRecords({});
}

async function readFromDisk<Value>(name: string, schema: v.GenericSchema<unknown, Value>, initial: Value) {
  const db = await database();
  let damaged = false;
  for (const copy of copiesOf(name)) {
    const sealed = await db.get('records', copy);
    if (sealed === undefined) continue;
    const result = await unseal(await sealingKey(), name, sealed).then(
      (json) => v.safeParse(schema, json),
      () => undefined,
    );
    if (result?.success) {
      if (damaged) await saveRecords({ [name]: result.output });
      return result.output;
    }
    damaged = true;
  }
  if (damaged) {
    await setFault('record-lost', true);
    // Otherwise the same loss would be found, and reported, again and again.
    await saveRecords({ [name]: initial });
  }
  return initial;
}

/** Rejects if the disk cannot be read, since a guess could open a lock or overwrite a profile. */
export async function loadRecord<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  initial: Value,
): Promise<Value> {
  const waiting = await unsaved.get();
  if (name in waiting) return waiting[name] as Value;
  try {
    const value = await readFromDisk(name, schema, initial);
    await setFault('cannot-read', false);
    return value;
  } catch (error) {
    await setFault('cannot-read', true);
    throw error;
  }
}
