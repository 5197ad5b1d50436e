import { gunzipSync } from 'node:zlib';
import { UserError } from '../../node/user-error';

export const MAX_BYTES = 2 ** 30;

export const tooLarge = (file: string) => new UserError(`${file}: a log may hold 1 GiB of text; split it`);

const startsWith = (bytes: Buffer, hex: string): boolean => bytes.toString('hex', 0, hex.length / 2) === hex;

function gunzip(bytes: Buffer, file: string): Buffer {
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_BYTES });
  } catch (cause) {
    throw cause instanceof RangeError
      ? tooLarge(file)
      : new UserError(`${file}: the gzip data is damaged`, { cause });
  }
}

/** A file's text without gzip or a BOM. Excel's "Unicode Text", which is UTF-16, becomes UTF-8. */
export function textBytes(content: Buffer, file: string): Buffer {
  const bytes = startsWith(content, '1f8b') ? gunzip(content, file) : content;
  if (startsWith(bytes, '504b0304')) {
    throw new UserError(`${file}: this is a workbook or a ZIP file; save it as CSV`);
  }
  if (startsWith(bytes, 'fffe')) return Buffer.from(bytes.toString('utf16le', 2));
  return startsWith(bytes, 'efbbbf') ? bytes.subarray(3) : bytes;
}
