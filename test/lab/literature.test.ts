import { describe, expect, test } from 'vitest';
import { METHODS } from '../../src/engine/methods/methods';
import { readCorpus } from '../../src/lab/corpora/read-corpus';
import { subjectsOf } from '../../src/lab/corpora/subjects';
import { DETECTORS } from '../../src/lab/literature/killourhy-maxion';
import { worstCaseErrors } from '../../src/lab/literature/umphress-williams';
import { verify } from '../../src/lab/protocols/verification';
import { lacksCorpus } from '../support/corpora';

test('in the 1985 experiment, medium confidence is an error on both sides', () => {
  const errors = worstCaseErrors(
    [
      ['high', 'medium', 'low'],
      ['low', 'medium', 'high'],
      ['low', 'low', 'high'],
    ],
    [0, 1, 2],
  );
  expect(errors).toEqual({ falseRejections: 1 / 3, falseAcceptances: 2 / 6 });
});

describe.skipIf(lacksCorpus('cmu'))('on CMU', () => {
  test("Killourhy & Maxion's rates come out within 0.2 points", () => {
    const subjects = subjectsOf('cmu', readCorpus('cmu'));
    for (const { scorer, published } of DETECTORS) {
      expect(Math.abs(verify(scorer, subjects).perPerson.value - published)).toBeLessThan(0.002);
    }
  });
});

describe.skipIf(lacksCorpus('klicke'))('on KLiCKe', () => {
  test.each([
    ['probability', 0.13],
    ['weighted-probability', 0.14],
    ['bayesian', 0.2],
    ['itad', 0.15],
  ] as const)('%s keeps its error rate under %f', (method, limit) => {
    expect(verify(METHODS[method], subjectsOf('klicke', readCorpus('klicke'), 40)).global.value).toBeLessThan(
      limit,
    );
  });
});
