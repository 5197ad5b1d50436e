import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { CsvError, parse } from 'csv-parse';
import { errorAtLine, UserError } from '../../node/user-error';
import { findHeader } from './header';
import { LogBuilder } from './log-builder';
import type { Person } from './people';
import { MAX_BYTES, textBytes, tooLarge } from './text-bytes';

const CHUNK_BYTES = 2 ** 16;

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
  const bytes = textBytes(content, file);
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

async function readBytes(file: string, name: string): Promise<Buffer> {
  const found = file === '-' ? undefined : await stat(file);
  if (found?.isDirectory()) throw new UserError(`${file}: this is a folder, not a typing log`);
  if (found && found.size > MAX_BYTES) throw tooLarge(name);
  if (found?.isFile()) return readFile(file);
  // A pipe has no size to check beforehand.
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of found ? createReadStream(file) : process.stdin) {
    size += chunk.length;
    if (size > MAX_BYTES) throw tooLarge(name);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Reads a typing log, or standard input for `-`. People, sessions and keystrokes come back in order. */
export async function readLog(file: string, onProgress?: (share: number) => void): Promise<Person[]> {
  const name = file === '-' ? 'standard input' : file;
  return parseLog(await readBytes(file, name), name, onProgress);
}
