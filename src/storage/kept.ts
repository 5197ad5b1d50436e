import { createQueue } from '../async/queue';

/** A value that the worker keeps. Updates run one at a time, and none may change its argument. */
export interface Kept<Value> {
  get(): Promise<Value>;
  set(value: Value): Promise<Value>;
  /** Returning the same value writes nothing. */
  update(change: (current: Value) => Value): Promise<Value>;
}

/** Adds caching and ordering to a way of loading and saving. Readers see a change before it is saved. */
export function keep<Value>(load: () => Promise<Value>, save: (value: Value) => Promise<void>): Kept<Value> {
  const inOrder = createQueue();
  const savingInOrder = createQueue();
  let cache: { value: Value } | undefined;

  async function update(change: (current: Value) => Value): Promise<Value> {
    const { value, saved } = await inOrder(async () => {
      cache ??= { value: await load() };
      const value = change(cache.value);
      const saved = value === cache.value ? undefined : savingInOrder(() => save(value));
      cache = { value };
      return { value, saved };
    });
    await saved;
    return value;
  }

  return { get: () => update((value) => value), set: (value) => update(() => value), update };
}
