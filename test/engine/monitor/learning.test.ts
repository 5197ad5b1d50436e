import { describe, expect, it } from 'vitest';
import { KEYS_TO_ENROL } from '../../../src/engine/monitor/types';
import { joined, pieces } from '../../../src/lab/logs/key-ranges';
import { count, desk, enrolledDesk, OPTIONS, owner, PROFILES, partner, stranger } from './desk';

const keyboardsOf = (at) => at.monitor.people()[0].keyboards;

describe('enrolment', () => {
  it('learns from everyday typing in short bursts, though the worker stops after each', () => {
    const at = desk();
    const progress = [];
    const events = pieces(owner(1100), 22).flatMap((burst) => {
      progress.push(at.monitor.people()[0]?.progress ?? 0);
      expect(at.status().state === 'learning').toBe(progress.at(-1) < 1);
      at.stopWorker();
      return at.type(burst, 60_000);
    });
    expect(count(events, 'enrolled')).toBe(1);
    expect(progress).toEqual(progress.toSorted());
    expect(count(at.type(stranger(150)), 'lock')).toBe(1);
  });

  it('makes the same profile whatever the batching, from all of a long test', () => {
    const at = desk();
    const events = at.place(owner(1400, 0)).flatMap((key) => at.monitor.enrol('owner', [key]));
    at.monitor.endEnrolment();
    expect(events).toMatchObject([{ type: 'enrolled', personId: 'owner' }]);
    expect(at.profiles()).toEqual(PROFILES);
    expect(at.monitor.people()[0].keys).toBeGreaterThan(1380);
  });

  it('gives everyday typing to the first person, never to someone who left a test unfinished', () => {
    const at = desk();
    at.monitor.enrol('partner', at.place(partner(300)));
    expect(at.type(owner(1050))[0]).toMatchObject({ type: 'enrolled', personId: 'owner' });
    at.restartBrowser();
    expect(at.monitor.people()[0]).toMatchObject({ id: 'partner', keys: 200 });
  });

  it('learns nothing from a private window', () => {
    const fresh = desk({}, { learn: false });
    fresh.type(owner(KEYS_TO_ENROL + 100));
    expect(fresh.monitor.people()).toEqual([]);
    const enrolled = enrolledDesk({ learn: false });
    enrolled.type(owner(600));
    expect(count(enrolled.type(stranger(250)), 'lock')).toBe(1);
    expect(enrolled.monitor.claimDoubted()).toBe(false);
    expect(enrolled.profiles()).toBe(PROFILES);
  });
});

describe('everyday learning', () => {
  it('changes the stored profile only by 200 keys or more', () => {
    const at = desk();
    const sizes = [0];
    let last = at.profiles();
    for (const key of at.place(owner(2000))) {
      at.monitor.observe([key], OPTIONS);
      if (at.profiles() !== last) sizes.push(at.profiles().people[0].keys);
      last = at.profiles();
    }
    expect(sizes.at(-1)).toBeGreaterThan(1500);
    for (let step = 1; step < sizes.length; step++)
      expect(sizes[step] - sizes[step - 1]).toBeGreaterThanOrEqual(200);
  });

  it('takes nothing from a stranger, alone or in bursts between the owner', () => {
    const at = enrolledDesk();
    at.type(stranger(2000));
    const turns = pieces(owner(1200), 60);
    at.type(
      joined(
        pieces(stranger(600, 2), 30).flatMap((burst, turn) => [turns[turn], burst]),
        5000,
      ),
    );
    expect(at.profiles()).toBe(PROFILES);
  });

  it('follows a drift that would lock if it came at once', () => {
    // Each key's timing moves, day by day, from the owner's habits to a stranger's.
    function drifted(share, take) {
      const [from, to] = [owner(1000, take), stranger(1000, take)];
      const between = (a, b) => a + share * (b - a);
      return from.map(({ code, down, up }, at) => ({
        code,
        down: between(down, to[at].down),
        up: between(up, to[at].up),
      }));
    }
    expect(count(enrolledDesk().type(drifted(0.75, 1)), 'lock')).toBe(1);
    const gradual = enrolledDesk();
    const days = Array.from({ length: 16 }, (_, day) => drifted((0.75 * day) / 15, day + 1));
    const events = days.flatMap((day) => {
      gradual.restartBrowser();
      return gradual.type(day);
    });
    expect(count(events, 'lock')).toBe(0);
  });
});

describe('"that was me"', () => {
  // As unlike the owner's usual typing as another person's is.
  const otherKeyboard = stranger;
  function claimed() {
    const at = enrolledDesk();
    expect(count(at.type(otherKeyboard(300, 1), 5000, { stopAtLock: true }), 'lock')).toBe(1);
    at.monitor.unlocked();
    at.stopWorker();
    expect(at.monitor.claimDoubted(undefined, 'first')).toBe(true);
    return at;
  }

  it('costs one lock, after which both keyboards work and a stranger is still caught', () => {
    const at = claimed();
    expect(at.profiles()).toEqual(PROFILES);
    const events = at.type(otherKeyboard(400, 2));
    expect(keyboardsOf(at)).toHaveLength(2);
    for (const typing of [owner(200, 3), otherKeyboard(200, 4)]) {
      at.restartBrowser();
      events.push(...at.type(typing));
    }
    expect(count(events, 'lock')).toBe(0);
    expect(count(at.type(partner(200)), 'lock')).toBe(1);
  });

  it.each([20, 320])('can be undone after %i more keys', (keys) => {
    const at = claimed();
    at.type(otherKeyboard(keys, 2));
    if (keys > 200) at.restartBrowser();
    expect(['other', 'first', 'first'].map((id) => at.monitor.undoClaim(id))).toEqual([false, true, false]);
    expect(at.profiles()).toEqual(PROFILES);
    expect(count(at.type(otherKeyboard(200, 3)), 'lock')).toBe(1);
  });

  it('teaches nothing after "that was not me" or a restart', () => {
    for (const end of [(at) => at.monitor.discardDoubted(), (at) => at.restartBrowser()]) {
      const at = enrolledDesk();
      at.type(stranger(100));
      end(at);
      expect(at.monitor.claimDoubted()).toBe(false);
    }
  });

  it('keeps at most six keyboards, and forgets the person with the last', () => {
    const at = enrolledDesk();
    const [first] = PROFILES.people[0].keyboards;
    const keyboards = Array.from({ length: 6 }, (_, id) => ({
      ...first,
      id: `${id + 1}`,
      lastUsedAt: id === 2 ? 0 : 1,
    }));
    at.monitor = desk({ profiles: { ...PROFILES, people: [{ ...PROFILES.people[0], keyboards }] } }).monitor;
    at.type(stranger(300));
    at.monitor.claimDoubted();
    expect(keyboardsOf(at).map(({ id }) => id)).toEqual(['1', '2', '4', '5', '6', '7']);
    for (const { id } of keyboardsOf(at)) at.monitor.removeKeyboard('owner', id);
    expect(at.monitor.people()).toEqual([]);
    expect(at.status().state).toBe('learning');
  });
});
