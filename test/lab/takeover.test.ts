import { describe, expect, it } from 'vitest';
import { readCorpus } from '../../src/lab/corpora/read-corpus';
import { subjectsOf } from '../../src/lab/corpora/subjects';
import { lockingAt, takeoverFigures, takeoverOutcomes } from '../../src/lab/protocols/takeover';
import { realLifeTables } from '../../src/lab/real-life/tables';
import { owner, stranger } from '../engine/monitor/desk';
import { lacksCorpus } from '../support/corpora';

const BALANCED = { method: 'learned', sensitivity: 'balanced' } as const;
const subject = (name, enrolment, later) => ({ name, enrolment: [enrolment], later: [later], probes: [] });
const subjects = [
  subject('ann', owner(1100, 0), owner(600)),
  subject('bo', stranger(1100, 0), stranger(600)),
];

describe('the takeover protocol', () => {
  it('counts a miss as infinitely many keys', () => {
    const figures = takeoverFigures([
      { name: 'ann', keys: 30_000, falseLocks: 1, keysToLock: [20, 100, Infinity] },
      { name: 'bo', keys: 20_000, falseLocks: 0, keysToLock: [101, Infinity] },
    ]);
    expect(figures.falseLocksPer100k).toMatchObject({ value: 2, low: 0, high: 6 });
    expect(figures.medianKeysToLock.value).toBe(101);
    expect(figures.lockedWithin100.value).toBe(0.4);
  });

  it('gives the same for a threshold in a sweep as for that threshold alone', () => {
    const settings = [-30, 3, 1000, 2000].map(lockingAt);
    const swept = takeoverOutcomes(subjects, settings).map(([ann]) => ann);
    expect(swept[1]).toEqual(takeoverOutcomes(subjects, [settings[1]])[0][0]);
    expect(swept[0].falseLocks).toBeGreaterThan(0);
    expect(swept.map(({ keysToLock }) => keysToLock.map(Number.isFinite))).toEqual([
      [],
      [true],
      [false],
      [false],
    ]);
  });

  it('tabulates the chosen real-life scenarios', () => {
    const tables = realLifeTables(subjects, /100 ms|no gap/);
    expect(tables.map(({ rows }) => rows)).toEqual([
      [['100 ms clock after enrolment', '1200', '0', '0', '0', '0']],
      [['With no gap', '2', expect.any(String), expect.any(String), '100']],
    ]);
  });
});

describe.skipIf(lacksCorpus('klicke'))('on real typing', () => {
  it('leaves owners alone and catches strangers within a sentence', () => {
    const [outcomes] = takeoverOutcomes(subjectsOf('klicke', readCorpus('klicke'), 6), [BALANCED]);
    const figures = takeoverFigures(outcomes);
    expect(figures.falseLocks).toBeLessThanOrEqual(1);
    expect(figures.medianKeysToLock.value).toBeLessThanOrEqual(45);
  });
});
