import * as v from 'valibot';
import { FIRST_PERSON, type PersonSummary } from '../engine/monitor/types';
import { record } from '../journal/journal';
import { Refusal } from '../messaging/request';
import { currentSettings } from '../settings/current';
import { cachedRecord } from '../storage/record';
import { changeMonitor, readMonitor } from './monitor';

export const MAX_PEOPLE = 8;

export const personName = v.pipe(v.string(), v.trim(), v.maxLength(40));

export const namesSchema = v.array(v.object({ id: v.string(), name: personName }));

/** The engine knows people by id alone. Someone who was added but has not typed yet is only here. */
export const names = cachedRecord('names', namesSchema, []);

/** The name is empty until the user gives one. */
export type Person = PersonSummary & { name: string };

export async function listPeople(): Promise<Person[]> {
  const [named, learned] = await Promise.all([names.get(), readMonitor((monitor) => monitor.people())]);
  const ids = new Set([FIRST_PERSON, ...named.map(({ id }) => id), ...learned.map(({ id }) => id)]);
  return [...ids].map((id) => ({
    ...(learned.find((person) => person.id === id) ?? { id, progress: 0, keys: 0, keyboards: [] }),
    name: named.find((person) => person.id === id)?.name ?? '',
  }));
}

export async function requirePerson(id: string): Promise<void> {
  if (!(await listPeople()).some((person) => person.id === id)) throw new Refusal('errorNoSuchPerson');
}

export async function addPerson(name: string): Promise<string> {
  if (!(await currentSettings()).allowAddingPeople) throw new Refusal('errorManaged');
  const people = await listPeople();
  // Once anyone is enrolled, everyday typing is judged, and a half-learned owner would be the stranger.
  if (people[0].progress < 1) throw new Refusal('errorOwnerFirst');
  if (people.length >= MAX_PEOPLE) throw new Refusal('errorTooManyPeople', MAX_PEOPLE);
  const id = crypto.randomUUID();
  await names.update((all) => [...all, { id, name }]);
  return id;
}

export async function renamePerson(id: string, name: string): Promise<void> {
  await requirePerson(id);
  await names.update((all) =>
    all.some((person) => person.id === id)
      ? all.map((person) => (person.id === id ? { id, name } : person))
      : [...all, { id, name }],
  );
}

/** Forgets how the person types, and keeps their place. */
export async function retrain(personId: string): Promise<void> {
  await requirePerson(personId);
  await changeMonitor((monitor) => monitor.removePerson(personId));
  await record({ type: 'profile-removed', personId });
}

/** The first person cannot leave the list: removing them is retraining. */
export async function removePerson(personId: string): Promise<void> {
  await retrain(personId);
  await names.update((all) => all.filter(({ id }) => id !== personId));
}
