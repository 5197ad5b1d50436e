import { describe, expect, it } from 'vitest';
import { countKeys } from '../../../src/engine/keystroke';
import { START } from '../../../src/engine/learned/encoder';
import { MODEL_ID } from '../../../src/engine/learned/weights';
import { runPaperTests, umphressWilliams } from '../../../src/engine/methods/umphress-williams';
import calibration from '../../../src/engine/monitor/calibration.generated.json';
import { plainReason } from '../../../src/engine/monitor/rhythm';
import { extendSummary, NO_SUMMARY } from '../../../src/engine/monitor/summary';
import { pieces } from '../../../src/lab/logs/key-ranges';
import { retimed } from '../../../src/lab/real-life/alterations';
import { count, enrolledDesk, OPTIONS, owner, PROFILES, stranger } from './desk';

const MINUTE = 60_000;

function keysToLock(options) {
  const desk = enrolledDesk(options);
  desk.type(owner(300));
  const keys = desk.place(stranger(400));
  const lock = desk.monitor.observe(keys, { ...OPTIONS, ...options }).find(({ type }) => type === 'lock');
  return countKeys(keys.filter(({ down }) => down <= lock.down));
}

describe('the learned method', () => {
  it('has thresholds that were calibrated for the shipped weights', () => {
    expect(calibration.model, 'run `npm run calibrate`').toBe(MODEL_ID);
  });

  it('needs some typing before it is confident, and then names the owner', () => {
    const desk = enrolledDesk();
    expect(desk.type(owner(25))).toEqual([]);
    expect(desk.status()).toMatchObject({ state: 'not-enough-typing', level: null });
    expect(desk.type(owner(500, 2))).toMatchObject([
      { type: 'confidence', confidence: 'high', personId: 'owner' },
    ]);
    expect(desk.status()).toMatchObject({ state: 'high', personId: 'owner', reason: null });
    expect(desk.status().level).toBeGreaterThan(0.7);
  });

  it('goes stale after 15 minutes, which arrow keys do not put off, and needs fresh keys after that', () => {
    const desk = enrolledDesk();
    desk.type(owner(102));
    expect(desk.status(14 * MINUTE).state).toBe('high');
    expect(desk.status(16 * MINUTE).state).toBe('not-enough-typing');
    desk.type([{ code: 'ArrowDown', down: 0, up: 80 }], 14 * MINUTE);
    expect(desk.status(2 * MINUTE).state).toBe('not-enough-typing');
    expect(desk.type(owner(20, 2), 2 * MINUTE)).toEqual([]);
    expect(desk.status().state).toBe('not-enough-typing');
    expect(desk.type(owner(60, 3))).toMatchObject([{ confidence: 'high' }]);
  });

  it('locks on a stranger within a sentence, and no later when stricter', () => {
    const [relaxed, balanced, strict] = ['relaxed', 'balanced', 'strict'].map((sensitivity) =>
      keysToLock({ sensitivity }),
    );
    expect(balanced).toBeLessThanOrEqual(80);
    expect(strict).toBeLessThanOrEqual(balanced);
    expect(balanced).toBeLessThanOrEqual(relaxed);
  });

  it('reports an incident once, and again after the owner was back, an unlock or a long pause', () => {
    const desk = enrolledDesk();
    expect(count(desk.type(stranger(800)), 'lock')).toBe(1);
    expect(desk.status()).toMatchObject({ state: 'low', level: 0, personId: null, reason: 'holds-shorter' });
    expect(count(desk.type(owner(200)), 'lock')).toBe(0);
    expect(desk.status().state).toBe('high');
    expect(count(desk.type(stranger(150, 2)), 'lock')).toBe(1);
    desk.monitor.unlocked();
    expect(desk.status().state).toBe('not-enough-typing');
    expect(count(desk.type(stranger(150, 3)), 'lock')).toBe(1);
    expect(count(desk.type(stranger(150, 4), 20 * MINUTE), 'lock')).toBe(1);
    expect(count(desk.type(owner(150, 5), 20 * MINUTE), 'lock')).toBe(0);
  });

  it('drops the keys after a lock when asked to', () => {
    const events = enrolledDesk().type([...stranger(100), ...owner(300)], 5000, { stopAtLock: true });
    expect(events.at(-1).type).toBe('lock');
  });

  it.each([
    ['holds-longer', 90, 1],
    ['holds-shorter', -60, 1],
    ['slower', 0, 2.4],
    ['faster', 0, 0.5],
    ['different-rhythm', 0, 1],
  ])('gives the reason %s', (reason, addedHold, gapFactor) => {
    const typing = retimed(
      owner(90),
      () => addedHold,
      () => gapFactor,
    );
    const { pace, keys } = extendSummary(NO_SUMMARY, START, typing).summary;
    expect(plainReason(PROFILES.people[0].rhythm, pace, keys)).toBe(reason);
  });

  it.each(['stopWorker', 'restartBrowser'])('adds up short bursts across %s', (interrupt) => {
    const desk = enrolledDesk();
    const events = pieces(stranger(200), interrupt === 'stopWorker' ? 7 : 20).flatMap((burst) => {
      desk[interrupt]();
      return desk.type(burst, MINUTE);
    });
    expect(count(events, 'lock')).toBeGreaterThan(0);
  });

  it('adds up a few keys at a time, however long the pauses', () => {
    const desk = enrolledDesk();
    const events = pieces(stranger(300), 4).flatMap((burst) => desk.type(burst, 20 * MINUTE));
    expect(count(events, 'lock')).toBeGreaterThan(0);
  });

  it('keeps its doubt over restarts with no typing between, but does not lock the owner for it', () => {
    const desk = enrolledDesk();
    desk.type(stranger(100));
    const { doubt } = desk.monitor.snapshot();
    desk.restartBrowser();
    desk.restartBrowser();
    expect(doubt).toBeGreaterThan(0);
    expect(desk.monitor.snapshot().doubt).toBe(doubt);
    expect(count(desk.type(owner(150)), 'lock')).toBe(0);
    expect(desk.monitor.snapshot().doubt).toBe(0);
  });
});

describe('the 1985 method', () => {
  const options = { method: 'umphress-williams', learn: false };

  it('shows the two tests of the last 300 keys', () => {
    const desk = enrolledDesk(options);
    const typing = owner(300, 4);
    desk.type([...stranger(500), { code: 'Tab', down: 1e6, up: null }]);
    desk.type(typing);
    const expected = runPaperTests(PROFILES.people[0].reference, umphressWilliams.prepare(typing));
    expect(desk.status().paperTests.digraphRatio).toBeCloseTo(expected.digraphRatio, 1);
    expect(desk.status().paperTests.meanZ).toBeCloseTo(expected.meanZ, 0);
  });

  it('is not blinded by a long history, or by the worker stopping', () => {
    const desk = enrolledDesk(options);
    desk.type(owner(2000));
    expect(desk.status().state).not.toBe('low');
    const events = pieces(
      retimed(
        stranger(300),
        () => 0,
        () => 1.5,
      ),
      30,
    ).flatMap((burst) => {
      desk.stopWorker();
      return desk.type(burst, MINUTE);
    });
    expect(events.findLast(({ type }) => type === 'confidence').confidence).toBe('low');
    expect(desk.status().paperTests).toMatchObject({ digraphPassed: false, meanPassed: false });
  });
});
