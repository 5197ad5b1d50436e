import { CORPORA } from '../corpora/corpora';
import { formatKeys, percent, type Table, withInterval } from '../results/table';
import type { Evaluation } from './evaluate';

export function describeSource({ corpus, people }: Evaluation): { title: string; note: string } {
  const intervals = 'In brackets: 95% bootstrap intervals over people.';
  if (corpus === 'log') return { title: `A typing log, ${people} people`, note: intervals };
  const { title, credit } = CORPORA[corpus];
  return { title: `${title}, ${people} people`, note: `Recorded by ${credit}.\n${intervals}` };
}

export function evaluationTables({ verification, identification, takeover }: Evaluation): Table[] {
  const among = identification[0]?.among;
  const tables: Table[] = [
    {
      title: 'Verification: equal error rate, %',
      header: ['Method', 'Global', 'Per person'],
      rows: verification.map(({ method, global, perPerson }) => [
        method,
        ...[global, perPerson].map((rate) => withInterval(rate, (share) => percent(share, 2))),
      ]),
    },
    {
      title: `Identification among ${among} people: typist ranked first, %`,
      header: ['Method', 'One probe', 'All later typing', 'One probe, by clusters'],
      rows: identification.map(({ method, rankedFirst, rankedFirstOnAllTyping, rankedFirstByClusters }) => [
        method,
        ...[rankedFirst, rankedFirstOnAllTyping, rankedFirstByClusters].map((rate) => withInterval(rate)),
      ]),
      note: `The clusters leave ${percent(identification[0]?.comparedByClusters.value, 0)}% of the profiles to compare.`,
    },
    {
      title: `Identification among ${among} people, where the answer may be "none of them", %`,
      header: ['Method', 'Enrolled and named', 'Stranger and refused'],
      rows: identification.map(({ method, named, strangersRefused }) => [
        method,
        withInterval(named),
        withInterval(strangersRefused),
      ]),
    },
    {
      title: 'Takeover, at the default sensitivity',
      header: ['Method', 'False locks per 100,000 keys', 'Median keys to lock', 'Locked within 100 keys, %'],
      rows: takeover.map(({ method, falseLocksPer100k, medianKeysToLock, lockedWithin100 }) => [
        method,
        withInterval(falseLocksPer100k, (rate) => rate.toFixed(1)),
        withInterval(medianKeysToLock, formatKeys),
        withInterval(lockedWithin100),
      ]),
    },
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}
