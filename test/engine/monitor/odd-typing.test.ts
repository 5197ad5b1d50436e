import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { joined, pieces } from '../../../src/lab/logs/key-ranges';
import { BURSTS, losingReleases, onClock, withBursts } from '../../../src/lab/real-life/alterations';
import { count, desk, enrolledDesk, OPTIONS, owner, stranger } from './desk';

describe('keys that are not text', () => {
  it.each(Object.keys(BURSTS))('%s neither locks the owner out nor hides a stranger', (name) => {
    const at = enrolledDesk();
    const events = at.type(withBursts(owner(300), [BURSTS[name]]));
    expect(count(events, 'lock')).toBe(0);
    expect(count(events, 'automated-typing') > 0).toBe(name === 'script');
    expect(count(at.type(withBursts(stranger(200), [BURSTS[name]])), 'lock')).toBe(1);
  });

  it('reports one long run of automated keys once, and gains no confidence from it', () => {
    const at = enrolledDesk();
    const run = owner(2000).map(({ code }, index) => ({ code, down: 12 * index, up: 12 * index + 5 }));
    expect(at.type(run)).toMatchObject([{ type: 'automated-typing' }]);
    expect(at.status().state).toBe('not-enough-typing');
  });
});

it('does not take lost releases for a habit that the owner and a stranger share', () => {
  const at = desk();
  at.monitor.enrol('owner', at.place(losingReleases(owner(1400, 0))));
  expect(at.type(losingReleases(owner(300))).at(-1).confidence).toBe('high');
  expect(count(at.type(losingReleases(stranger(40))), 'lock')).toBe(1);
});

describe('clocks', () => {
  it('judges on a 16.67 ms clock', () => {
    const at = enrolledDesk();
    expect(at.type(onClock(owner(400), 1000 / 60)).at(-1).confidence).toBe('high');
    expect(count(at.type(onClock(stranger(150), 1000 / 60)), 'lock')).toBe(1);
  });

  it.each([100 / 3, 50, 100, 250, 1000])(
    'cannot verify, and neither locks nor learns, on a %d ms clock',
    (tick) => {
      const at = enrolledDesk();
      at.type(owner(100));
      expect(at.type(onClock(stranger(600), tick))).toEqual([]);
      expect(at.status().state).toBe('cannot-verify');
      at.type(owner(100, 2));
      expect(at.status().state).toBe('high');

      const fresh = desk();
      fresh.type(onClock(owner(600), tick));
      expect(fresh.status().state).toBe('cannot-verify');
      expect(fresh.monitor.people()[0].progress).toBeLessThan(0.02);
    },
  );

  it.each([null, 1])('cannot verify, or enrol, typing whose holds are %s', (hold) => {
    const typing = stranger(300).map(({ code, down }) => ({ code, down, up: hold && down + hold }));
    for (const at of [enrolledDesk(), desk()]) {
      expect(at.type(typing)).toEqual([]);
      expect(at.status().state).toBe('cannot-verify');
    }
  });

  it('never locks for times that jump either way, or that are not numbers', () => {
    const jump = fc.oneof(fc.integer({ min: -5000, max: 5000 }), fc.constantFrom(-1e12, 1e12, Number.NaN));
    fc.assert(
      fc.property(fc.array(jump, { minLength: 20, maxLength: 20 }), (jumps) => {
        const keys = pieces(owner(300), 15).flatMap((piece, at) =>
          piece.map(({ code, down, up }) => ({ code, down: down + jumps[at], up: up + jumps[at] })),
        );
        expect(count(enrolledDesk().monitor.observe(keys, OPTIONS), 'lock')).toBe(0);
      }),
      { numRuns: 20 },
    );
  });

  it('never locks for batches from two tabs that arrive out of order', () => {
    const batches = pieces(joined([owner(600)], 0), 3);
    const swapped = batches.flatMap((_, at) => batches[at ^ 1]);
    expect(count(enrolledDesk().monitor.observe(swapped, OPTIONS), 'lock')).toBe(0);
  });
});
