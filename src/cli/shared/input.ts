import type { Person } from '../../lab/logs/people';
import { readLog } from '../../lab/logs/read-log';
import { progress } from './progress';

/** Reads the typing log that a flag names, showing progress. */
export async function loadLog(file: string): Promise<Person[]> {
  const show = progress(`reading ${file}`);
  const people = await readLog(file, show);
  show(1);
  return people;
}
