import 'fake-indexeddb/auto';
import { readdirSync, readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';

/**
 * A stand-in for the extension API. Import this file first, call `freshInstall()`, then load worker
 * modules with `await import()`. Storage, alarms, events and texts work. Any other method is a spy that
 * resolves to undefined, or to what `mockResolvedValue` says.
 */
export const EXTENSION_ORIGIN = 'chrome-extension://stillyou/';

const texts = Object.assign(
  {},
  ...readdirSync('src/_locales/en').map((file) =>
    JSON.parse(readFileSync(`src/_locales/en/${file}`, 'utf8')),
  ),
);

export const stored = { local: {}, session: {}, managed: {} } as Record<string, Record<string, any>>;
/** A value that the worker keeps in `storage.session`. */
export const inSession = (name: string) => JSON.parse(stored.session[name] ?? 'null');
export const alarms = new Map<string, any>();

/** Stands for the running worker. One that was killed hangs for ever at its next storage call. */
let api: any;

function fakeEvent() {
  const listeners = new Set<(...args: any[]) => unknown>();
  return {
    addListener: (listener) => listeners.add(listener),
    removeListener: (listener) => listeners.delete(listener),
    hasListener: (listener) => listeners.has(listener),
    fire: (...args) => Promise.all([...listeners].map((listener) => listener(...args))),
  };
}

function namespace(members: Record<string, any> = {}) {
  return new Proxy(members, {
    get(target, name: string) {
      target[name] ??= /^on[A-Z]/.test(name) ? fakeEvent() : vi.fn(async () => undefined);
      return target[name];
    },
  });
}

function createApi() {
  const whileAlive =
    (method) =>
    async (...args) =>
      api === created ? method(...args) : new Promise(() => {});
  const copy = (value) => JSON.parse(JSON.stringify(value));
  const area = (name: string) =>
    namespace({
      get: whileAlive((keys) =>
        copy(keys ? Object.fromEntries([keys].flat().map((key) => [key, stored[name][key]])) : stored[name]),
      ),
      set: whileAlive((values) => void Object.assign(stored[name], copy(values))),
      remove: whileAlive((keys) => {
        for (const key of [keys].flat()) delete stored[name][key];
      }),
    });
  const namespaces = {
    storage: namespace({ local: area('local'), session: area('session'), managed: area('managed') }),
    runtime: namespace({
      id: 'stillyou',
      getURL: (path: string) => EXTENSION_ORIGIN + path.replace(/^\//, ''),
      getManifest: () => JSON.parse(readFileSync('manifest.json', 'utf8')),
    }),
    i18n: namespace({
      getMessage: (key: string, values: string[] = []) =>
        (texts[key] ?? '').replace(/\$(\d)/g, (_, index) => values[index - 1] ?? ''),
    }),
    alarms: namespace({
      create: async (name, { when, delayInMinutes, periodInMinutes }) => {
        const scheduledTime = when ?? Date.now() + (delayInMinutes ?? periodInMinutes) * 60_000;
        alarms.set(name, { name, scheduledTime, periodInMinutes });
      },
      get: async (name) => alarms.get(name),
      clear: async (name) => alarms.delete(name),
    }),
    tabs: namespace({ query: vi.fn(async () => []), create: vi.fn(async () => ({ id: 900, windowId: 1 })) }),
    windows: namespace({ WINDOW_ID_NONE: -1, getAll: vi.fn(async () => []) }),
    notifications: namespace({ getAll: vi.fn(async () => ({})) }),
    permissions: namespace({ contains: vi.fn(async () => true) }),
  };
  const created = new Proxy(namespaces, {
    get(target, name: string) {
      if (name === 'then') return undefined;
      target[name] ??= namespace();
      return target[name];
    },
  });
  return created;
}

/** The running worker's API. Events have a `fire` method. */
export const browser: any = new Proxy({}, { get: (_, name) => api[name] });

/** Forgets the worker's memory and listeners. Import its modules again afterwards. */
export function killWorker(): void {
  api = createApi();
  vi.resetModules();
  vi.doMock('webextension-polyfill', () => ({ default: api }));
}

export function restartBrowser(): void {
  stored.session = {};
  alarms.clear();
  killWorker();
}

export function freshInstall(): void {
  globalThis.indexedDB = new IDBFactory();
  stored.local = {};
  stored.managed = {};
  restartBrowser();
}
