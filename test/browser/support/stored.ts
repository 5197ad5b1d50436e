import type { Session } from '../../../src/driver/session';
import { extensionPage } from './ask';

/** Plain text, because the test runner would rewrite a function. It decrypts with the extension's own key. */
const READ_EVERYTHING = `(async () => {
  const done = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result) });
  const stored = { localStorage: { ...localStorage }, cookies: document.cookie, caches: await caches.keys(), indexedDB: {} };
  for (const area of ['local', 'sync', 'session']) stored[area] = await chrome.storage[area].get();
  for (const [name, json] of Object.entries(stored.session)) stored.session[name] = JSON.parse(json);
  for (const { name } of await indexedDB.databases()) {
    const database = await done(indexedDB.open(name));
    const store = (name) => database.transaction(name).objectStore(name);
    const key = await done(store('keys').get('records'));
    for (const storeName of database.objectStoreNames) {
      for (const id of await done(store(storeName).getAllKeys())) {
        let value = await done(store(storeName).get(id));
        if (!(value instanceof CryptoKey)) {
          const cipher = { name: 'AES-GCM', iv: value.iv, additionalData: new TextEncoder().encode(id.replace(':spare', '')) };
          value = JSON.parse(new TextDecoder().decode(await crypto.subtle.decrypt(cipher, key, value.data)));
        }
        stored.indexedDB[storeName + '/' + id] = value;
      }
    }
    database.close();
  }
  return JSON.stringify(stored);
})()`;

/** All that the extension has stored, by storage area, with IndexedDB decrypted. */
export async function readStored(session: Session): Promise<Record<string, any>> {
  return JSON.parse(String(await (await extensionPage(session)).evaluate(READ_EVERYTHING)));
}
