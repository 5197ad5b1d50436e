import { existsSync } from 'node:fs';
import { type CorpusName, corpusFolder } from '../../src/lab/corpora/corpora';
import { readCorpus } from '../../src/lab/corpora/read-corpus';
import type { Person } from '../../src/lab/logs/people';

/** For `describe.skipIf(lacksCorpus('klicke'))`. Says what is skipped, and why. */
export function lacksCorpus(name: CorpusName): boolean {
  const missing = !existsSync(corpusFolder(name));
  if (missing) {
    console.warn(
      `Skipping tests on real typing: no ${corpusFolder(name)}. Set STILLYOU_CORPORA to run them.`,
    );
  }
  return missing;
}

/** The first people of a corpus who pass the filter, without reading the rest. */
export function firstPeople(name: CorpusName, count: number, accept = (_: Person) => true): Person[] {
  const people: Person[] = [];
  for (const person of readCorpus(name)) {
    if (accept(person)) people.push(person);
    if (people.length === count) break;
  }
  return people;
}
