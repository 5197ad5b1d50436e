import * as v from 'valibot';
import { fromBase64, toBase64 } from '../bytes/base64';
import { newSalt, stretch } from '../lock/methods/slow-hash';

/** Several times what the most people that a browser can hold would need. */
export const MAX_BACKUP_BYTES = 10_000_000;

const FORMAT = 'stillyou-backup';
const VERSION = 1;
/** Fixed by the version, so that a file cannot ask for hours of work. */
const PBKDF2_ROUNDS = 600_000;

export type BackupProblem = 'oversized' | 'foreign' | 'newer' | 'damaged' | 'wrong-password';

export class BackupError extends Error {
  readonly problem: BackupProblem;

  constructor(problem: BackupProblem) {
    super(`The backup cannot be opened: ${problem}`);
    this.problem = problem;
  }
}

const header = v.object({ format: v.literal(FORMAT), version: v.number() });
const body = v.object({ salt: v.string(), iv: v.string(), data: v.string(), checksum: v.string() });

const utf8 = (text: string) => new TextEncoder().encode(text);

async function deriveKey(password: string, salt: string): Promise<CryptoKey> {
  const bits = await stretch(password, salt, PBKDF2_ROUNDS);
  return crypto.subtle.importKey('raw', bits, 'AES-GCM', false, ['encrypt', 'decrypt']);
}

/** Decryption fails alike for damage and for a wrong password. This tells the two apart. */
const checksumOf = async (...fields: string[]): Promise<string> =>
  toBase64(await crypto.subtle.digest('SHA-256', utf8(fields.join('.'))));

export async function writeBackup(contents: unknown, password: string): Promise<string> {
  const salt = newSalt();
  const cipher = { name: 'AES-GCM', iv: crypto.getRandomValues(new Uint8Array(12)) };
  const key = await deriveKey(password, salt);
  const encrypted = await crypto.subtle.encrypt(cipher, key, utf8(JSON.stringify(contents)));
  const [iv, data] = [cipher.iv, encrypted].map(toBase64);
  const checksum = await checksumOf(salt, iv, data);
  return JSON.stringify({ format: FORMAT, version: VERSION, salt, iv, checksum, data });
}

async function readFields(text: string): Promise<v.InferOutput<typeof body>> {
  if (text.length > MAX_BACKUP_BYTES) throw new BackupError('oversized');
  const json = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson()), text);
  if (!json.success) throw new BackupError(text.includes(FORMAT) ? 'damaged' : 'foreign');
  const file = json.output;
  if (!v.is(header, file)) throw new BackupError('foreign');
  if (file.version > VERSION) throw new BackupError('newer');
  if (file.version !== VERSION || !v.is(body, file)) throw new BackupError('damaged');
  if (file.checksum !== (await checksumOf(file.salt, file.iv, file.data))) throw new BackupError('damaged');
  return file;
}

/** Rejects only with a `BackupError`. */
export async function readBackup<Contents>(
  text: string,
  password: string,
  schema: v.GenericSchema<unknown, Contents>,
): Promise<Contents> {
  const { salt, iv, data } = await readFields(text);
  try {
    const key = await deriveKey(password, salt);
    const json = await crypto.subtle.decrypt({ name: 'AES-GCM', iv: fromBase64(iv) }, key, fromBase64(data));
    return v.parse(schema, JSON.parse(new TextDecoder().decode(json)));
  } catch (error) {
    const undecryptable = error instanceof DOMException && error.name === 'OperationError';
    throw new BackupError(undecryptable ? 'wrong-password' : 'damaged');
  }
}
