import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { errorAtLine, quoted, UserError } from '../node/user-error';
import { isObject, readPolicy } from '../settings/policy';

const MAX_BYTES = 2 ** 20;

const STRING_OR_BRACE = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}]/g;

const lineAt = (text: string, position: number): number => text.slice(0, position).split('\n').length;

function parseJson(file: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const cause = `not valid JSON, which takes straight double quotes and no comment or last comma (${message.replace(/\s+/g, ' ')})`;
    const position = /at position (\d+)/.exec(message)?.[1];
    if (position === undefined) throw new UserError(`${file}: ${cause}`);
    throw errorAtLine(file, lineAt(text, Number(position)), cause);
  }
}

/** `JSON.parse` keeps the last of two equal names, so a leftover line could undo a new one unseen. */
function refuseRepeatedNames(file: string, json: string): void {
  const openObjects: Set<string>[] = [];
  for (const { 0: token, 1: string, 2: colon, index } of json.matchAll(STRING_OR_BRACE)) {
    if (token === '{') openObjects.push(new Set());
    if (token === '}') openObjects.pop();
    if (!colon) continue;
    const name: string = JSON.parse(string);
    const names = openObjects[openObjects.length - 1];
    if (names.has(name))
      throw errorAtLine(file, lineAt(json, index), `${quoted(name)} is set twice; keep one`);
    names.add(name);
  }
}

/** The settings, checked and normalised as the extension would. A single wrong one refuses the file. */
export async function readSettingsFile(file: string): Promise<Record<string, unknown>> {
  const bytes = await buffer(createReadStream(file, { end: MAX_BYTES }));
  if (bytes.length > MAX_BYTES) throw new UserError(`${file}: a settings file may be at most 1 MB`);
  if (!isUtf8(bytes)) throw new UserError(`${file}: not UTF-8 text; save it again as UTF-8`);
  const text = new TextDecoder().decode(bytes);
  const given = parseJson(file, text);
  refuseRepeatedNames(file, text);
  if (!isObject(given)) throw new UserError(`${file}: must be one JSON object, such as {"response": "lock"}`);

  const { enforced, recommended, problems } = readPolicy(given);
  if (problems.length > 0) {
    const lines = problems.map(({ setting, problem }) => `\n  ${JSON.stringify(setting)} ${problem}`);
    throw new UserError(`${file} has settings that are not allowed:${lines.join('')}`);
  }
  return Object.keys(recommended).length > 0 ? { ...enforced, recommended } : enforced;
}
