import { readFile, stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { gunzipSync } from 'node:zlib';
import { CsvError, parse } from 'csv-parse';
import { errorAtLine, UserError } from '../../node/user-error';
import { findHeader } from './header';
import { LogBuilder } from './log-builder';
import type { Person } from './people';

const MAX_BYTES = 2 ** 30;
const CHUNK_BYTES = 2 ** 16;

const tooLarge = (file: string) => new UserError(`${file}: a log may hold 1 GiB of text; split it`);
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

/** Excel's "Unicode Text" is UTF-16. */
function toUtf8(bytes: Buffer): Buffer {
  const utf8 = startsWith(bytes, 'fffe') ? Buffer.from(bytes.toString('utf16le')) : bytes;
  return startsWith(utf8, 'efbbbf') ? utf8.subarray(3) : utf8;
}

function* chunksOf(bytes: Buffer, onProgress?: (share: number) => void): Generator<Buffer> {
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    onProgress?.(start / bytes.length);
    yield bytes.subarray(start, start + CHUNK_BYTES);
  }
}

/** `file` is the name that errors give. `onProgress` gets the share read. */
export async function parseLog(
  content: Buffer,
  file: string,
  onProgress?: (share: number) => void,
): Promise<Person[]> {
  const bytes = toUtf8(startsWith(content, '1f8b') ? gunzip(content, file) : content);
  if (startsWith(bytes, '504b0304'))
    throw new UserError(`${file}: this is a workbook or a ZIP file; save it as CSV`);
  const header = findHeader(bytes.toString('latin1', 0, CHUNK_BYTES), file);
  const builder = new LogBuilder(file, header.separator);
  const parser = parse({
    delimiter: header.separator,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    max_record_size: CHUNK_BYTES,
  });
  let line = header.line;
  parser.on('data', (fields: string[]) => {
    try {
      builder.addRow(fields, line++);
      for (const field of fields) if (field.includes('\n')) line += field.split('\n').length - 1;
    } catch (error) {
      parser.destroy(error as Error);
    }
  });
  try {
    await pipeline(chunksOf(bytes.subarray(header.offset), onProgress), parser);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw errorAtLine(file, line, 'a quote is never closed, or the row is longer than 64 KiB');
  }
  return builder.finish();
}

/** Reads a typing log, or standard input for `-`. People, sessions and keystrokes come back in order. */
export async function readLog(file: string, onProgress?: (share: number) => void): Promise<Person[]> {
  if (file === '-') return parseLog(await buffer(process.stdin), 'standard input', onProgress);
  const found = await stat(file);
  if (found.isDirectory()) throw new UserError(`${file}: this is a folder, not a typing log`);
  if (found.size > MAX_BYTES) throw tooLarge(file);
  return parseLog(await readFile(file), file, onProgress);
}
