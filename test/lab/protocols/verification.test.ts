import { describe, expect, test } from 'vitest';
import { countKeys } from '../../../src/engine/keystroke';
import type { Scorer } from '../../../src/engine/scorer';
import { ascending, mean } from '../../../src/engine/statistics';
import { subjectsOf } from '../../../src/lab/corpora/subjects';
import { identification } from '../../../src/lab/protocols/identification';
import { verify } from '../../../src/lab/protocols/verification';
import { bootstrap } from '../../../src/lab/results/bootstrap';
import { equalErrorRate } from '../../../src/lab/results/error-rates';
import { typed } from '../../support/typed';

const scores = (genuine: number[], impostor: number[]) => ({
  genuine: ascending(genuine),
  impostor: ascending(impostor),
});

test.each([
  ['apart', [3, 4], [1, 2], 0],
  ['reversed', [1, 2], [3, 4], 1],
  ['all tied', [1, 1], [1, 1, 1], 0.5],
  ['overlapping by one in four', [2, 5, 6, 7], [0, 1, 1, 3], 0.25],
  ['one impostor in ten above the worst owner', [5, 9], [0, 0, 0, 0, 0, 0, 0, 0, 0, 6], 0.1],
  ['one owner in four without evidence', [-Infinity, 5, 6, 7], [1, 2], 0.25],
])('the equal error rate of scores that are %s', (_, genuine, impostor, rate) => {
  expect(equalErrorRate([scores(genuine, impostor)])).toBeCloseTo(rate);
});

test("a bootstrap interval is near the normal theory's", () => {
  const { value, low, high } = bootstrap(
    Array.from({ length: 100 }, (_, at) => at % 2),
    mean,
  );
  expect([value, low, high]).toEqual([0.5, expect.closeTo(0.402, 1.5), expect.closeTo(0.598, 1.5)]);
});

describe('with a scorer that reads a number from the typing', () => {
  const sample = (value: number) => typed('a', [], value);
  const subject = (enrolled: number, ...probes: number[]) => ({
    name: String(enrolled),
    enrolment: [sample(enrolled)],
    later: [sample(enrolled)],
    probes: probes.map(sample),
  });
  const nearness: Scorer<number, number> = {
    enrol: ([[key]]) => key.up!,
    prepare: ([key]) => key.up!,
    score: (profile, probe) => -Math.abs(profile - probe),
  };

  test('one threshold for everybody does worse than one for each', () => {
    const onOwnScale = {
      ...nearness,
      score: (profile: number, probe: number) => profile * 10 - Math.abs(profile - probe),
    };
    const { global, perPerson } = verify(onOwnScale, [subject(10, 10), subject(20, 20)]);
    expect([global.value, perPerson.value]).toEqual([0.5, 0]);
  });

  test('identification counts first ranks, names given and strangers refused', () => {
    // 104 ranks first but falls short of the threshold, and 199 is taken for the second person.
    const result = identification(nearness, [subject(100, 100, 104, 199), subject(200, 200)], -2);
    const { rankedFirst, named, strangersRefused, rankedFirstOnAllTyping } = result;
    expect([rankedFirst, named, strangersRefused, rankedFirstOnAllTyping].map(({ value }) => value)).toEqual([
      0.75, 0.5, 0.75, 1,
    ]);
  });
});

describe('subjects', () => {
  /** Each key has Shift before it, and its number as its time. */
  const keys = (count: number) =>
    Array.from({ length: count }, (_, down) =>
      ['ShiftLeft', 'KeyA'].map((code) => ({ code, down, up: null })),
    ).flat();
  const person = (...counts: number[]) => ({
    name: 'p',
    sessions: counts.map((count) => ({ name: '', typing: keys(count) })),
  });

  test('of one sitting enrol on 1,400 keys, with windows spread over the rest', () => {
    const [subject, ...others] = subjectsOf('klicke', [person(1999), person(2500)]);
    expect(others).toEqual([]);
    expect([...subject.enrolment, ...subject.probes].map(countKeys)).toEqual([
      1400, 100, 100, 100, 100, 100, 100,
    ]);
    expect(subject.probes.map(([first]) => first.down)).toEqual([1400, 1600, 1800, 2000, 2200, 2400]);
  });

  test('of Aalto use sentences 1–5 and 11–15, cut to 50 keys', () => {
    const lengths = Array.from({ length: 15 }, (_, at) => 38 + at);
    const [{ enrolment, probes }] = subjectsOf('aalto', [person(...lengths.slice(1)), person(...lengths)]);
    expect([...enrolment, ...probes].map(countKeys)).toEqual([38, 39, 40, 41, 42, 48, 49, 50, 50, 50]);
  });

  test('of IKDD enrol on all logs but the last', () => {
    const [{ enrolment, probes }] = subjectsOf('ikdd', [person(900), person(900, 599), person(10, 20, 900)]);
    expect([enrolment.map(countKeys), probes.length]).toEqual([[10, 20], 8]);
  });
});
