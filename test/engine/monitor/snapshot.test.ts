import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { shifted } from '../../../src/engine/keystroke';
import { createMonitor, profilesSchema } from '../../../src/engine/monitor/monitor';
import { joined, pieces } from '../../../src/lab/logs/key-ranges';
import { count, desk, enrolledDesk, OPTIONS, owner, PROFILES, stranger, throughJson } from './desk';

const STORY = joined([owner(350), stranger(120), owner(150, 2)], 4000);

describe.each(['learned', 'umphress-williams'])('verdicts by the %s method', (method) => {
  const options = { ...OPTIONS, method };

  it('depend neither on batching, nor on snapshots, nor on the time origin', () => {
    const expected = createMonitor({ profiles: PROFILES }).observe(STORY, options);
    expect(expected.length).toBeGreaterThan(1);
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 40 }), fc.integer({ min: -1e9, max: 2e12 }), (size, origin) => {
        const monitor = createMonitor({ profiles: PROFILES });
        const keys = shifted(STORY, origin + 0.25);
        const events = [];
        for (let at = 0; at < keys.length; at += size) {
          events.push(...monitor.observe(keys.slice(at, at + size), options));
          monitor.snapshot();
        }
        expect(events.map((event) => ({ ...event, down: event.down - origin - 0.25 }))).toEqual(expected);
      }),
      { numRuns: 5 },
    );
  });
});

describe('a snapshot', () => {
  it('lets a worker that stopped in a pause continue exactly', () => {
    const [running, stopping] = [enrolledDesk(), enrolledDesk()];
    for (const burst of pieces(STORY, 23)) {
      stopping.stopWorker();
      expect(stopping.type(burst, 31_000)).toEqual(running.type(burst, 31_000));
      expect(stopping.status().level).toBe(running.status().level);
    }
    expect(stopping.profiles().people[0].keyboards).toEqual(running.profiles().people[0].keyboards);
  });

  it('lets a worker that was killed in mid-word reach the same lock', () => {
    const lockOf = (events) => events.find(({ type }) => type === 'lock').down;
    const at = enrolledDesk();
    const events = pieces(STORY, 13).flatMap((batch) => {
      at.stopWorker();
      return at.monitor.observe(batch, OPTIONS);
    });
    expect(lockOf(events)).toBe(lockOf(enrolledDesk().monitor.observe(STORY, OPTIONS)));
  });

  it('holds no key code, no order of n-graphs and no list of times, and stays small', () => {
    const at = desk();
    for (const batch of pieces(joined([owner(1500), stranger(100)], 4000), 97)) {
      at.type(batch, 200);
      const { profiles, recent } = at.monitor.snapshot() as any;
      expect(JSON.stringify([profiles, recent])).not.toMatch(/Key[A-Z]"|Space|"code"|"up"/);
      expect(JSON.stringify(recent).length).toBeLessThan(60_000);
      for (const { timings } of [...profiles.people, recent.lesson.filling, recent.enrolment.filling]) {
        expect(Object.keys(timings)).toEqual(Object.keys(timings).sort());
      }
    }
  });

  it('is not changed by later typing', () => {
    const at = enrolledDesk();
    at.type(owner(133));
    const snapshot = at.monitor.snapshot();
    const copy = throughJson(snapshot);
    at.type(STORY);
    expect(throughJson(snapshot)).toEqual(copy);
  });
});

describe('stored profiles', () => {
  const withPerson = (change) => ({ ...PROFILES, people: [{ ...PROFILES.people[0], ...change }] });
  const [keyboard] = PROFILES.people[0].keyboards;

  it('pass their schema unchanged, whatever was typed', () => {
    const key = fc.record({
      code: fc.constantFrom(
        'KeyT',
        'KeyH',
        'KeyO',
        'KeyN',
        'KeyP',
        'Space',
        'Backspace',
        'ShiftLeft',
        '__proto__',
      ),
      gap: fc.oneof(
        { weight: 9, arbitrary: fc.integer({ min: 0, max: 900 }) },
        fc.integer({ min: -9e3, max: 9e3 }),
      ),
      hold: fc.option(
        fc.integer({ min: -50, max: 2000 }).map((hold) => hold + 40),
        { freq: 20 },
      ),
    });
    fc.assert(
      fc.property(fc.array(key, { minLength: 500, maxLength: 500 }), (keys) => {
        const monitor = createMonitor();
        monitor.observe(owner(150), OPTIONS);
        let down = 0;
        for (const { code, gap, hold } of keys) {
          down += gap;
          monitor.observe([{ code, down, up: hold === null ? null : down + hold }], OPTIONS);
        }
        const { profiles } = monitor.snapshot() as any;
        expect(profiles.people).toHaveLength(1);
        expect(v.parse(profilesSchema, throughJson(profiles))).toEqual(profiles);
      }),
      { numRuns: 10, endOnFailure: true },
    );
  });

  it.each([
    ['a later version', { ...PROFILES, version: 2 }],
    ['short sums', withPerson({ keyboards: [{ ...keyboard, sums: [1, 2] }] })],
    ['a missing number', withPerson({ keyboards: [{ ...keyboard, sums: keyboard.sums.with(3, null) }] })],
    ['a word among the timings', withPerson({ timings: { secret: PROFILES.people[0].timings.th } })],
  ])('are refused with %s', (_, profiles) => {
    expect(v.safeParse(profilesSchema, profiles).success).toBe(false);
  });

  it('from another model still enrol the owner and catch a stranger at once', () => {
    const old = { ...withPerson({ keyboards: [{ ...keyboard, sums: [1, 2] }] }), model: 'earlier' };
    const at = desk({ profiles: v.parse(profilesSchema, old) });
    expect(at.profiles().model).toBe(PROFILES.model);
    expect(at.monitor.people()[0].progress).toBe(1);
    expect(count(at.type(stranger(150)), 'lock')).toBe(1);
    at.monitor.unlocked();
    expect(at.type(owner(500))).toMatchObject([{ confidence: 'high' }]);
  });
});
