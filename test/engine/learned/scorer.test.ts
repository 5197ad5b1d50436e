import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countKeys, type Keystroke, type Typing } from '../../../src/engine/keystroke';
import { embed, logLikelihoodRatio } from '../../../src/engine/learned/embedding';
import { addKey, START, sumsOf } from '../../../src/engine/learned/encoder';
import { learned } from '../../../src/engine/learned/scorer';
import { lacksHold } from '../../../src/engine/learned/strokes';
import { addSums, emptySums, keyCount } from '../../../src/engine/learned/sums';
import {
  SIMULATED_OWNER,
  SIMULATED_STRANGER,
  simulateTyping,
} from '../../../src/engine/simulation/simulated-typist';
import { readCorpus } from '../../../src/lab/corpora/read-corpus';
import { subjectsOf } from '../../../src/lab/corpora/subjects';
import { verify } from '../../../src/lab/protocols/verification';
import { lacksCorpus } from '../../support/corpora';

const CODES = ['KeyA', 'KeyT', 'Space', 'Backspace', 'ShiftLeft', 'ControlLeft', 'Digit4', 'F5', ''];

const typings = fc
  .array(fc.tuple(fc.constantFrom(...CODES), fc.nat(2500), fc.option(fc.integer({ min: -20, max: 700 }))), {
    maxLength: 20,
  })
  .map((presses): Typing => {
    let down = 0;
    return presses.map(([code, gap, hold]) => {
      down += gap;
      return { code, down, up: hold === null ? null : down + hold };
    });
  });

const later = (typing: Typing, ms: number): Keystroke[] =>
  typing.map(({ code, down, up }) => ({ code, down: down + ms, up: up === null ? null : up + ms }));

const closeTo = (values: Float64Array) => Array.from(values, (value) => expect.closeTo(value, 9));

const owner = simulateTyping(SIMULATED_OWNER, 1400);

describe('sums', () => {
  test('count every key but the modifiers', () => {
    fc.assert(fc.property(typings, (typing) => keyCount(sumsOf(typing)) === countKeys(typing)));
  });

  test('add up across a pause, in either order', () => {
    fc.assert(
      fc.property(typings, typings, (first, second) => {
        const added = sumsOf(second);
        addSums(added, sumsOf(first));
        expect([...sumsOf([...first, ...later(second, 100_000)])]).toEqual(closeTo(added));
      }),
      { numRuns: 25 },
    );
  });

  test('are the same when the context is saved and restored after every key', () => {
    const typing = owner.slice(0, 100);
    const sums = emptySums();
    let context = START;
    for (const key of typing) context = JSON.parse(JSON.stringify(addKey(sums, context, key)));
    expect([...sums]).toEqual(closeTo(sumsOf(typing)));
  });

  test("ignore what a browser's capture does not pass on", () => {
    const logged = [
      { code: 'ShiftRight', down: 0, up: 190 },
      { code: 'Numpad7', down: 100, up: 170 },
      { code: 'AltLeft', down: 200, up: 260 },
      { code: 'KeyA', down: 300, up: 380 },
    ];
    const captured = [{ code: 'ShiftLeft', down: 0, up: null }, { ...logged[1], code: 'Digit0' }, logged[3]];
    expect(sumsOf(later(captured, 1.7e12))).toEqual(sumsOf(logged));
  });
});

describe('scores', () => {
  const profile = learned.enrol([owner]);

  test('are finite for any typing, and null only where it lacks keys or holds', () => {
    fc.assert(
      fc.property(typings, (typing) => {
        const score = learned.score(profile, learned.prepare(typing));
        return score === null ? countKeys(typing) === 0 || typing.some(lacksHold) : Number.isFinite(score);
      }),
    );
    expect(learned.score(learned.enrol([]), learned.prepare(owner))).toBeNull();
  });

  test('are null where the releases are unknown, since all such typing looks alike', () => {
    const withoutReleases = owner.map((key) => ({ ...key, up: null }));
    expect(learned.score(profile, learned.prepare(withoutReleases))).toBeNull();
    expect(learned.score(learned.enrol([withoutReleases]), learned.prepare(owner))).toBeNull();
  });

  test('do not take lost releases for a likeness', () => {
    const lossy = (typing: Typing) => typing.map((key, at) => (at % 4 === 0 ? { ...key, up: null } : key));
    const stranger = learned.prepare(lossy(simulateTyping(SIMULATED_STRANGER, 400, 1)));
    expect(learned.score(learned.enrol([lossy(owner)]), stranger)).toBeLessThan(-2);
  });

  test.each([20, 100, 300, 2000])('speak for the owner and against a stranger at %i keys', (keys) => {
    const [own, other] = [SIMULATED_OWNER, SIMULATED_STRANGER].map((typist) =>
      learned.score(profile, learned.prepare(simulateTyping(typist, keys, 1))),
    );
    expect(own).toBeGreaterThan(2);
    expect(other).toBeLessThan(-2);
  });

  test('stay the same as a profile grows to ten million keys', () => {
    const probe = embed(sumsOf(simulateTyping(SIMULATED_OWNER, 100, 1)));
    const [large, huge] = [1400, 1e7].map((keys) => {
      const sums = emptySums();
      addSums(sums, sumsOf(owner), keys / 1400);
      return logLikelihoodRatio(embed(sums), probe);
    });
    expect(large).toBeGreaterThan(0);
    expect(huge).toBeCloseTo(large, 6);
  });
});

describe.skipIf(lacksCorpus('aalto'))('on a corpus that training never saw', () => {
  test('the global equal error rate of 100 people is under 3%', () => {
    expect(verify(learned, subjectsOf('aalto', readCorpus('aalto'), 100)).global.value).toBeLessThan(0.03);
  }, 60_000);
});
