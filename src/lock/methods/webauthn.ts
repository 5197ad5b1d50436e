import * as v from 'valibot';
import { fromBase64, toBase64 } from '../../bytes/base64';

/** Firefox refuses an extension's own origin here. No site can ever have a name under `.invalid`. */
export const RELYING_PARTY = 'stillyou.invalid';

/** By COSE number: ES256, and RS256 for Windows Hello. */
const ALGORITHMS = {
  [-7]: { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' },
  [-257]: { name: 'RSASSA-PKCS1-v1_5', hash: 'SHA-256' },
};

export const ALGORITHM_NUMBERS = [-7, -257] as const;

interface PublicKey {
  /** SubjectPublicKeyInfo, in base64. */
  publicKey: string;
  algorithm: (typeof ALGORITHM_NUMBERS)[number];
}

/** What the browser and the authenticator each say about a ceremony, in base64. */
interface Ceremony {
  clientData: string;
  authenticatorData: string;
}

const USER_PRESENT_AND_VERIFIED = 0b101;

const clientDataSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ type: v.string(), challenge: v.string(), origin: v.string() }),
);

const sha256 = async (bytes: BufferSource) => new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));

/** Null unless it answers this challenge, is meant for this extension, and the user was verified. */
export async function readCeremony(
  ceremony: Ceremony,
  expected: { type: 'webauthn.create' | 'webauthn.get'; challenge: string | null },
): Promise<{ origin: string; signCount: number } | null> {
  const client = v.safeParse(clientDataSchema, new TextDecoder().decode(fromBase64(ceremony.clientData)));
  // 32 bytes of hash, one of flags and four of counter.
  const data = fromBase64(ceremony.authenticatorData);
  if (!client.success || data.length < 37) return null;
  const { type, challenge, origin } = client.output;
  const isSound =
    type === expected.type &&
    challenge === expected.challenge &&
    toBase64(data.subarray(0, 32)) === toBase64(await sha256(new TextEncoder().encode(RELYING_PARTY))) &&
    (data[32] & USER_PRESENT_AND_VERIFIED) === USER_PRESENT_AND_VERIFIED;
  return isSound ? { origin, signCount: new DataView(data.buffer).getUint32(33) } : null;
}

/** Authenticators write an ECDSA signature as two DER integers. WebCrypto wants them bare, 32 bytes each. */
function bareSignature(der: Uint8Array): Uint8Array<ArrayBuffer> {
  const endOfFirst = 4 + der[3];
  const bare = new Uint8Array(64);
  for (const [index, integer] of [der.subarray(4, endOfFirst), der.subarray(endOfFirst + 2)].entries()) {
    const digits = integer.subarray(-32);
    bare.set(digits, 32 * (index + 1) - digits.length);
  }
  return bare;
}

export const importPublicKey = ({ publicKey, algorithm }: PublicKey): Promise<CryptoKey> =>
  crypto.subtle.importKey('spki', fromBase64(publicKey), ALGORITHMS[algorithm], false, ['verify']);

export async function isSignedBy(key: PublicKey, ceremony: Ceremony, signature: string): Promise<boolean> {
  const algorithm = ALGORITHMS[key.algorithm];
  const bytes = fromBase64(signature);
  const clientHash = await sha256(fromBase64(ceremony.clientData));
  return crypto.subtle.verify(
    algorithm,
    await importPublicKey(key),
    algorithm.name === 'ECDSA' ? bareSignature(bytes) : bytes,
    new Uint8Array([...fromBase64(ceremony.authenticatorData), ...clientHash]),
  );
}
