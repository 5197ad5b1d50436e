import { shifted } from '../../../src/engine/keystroke';
import { createMonitor } from '../../../src/engine/monitor/monitor';
import {
  SIMULATED_OWNER,
  SIMULATED_PARTNER,
  SIMULATED_STRANGER,
  simulateTyping,
} from '../../../src/engine/simulation/simulated-typist';

export const OPTIONS = {
  method: 'learned',
  sensitivity: 'balanced',
  learn: true,
  stopAtLock: false,
} as const;

export const owner = (keys, take = 1) => simulateTyping(SIMULATED_OWNER, keys, take);
export const stranger = (keys, take = 1) => simulateTyping(SIMULATED_STRANGER, keys, take);
export const partner = (keys, take = 1) => simulateTyping(SIMULATED_PARTNER, keys, take);

export const throughJson = (value) => JSON.parse(JSON.stringify(value));
export const count = (events, type) => events.filter((event) => event.type === type).length;

/** A monitor, and a clock that moves on as keys are typed. */
export function desk(saved = {}, options = {}, start = 1.8e12) {
  const self = {
    monitor: createMonitor(saved),
    now: start,
    place(typing, gap = 5000) {
      const keys = shifted(typing, self.now + gap - typing[0].down);
      self.now = keys.at(-1).down;
      return keys;
    },
    type: (typing, gap = 5000, more = {}) =>
      self.monitor.observe(self.place(typing, gap), { ...OPTIONS, ...options, ...more }),
    status: (after = 0) => self.monitor.status(self.now + after, { ...OPTIONS, ...options }),
    profiles: () => self.monitor.snapshot().profiles as any,
    stopWorker() {
      self.monitor = createMonitor(throughJson(self.monitor.snapshot()));
    },
    restartBrowser() {
      const { profiles, doubt } = throughJson(self.monitor.snapshot());
      self.monitor = createMonitor({ profiles, doubt });
    },
  };
  return self;
}

const enrolling = desk();
enrolling.monitor.enrol('owner', enrolling.place(owner(1400, 0)));
enrolling.monitor.endEnrolment();
export const PROFILES = enrolling.profiles();

export const enrolledDesk = (options = {}, start = undefined) => desk({ profiles: PROFILES }, options, start);
