// Puts logs through the monitor the way that a browser would.
import { asCaptured } from '../engine/capture/as-captured';
import { countKeys, type Keystroke, shifted, type Typing } from '../engine/keystroke';
import { createMonitor } from '../engine/monitor/monitor';
import { LOCK_DOUBT } from '../engine/monitor/thresholds';
import {
  FIRST_PERSON,
  type Monitor,
  type MonitorEvent,
  type MonitorMethod,
  type MonitorSnapshot,
  type Sensitivity,
} from '../engine/monitor/types';

export const DAY_MS = 24 * 3600_000;

export interface ReplaySettings {
  method: MonitorMethod;
  sensitivity: Sensitivity;
  /** Replaces the sensitivity's threshold. */
  lockDoubt?: number;
}

export const lockDoubtOf = ({ sensitivity, lockDoubt }: ReplaySettings): number =>
  lockDoubt ?? LOCK_DOUBT[sensitivity];

/** What outlasts a browser restart, and the time when the browser closed. */
export type Closed = Pick<MonitorSnapshot, 'profiles' | 'doubt'> & { time: number };

/** What the owner does about a lock: unlocks and says "that was me", leaves it locked, or never sees one. */
export type AtLock = 'claim' | 'stop' | 'alert-only';

/** A running browser with the extension in it. */
export class ReplayBrowser {
  readonly monitor: Monitor;
  private time: number;

  constructor(
    saved: Partial<MonitorSnapshot> & { time: number },
    private readonly settings: ReplaySettings,
  ) {
    this.monitor = createMonitor(saved, { ...LOCK_DOUBT, [settings.sensitivity]: lockDoubtOf(settings) });
    this.time = saved.time;
  }

  /** The keys as the worker gets them, `gap` after the last, and how far that moved them from the log's times. */
  private capture(typing: Typing, gap: number): { keys: Keystroke[]; offset: number } {
    const captured = asCaptured(typing);
    const offset = this.time + gap - (captured[0]?.down ?? 0);
    const keys = shifted(captured, offset);
    this.time = keys.at(-1)?.down ?? this.time;
    return { keys, offset };
  }

  enrol(sessions: readonly Typing[], personId = FIRST_PERSON): this {
    for (const typing of sessions) this.monitor.enrol(personId, this.capture(typing, DAY_MS).keys);
    this.monitor.endEnrolment();
    return this;
  }

  /** Each event's `down` is the time in the log, rounded to a millisecond. */
  type(typing: Typing, atLock: AtLock = 'claim', gap = DAY_MS, claimant?: string): MonitorEvent[] {
    const { keys, offset } = this.capture(typing, gap);
    const options = { ...this.settings, learn: true, stopAtLock: false };
    const events: MonitorEvent[] = [];
    for (const key of keys) {
      const latest = this.monitor.observe([key], options);
      events.push(...latest.map((event) => ({ ...event, down: event.down - offset })));
      if (atLock === 'alert-only' || !latest.some(isLock)) continue;
      if (atLock === 'stop') break;
      this.monitor.unlocked();
      this.monitor.claimDoubted(claimant);
    }
    return events;
  }

  /**
   * Types until a lock. Returns how many keys it took to reach any doubt up to the one that locks,
   * which answers for every stricter threshold too, since a threshold changes nothing until it is reached.
   */
  typeUntilLock(typing: Typing, gap = DAY_MS): (doubt?: number) => number {
    const { keys, offset } = this.capture(typing, gap);
    const lockDoubt = lockDoubtOf(this.settings);
    const doubts: number[] = [];
    for (const key of keys) {
      this.monitor.observe([key], { ...this.settings, learn: true, stopAtLock: true });
      doubts.push(this.monitor.doubt());
      if (this.monitor.doubt() >= lockDoubt) break;
    }
    return (doubt = lockDoubt) => {
      const deciding = keys[doubts.findIndex((reached) => reached >= doubt)];
      return deciding
        ? countKeys(typing.filter(({ down }) => Math.round(down) + offset <= deciding.down))
        : Infinity;
    };
  }

  close(): Closed {
    const { profiles, doubt } = this.monitor.snapshot();
    return { profiles, doubt, time: this.time };
  }

  restarted(): ReplayBrowser {
    return new ReplayBrowser(this.close(), this.settings);
  }

  /** The same browser at the same moment, to try another future on. */
  copy(settings = this.settings): ReplayBrowser {
    return new ReplayBrowser({ ...this.monitor.snapshot(), time: this.time }, settings);
  }
}

export const isLock = ({ type }: MonitorEvent): boolean => type === 'lock';

export const enrolledBrowser = (enrolment: readonly Typing[], settings: ReplaySettings): ReplayBrowser =>
  new ReplayBrowser({ time: 0 }, settings).enrol(enrolment);

/**
 * Each session's events. Sessions are a day and a restart apart, and the owner claims every lock;
 * `independent` ones each start from the enrolled profile and end at their first lock.
 */
export function replaySessions(
  enrolled: ReplayBrowser,
  sessions: readonly Typing[],
  independent = false,
): MonitorEvent[][] {
  let browser = enrolled;
  return sessions.map((typing) => {
    browser = (independent ? enrolled : browser).restarted();
    return browser.type(typing, independent ? 'stop' : 'claim');
  });
}
