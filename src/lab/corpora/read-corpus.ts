import { readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { UserError } from '../../node/user-error';
import { compareNames, type Gathered, inOrder, type Person } from '../logs/people';
import { CORPORA, type CorpusName, corpusFolder, type Recording } from './corpora';

interface DataFile {
  path: string;
  nameParts: Record<string, string>;
}

function findDataFiles(name: CorpusName, path: string): Map<string, DataFile[]> {
  const { fileName, exampleFile } = CORPORA[name];
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) throw new UserError(`${path}: no such file or folder, so no ${name} corpus`);
  const paths = found.isDirectory()
    ? readdirSync(path, { recursive: true, encoding: 'utf8' }).map((entry) => join(path, entry))
    : [path];
  const byPerson = new Map<string, DataFile[]>();
  for (const file of paths.sort()) {
    const nameParts = fileName.exec(basename(file, '.gz'))?.groups;
    if (!nameParts) continue;
    byPerson.set(nameParts.person, [...(byPerson.get(nameParts.person) ?? []), { path: file, nameParts }]);
  }
  if (byPerson.size === 0)
    throw new UserError(`${path}: no ${name} files, which are named like ${exampleFile}`);
  return byPerson;
}

function toPeople(recordings: Recording[], path: string): Person[] {
  const people: Gathered = new Map();
  for (const { person, session, keys } of recordings) {
    const sessions = people.get(person) ?? new Map();
    if (sessions.has(session)) {
      throw new UserError(
        `${path}: two files hold session ${session} of ${person}; name a folder with just one`,
      );
    }
    if (keys.length > 0) people.set(person, sessions.set(session, keys));
  }
  return inOrder(people);
}

/**
 * A corpus's people in the order of their names, read one at a time so that a caller can stop early
 * or keep none of them. `path` is a file or a folder, searched to any depth; files may be gzipped.
 */
export function* readCorpus(
  name: CorpusName,
  path: string = corpusFolder(name),
  onProgress?: (share: number) => void,
): Generator<Person> {
  const groups = [...findDataFiles(name, path)].sort(([a], [b]) => compareNames(a, b));
  let isEmpty = true;
  for (const [index, [, files]] of groups.entries()) {
    const recordings = files.flatMap((file) => CORPORA[name].read(file.path, file.nameParts));
    isEmpty &&= recordings.every(({ keys }) => keys.length === 0);
    yield* toPeople(recordings, path);
    onProgress?.((index + 1) / groups.length);
  }
  if (isEmpty) throw new UserError(`${path}: its ${name} files hold no keystrokes`);
}
