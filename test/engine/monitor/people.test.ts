import { describe, expect, it } from 'vitest';
import { retimed } from '../../../src/lab/real-life/alterations';
import { count, enrolledDesk, owner, partner, stranger } from './desk';

function shared() {
  const at = enrolledDesk();
  at.monitor.enrol('partner', at.place(partner(1400, 0)));
  at.monitor.endEnrolment();
  return at;
}

describe('a shared computer', () => {
  it('names whoever is typing, and locks only on a stranger', () => {
    const at = shared();
    for (const [take, [name, typist]] of [
      ['owner', owner],
      ['partner', partner],
      ['owner', owner],
    ].entries()) {
      expect(count(at.type(typist(400, take + 1)), 'lock')).toBe(0);
      expect(at.status()).toMatchObject({ state: 'high', personId: name });
    }
    expect(count(at.type(stranger(200)), 'lock')).toBe(1);
  });

  it('teaches each profile from its own person only', () => {
    const at = shared();
    const [ownerBefore, partnerBefore] = at.profiles().people;
    at.type(owner(180));
    at.type(partner(700));
    const [ownerAfter, partnerAfter] = at.profiles().people;
    expect(ownerAfter).toBe(ownerBefore);
    expect(partnerAfter.keys).toBeGreaterThan(partnerBefore.keys);
    expect(partnerAfter.keys).toBeLessThanOrEqual(partnerBefore.keys + 700);
  });

  it('does not trust someone who is half enrolled, or removed', () => {
    const half = enrolledDesk();
    half.monitor.enrol('partner', half.place(partner(600, 0)));
    expect(half.monitor.people()[1].progress).toBeCloseTo(0.6, 1);
    expect(count(half.type(partner(200)), 'lock')).toBe(1);
    const at = shared();
    at.type(partner(300));
    at.monitor.removePerson('partner');
    expect(count(at.type(partner(200, 2)), 'lock')).toBe(1);
  });
});

describe('insights', () => {
  it('gives usual and recent timings, also after the worker stopped', () => {
    const at = enrolledDesk();
    at.type(owner(180));
    at.stopWorker();
    const { digraphMatrix, ngraphs } = at.monitor.insights('owner');
    const th = ngraphs.find(({ letters }) => letters === 'th');
    expect(digraphMatrix).toHaveLength(676);
    expect(digraphMatrix[19 * 26 + 7] / th.latency.mean).toBeCloseTo(1, 1);
    expect(digraphMatrix[25 * 26 + 25]).toBeNull();
    expect(th.duration.mean).toBeGreaterThan(th.latency.mean + 50);
    expect(Math.abs(th.latency.recent - th.latency.mean)).toBeLessThan(2 * th.latency.deviation);
    expect(ngraphs.map(({ count }) => count)).toEqual(
      ngraphs.map(({ count }) => count).sort((a, b) => b - a),
    );
    expect(at.monitor.insights('nobody').ngraphs).toEqual([]);
  });
});

describe('"not your usual rhythm"', () => {
  it('comes once for a sustained change, and not for a brief one or for none', () => {
    const tired = (keys) =>
      retimed(
        owner(keys, 2),
        () => 0,
        () => 1.45,
      );
    const at = enrolledDesk();
    const before = [owner(1000), tired(250), owner(400, 3)].flatMap((typing) => at.type(typing));
    expect(count(before, 'unusual-rhythm')).toBe(0);
    const events = enrolledDesk({ sensitivity: 'relaxed' }).type(tired(1000));
    expect([count(events, 'unusual-rhythm'), count(events, 'lock')]).toEqual([1, 0]);
  });
});
