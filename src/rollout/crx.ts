import { createHash, type KeyObject, sign } from 'node:crypto';
import { publicKeyOf } from './key-file';

// The format is CRX3, from Chromium's components/crx_file/crx3.proto.
const FORMAT_VERSION = 3;
const FIELD = { rsaProof: 2, signedData: 10_000, publicKey: 1, signature: 2, id: 1 };

const binaryId = (publicKey: Buffer): Buffer =>
  createHash('sha256').update(publicKey).digest().subarray(0, 16);

/** Chrome writes an ID's hexadecimal digits as the letters a to p. */
export const chromeIdOf = (publicKey: Buffer): string =>
  binaryId(publicKey)
    .toString('hex')
    .replace(/./g, (digit) => 'abcdefghijklmnop'[Number.parseInt(digit, 16)]);

const varint = (number: number): number[] =>
  number < 128 ? [number] : [(number % 128) + 128, ...varint(Math.floor(number / 128))];

/** A protocol buffer's field of bytes, which is the only kind that the header has. */
function field(number: number, ...parts: Buffer[]): Buffer {
  const bytes = Buffer.concat(parts);
  return Buffer.concat([Buffer.from([...varint(number * 8 + 2), ...varint(bytes.length)]), bytes]);
}

function littleEndian(number: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32LE(number);
  return bytes;
}

/** Signs a zipped extension with an RSA key, which also decides its ID. */
export function signedCrx(zip: Uint8Array, privateKey: KeyObject): Buffer {
  const publicKey = publicKeyOf(privateKey);
  const signedData = field(FIELD.id, binaryId(publicKey));
  const signed = [Buffer.from('CRX3 SignedData\0'), littleEndian(signedData.length), signedData, zip];
  const signature = sign('sha256', Buffer.concat(signed), privateKey);
  const header = Buffer.concat([
    field(FIELD.rsaProof, field(FIELD.publicKey, publicKey), field(FIELD.signature, signature)),
    field(FIELD.signedData, signedData),
  ]);
  return Buffer.concat([
    Buffer.from('Cr24'),
    littleEndian(FORMAT_VERSION),
    littleEndian(header.length),
    header,
    zip,
  ]);
}
