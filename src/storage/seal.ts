import { once } from '../async/once';
import { copiesOf, database, type Sealed } from './database';

async function loadKey(): Promise<CryptoKey> {
  const db = await database();
  const copies = copiesOf('records');
  for (const copy of copies) {
    const stored = await db.get('keys', copy);
    if (stored instanceof CryptoKey) return stored;
  }
  const created = await crypto.subtle.generateKey({ name: 'AES-GCM', length: 256 }, false, [
    'encrypt',
    'decrypt',
  ]);
  const { store, done } = db.transaction('keys', 'readwrite', { durability: 'strict' });
  await Promise.all([...copies.map((copy) => store.put(created, copy)), done]);
  return created;
}

/** The installation's key. Scripts can use it but cannot export it. */
export const sealingKey = once(loadKey);

/** The name is authenticated too, so that one record cannot stand in for another. */
const cipher = (name: string, iv: Sealed['iv']): AesGcmParams => ({
  name: 'AES-GCM',
  iv,
  additionalData: new TextEncoder().encode(name),
});

export async function seal(key: CryptoKey, name: string, value: unknown): Promise<Sealed> {
  const iv = crypto.getRandomValues(new Uint8Array(12));
  const json = new TextEncoder().encode(JSON.stringify(value));
  return { iv, data: await crypto.subtle.encrypt(cipher(name, iv), key, json) };
}

/** Rejects if the key or the name is wrong, or any byte has changed. */
export async function unseal(key: CryptoKey, name: string, { iv, data }: Sealed): Promise<unknown> {
  return JSON.parse(new TextDecoder().decode(await crypto.subtle.decrypt(cipher(name, iv), key, data)));
}
