// What owners do besides typing prose on their usual keyboard. None of it should lock them out.

import { countKeys, type Typing } from '../../engine/keystroke';
import type { MonitorEvent } from '../../engine/monitor/types';
import { sum } from '../../engine/statistics';
import { pieces } from '../logs/key-ranges';
import { type ReplayBrowser, replaySessions } from '../replay';
import {
  asCode,
  BURSTS,
  type Burst,
  losingReleases,
  onClock,
  onFrameClock,
  retimed,
  slowed,
  withBursts,
} from './alterations';
import { afterModelChange, barelyEnrolled, type Cast, castOn, type Device } from './cast';

export interface OwnerRun {
  keys: number;
  events: MonitorEvent[];
}

const run = (browser: ReplayBrowser, sessions: readonly Typing[]): OwnerRun => ({
  keys: sum(sessions.map(countKeys)),
  events: replaySessions(browser, sessions).flat(),
});

const altered =
  (alter: (typing: Typing) => Typing) =>
  ({ enrolled, later }: Cast) =>
    run(enrolled, [alter(later)]);

const alwaysOn = (device: Device) => (cast: Cast) => {
  const { enrolled, later } = castOn(device, cast);
  return run(enrolled, [later]);
};

const interrupted = (...bursts: Burst[]) => altered((typing) => withBursts(typing, bursts));

/** Days of 500 keys, on the new keyboard and the old in turn. */
const secondKeyboard =
  (addedHold: number) =>
  ({ enrolled, later }: Cast) =>
    run(
      enrolled,
      pieces(later, 500).map((day, at) => (at % 2 === 0 ? retimed(day, () => addedHold) : day)),
    );

export const OWNER_SCENARIOS: Record<string, (cast: Cast) => OwnerRun> = {
  Unaltered: altered((typing) => typing),
  'Shortest enrolment': (cast) => run(barelyEnrolled(cast), [cast.later]),
  'After a model change': (cast) => run(afterModelChange(cast), [cast.later]),
  'Drift to +25 ms holds, 20% slower': altered((typing) =>
    retimed(
      typing,
      (progress) => 25 * progress,
      (progress) => 1 + 0.2 * progress,
    ),
  ),
  'Second keyboard, +25 ms holds': secondKeyboard(25),
  'Second keyboard, -25 ms holds': secondKeyboard(-25),
  '16.67 ms clock': alwaysOn(onFrameClock),
  '16.67 ms clock after enrolment': altered(onFrameClock),
  '100 ms clock after enrolment': altered((typing) => onClock(typing, 100)),
  'A quarter of releases lost': alwaysOn(losingReleases),
  Numbers: interrupted(BURSTS.numbers),
  Code: altered(asCode),
  'Backspace and arrow keys': interrupted(BURSTS.heldBackspace, BURSTS.tappedBackspace, BURSTS.arrows),
  Games: interrupted(BURSTS.game),
  'Expander, scanner, security key': interrupted(BURSTS.expander, BURSTS.scanner, BURSTS.securityKey),
  'Scripts of 1,000 keys': interrupted(BURSTS.script),
  'Tired: 50% slower': altered((typing) => slowed(typing, 1.5)),
};
