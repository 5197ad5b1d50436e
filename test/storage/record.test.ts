import * as v from 'valibot';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { damage, failReads, failWrites } from '../support/disk-faults';
import { browser, freshInstall, killWorker, restartBrowser } from '../support/fake-browser';

async function wake() {
  const { cachedRecord, storedRecord } = await import('../../src/storage/record');
  const { activeFaults } = await import('../../src/storage/faults');
  const { database } = await import('../../src/storage/database');
  return {
    note: storedRecord('note', v.string(), 'none'),
    other: storedRecord('other', v.string(), ''),
    cached: cachedRecord('cached', v.string(), 'none'),
    activeFaults,
    database,
  };
}

beforeEach(() => {
  freshInstall();
  vi.spyOn(console, 'error').mockImplementation(() => {});
});
afterEach(() => vi.restoreAllMocks());

it('keeps a value over a restart, encrypted under a key that cannot be exported', async () => {
  await (await wake()).note.set('a plain sentence');
  restartBrowser();
  const { note, database } = await wake();
  expect(await note.get()).toBe('a plain sentence');
  const db = await database();
  for (const { data } of await db.getAll('records')) expect(Buffer.from(data).includes('plain')).toBe(false);
  expect((await db.getAll('keys')).map((key) => key.extractable)).toEqual([false, false]);
});

it('applies updates that overlap one after another', async () => {
  const { note } = await wake();
  await Promise.all([...'abc'].map((letter) => note.update((text) => text + letter)));
  restartBrowser();
  expect(await (await wake()).note.get()).toBe('noneabc');
});

it('mends a damaged copy from the spare', async () => {
  await (await wake()).note.set('kept');
  for (const copy of ['note', 'note:spare']) {
    await damage(copy);
    restartBrowser();
    const { note, activeFaults } = await wake();
    expect(await note.get()).toBe('kept');
    expect(await activeFaults()).toEqual([]);
  }
});

it('raises a fault, once, when both copies are damaged', async () => {
  await (await wake()).note.set('lost');
  await damage('note');
  await damage('note:spare');
  killWorker();
  const { note, activeFaults } = await wake();
  expect(await note.get()).toBe('none');
  expect(await activeFaults()).toEqual(['record-lost']);

  restartBrowser();
  const later = await wake();
  expect([await later.note.get(), await later.activeFaults()]).toEqual(['none', []]);
});

it('holds what a full disk refuses, through the death of the worker, until the disk takes it', async () => {
  await (await wake()).note.set('old');
  killWorker();
  const full = failWrites();
  await (await wake()).note.set('new');
  killWorker();
  const { note, other, activeFaults } = await wake();
  expect(await note.get()).toBe('new');
  expect(await activeFaults()).toEqual(['cannot-save']);

  full.mockRestore();
  await other.set('anything');
  expect(await activeFaults()).toEqual([]);
  restartBrowser();
  expect(await (await wake()).note.get()).toBe('new');
});

it('makes no guess while the disk cannot be read', async () => {
  await (await wake()).note.set('kept');
  killWorker();
  const failing = failReads();
  const { note, activeFaults } = await wake();
  await expect(note.set('blind')).rejects.toThrow();
  expect(await activeFaults()).toEqual(['cannot-read']);
  failing.mockRestore();
  expect(await note.get()).toBe('kept');
  expect(await activeFaults()).toEqual([]);
});

it('wakes to a cached record without the disk, and still keeps it over a restart', async () => {
  await (await wake()).cached.set('kept');
  killWorker();
  const failing = failReads();
  expect(await (await wake()).cached.get()).toBe('kept');
  failing.mockRestore();
  restartBrowser();
  expect(await (await wake()).cached.get()).toBe('kept');
});

it.each([1, 2])('leaves no cached copy that differs from the disk if it dies at write %i', async (fatal) => {
  const { cached } = await wake();
  await cached.set('old');
  const { session } = browser.storage;
  const { set } = session;
  let writes = 0;
  await new Promise((died) => {
    session.set = (values) => (++writes === fatal ? new Promise(() => died(killWorker())) : set(values));
    void cached.set('new');
  });
  const afterWaking = await (await wake()).cached.get();
  restartBrowser();
  expect([afterWaking, await (await wake()).cached.get()]).toEqual(
    fatal === 1 ? ['old', 'old'] : ['new', 'new'],
  );
});
