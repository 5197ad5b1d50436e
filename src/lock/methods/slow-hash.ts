import * as v from 'valibot';
import { fromBase64, toBase64 } from '../../bytes/base64';

/** OWASP's figure for PBKDF2 with SHA-256. Each hash keeps its own, so this can rise. */
const ITERATIONS = 600_000;

export const slowHashSchema = v.object({ iterations: v.number(), salt: v.string(), hash: v.string() });

export type SlowHash = v.InferOutput<typeof slowHashSchema>;

/** 256 bits from a password, by PBKDF2 with SHA-256. */
export async function stretch(secret: string, salt: string, iterations: number): Promise<ArrayBuffer> {
  // Keyboards differ in how they compose an accented letter.
  const bytes = new TextEncoder().encode(secret.normalize('NFKC'));
  const key = await crypto.subtle.importKey('raw', bytes, 'PBKDF2', false, ['deriveBits']);
  const algorithm = { name: 'PBKDF2', hash: 'SHA-256', salt: fromBase64(salt), iterations };
  return crypto.subtle.deriveBits(algorithm, key, 256);
}

export const newSalt = (): string => toBase64(crypto.getRandomValues(new Uint8Array(16)));

export async function slowHash(secret: string): Promise<SlowHash> {
  const salt = newSalt();
  return { iterations: ITERATIONS, salt, hash: toBase64(await stretch(secret, salt, ITERATIONS)) };
}

export async function matchesHash(secret: string, stored: SlowHash | null): Promise<boolean> {
  return stored !== null && toBase64(await stretch(secret, stored.salt, stored.iterations)) === stored.hash;
}
