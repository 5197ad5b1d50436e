import { csvField, csvLine } from '../../bytes/csv';
import { LOG_COLUMNS } from './header';
import type { Person } from './people';

/** A typing log as text, a session at a time. */
export function* formatLog(people: Iterable<Person>): Generator<string> {
  yield csvLine(LOG_COLUMNS);
  for (const person of people) {
    for (const { name, typing } of person.sessions) {
      const names = `${csvField(person.name)},${csvField(name)}`;
      yield typing.map(({ code, down, up }) => `${names},${code},${down},${up ?? ''}\n`).join('');
    }
  }
}
