import { isModifier, isShift, type Keystroke } from '../keystroke';
import { SHORTEST_HOLD_MS } from '../learned/strokes';
import { median } from '../statistics';

/** What a key is evidence of. Only `text` says who is typing. `coarse` times are too poor to judge. */
export type KeyKind = 'text' | 'other' | 'machine' | 'game' | 'coarse';

/** Puts keys on a timeline of whole milliseconds that starts at zero and never runs backwards. */
export interface Intake {
  /** The latest press by the caller's clock, and the same moment on the timeline. */
  readonly latest: { readonly theirs: number; readonly ours: number } | null;
  /** The last few keys, without modifiers. They spell text, so they are never saved. */
  readonly trail: readonly Keystroke[];
  readonly coarse: boolean;
}

export const NO_INTAKE: Intake = { latest: null, trail: [], coarse: false };

const TRAIL_KEYS = 12;
/** A browser stops an idle worker after 30 s. Forgetting sooner means that a stop changes no verdict. */
const FORGET_AFTER_MS = 20_000;
/** Longer than any gap that is timed. It also stands in for a gap that the clock has made negative. */
const PAUSE_MS = 2001;
/** Keeps the timeline exact, however far the clock jumps. */
const LONGEST_GAP_MS = 24 * 3600_000;

const TEXT_KEY = /^(Key[A-Z]|Space|Backspace|Enter|Period|Comma|Quote|Semicolon|Slash|Minus|CapsLock)$/;
const GAME_KEY = /^(Key[WASDQERFZXC]|Space|Tab|Arrow.*|Digit.)$/;
/** Backspace is held down, Enter leaves the field and Caps Lock toggles, on any device. */
const OFTEN_UNRELEASED = /^(Backspace|Enter|CapsLock)$/;
const MOST_KEYS_IN_A_GAME = 3;
const MOST_REPEATS = 3;

const MACHINE_GAP_MS = 35;
const MACHINE_HOLD_MS = 20;
const MACHINE_RUN = 3;

/** With their multiples, the ticks that browsers and remote desktops round to and that are too long to judge. */
const COARSE_TICKS_MS = [100 / 3, 40, 50];
const FEWEST_KEYS_FOR_A_TICK = 6;

export function takeKey(
  before: Intake,
  { code, down, up }: Keystroke,
): { intake: Intake; key: Keystroke; kind: KeyKind; gap: number } {
  const elapsed = before.latest ? Math.round(down - before.latest.theirs) : 0;
  const gap = elapsed < 0 ? PAUSE_MS : Math.min(elapsed, LONGEST_GAP_MS);
  const ours = (before.latest?.ours ?? 0) + gap;
  const key = { code, down: ours, up: up !== null && up >= down ? ours + Math.round(up - down) : null };
  const latest = { theirs: down, ours };
  const earlier = gap > FORGET_AFTER_MS ? [] : before.trail;
  if (isModifier(code)) {
    const kind = isShift(code) && !before.coarse ? 'text' : 'other';
    return { intake: { ...before, latest, trail: earlier }, key, kind, gap };
  }
  const trail = [...earlier.slice(1 - TRAIL_KEYS), key];
  const kind = kindOfLast(trail, before.coarse);
  return {
    intake: { latest, trail, coarse: kind === 'machine' ? before.coarse : kind === 'coarse' },
    key: withLikelyRelease(key, trail),
    kind,
    gap,
  };
}

function kindOfLast(trail: readonly Keystroke[], wasCoarse: boolean): KeyKind {
  if (isMachineMade(trail)) return 'machine';
  if ((wasCoarse || trail.length >= FEWEST_KEYS_FOR_A_TICK) && isClockCoarse(trail, wasCoarse))
    return 'coarse';
  if (lacksHolds(trail, wasCoarse)) return 'coarse';
  if (isGame(trail)) return 'game';
  const { code } = trail[trail.length - 1];
  const hammered =
    trail.length > MOST_REPEATS && trail.slice(-1 - MOST_REPEATS).every((key) => key.code === code);
  return TEXT_KEY.test(code) && !hammered ? 'text' : 'other';
}

/** People roll over two or three keys as fast as a machine, but hold them far longer. */
function isMachineMade(trail: readonly Keystroke[]): boolean {
  let run = 0;
  for (let at = trail.length - 1; at > 0 && trail[at].down - trail[at - 1].down <= MACHINE_GAP_MS; at--)
    run++;
  const { down, up } = trail[trail.length - 1];
  return run >= MACHINE_RUN || (run > 0 && up !== null && up - down <= MACHINE_HOLD_MS);
}

function isClockCoarse(trail: readonly Keystroke[], wasCoarse: boolean): boolean {
  const intervals = new Set<number>();
  for (const [at, { down, up }] of trail.entries()) {
    if (up !== null) intervals.add(up - down);
    if (at > 0 && down - trail[at - 1].down < PAUSE_MS) intervals.add(down - trail[at - 1].down);
  }
  // One hold and one gap, over and over, is a metronome and shows nothing about the clock.
  if (intervals.size < 3 && !intervals.has(0) && !wasCoarse) return false;
  const values = [...intervals];
  const shortest = Math.min(...values.filter((value) => value > 0));
  const ticks =
    shortest > COARSE_TICKS_MS[0] && shortest < PAUSE_MS ? [...COARSE_TICKS_MS, shortest] : COARSE_TICKS_MS;
  return ticks.some((tick) =>
    values.every((value) => Math.abs(value - Math.round(value / tick) * tick) <= 1),
  );
}

const holdOf = ({ down, up }: Keystroke): number | null =>
  up === null || up - down < SHORTEST_HOLD_MS ? null : up - down;

/** The model would take lost releases for a habit, which everyone on that device shares. */
function withLikelyRelease(key: Keystroke, trail: readonly Keystroke[]): Keystroke {
  if (holdOf(key) !== null || OFTEN_UNRELEASED.test(key.code)) return key;
  const holds = trail.flatMap((earlier) => holdOf(earlier) ?? []);
  return holds.length > 0 ? { ...key, up: key.down + Math.round(median(holds)) } : key;
}

/** Some remote desktops and on-screen keyboards report no releases, and the model finds all such typing alike. */
function lacksHolds(trail: readonly Keystroke[], wasCoarse: boolean): boolean {
  const typed = trail.filter(({ down }, at) => at === 0 || down - trail[at - 1].down > MACHINE_GAP_MS);
  const lacking = typed.filter((key) => holdOf(key) === null);
  return (wasCoarse || typed.length >= FEWEST_KEYS_FOR_A_TICK) && lacking.length > typed.length / 2;
}

function isGame(trail: readonly Keystroke[]): boolean {
  if (trail.length < TRAIL_KEYS) return false;
  const codes = new Set(trail.map(({ code }) => code));
  // Deleting a phrase uses few keys too, but must not undo the keys before it.
  if (codes.has('Backspace')) return false;
  return codes.size <= MOST_KEYS_IN_A_GAME || [...codes].every((code) => GAME_KEY.test(code));
}
