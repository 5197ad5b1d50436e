// Real typing, changed in ways that no corpus records.
import { type Keystroke, shifted, type Typing } from '../../engine/keystroke';
import { type Random, randomIndex, seededRandom } from '../../engine/random';
import { joined, pieces } from '../logs/key-ranges';

/** Both changes are functions of how far into the typing a key is, from 0 to 1. */
export function retimed(
  typing: Typing,
  addedHold: (progress: number) => number,
  gapFactor: (progress: number) => number = () => 1,
): Typing {
  let time = 0;
  return typing.map(({ code, down, up }, at) => {
    const progress = at / typing.length;
    time += (down - (typing[at - 1]?.down ?? down)) * gapFactor(progress);
    return { code, down: time, up: up === null ? null : time + Math.max(1, up - down + addedHold(progress)) };
  });
}

export const slowed = (typing: Typing, factor: number): Typing =>
  retimed(
    typing,
    () => 0,
    () => factor,
  );

export function onClock(typing: Typing, tick: number): Typing {
  const read = (time: number) => Math.floor(time / tick) * tick;
  return typing.map(({ code, down, up }) => ({ code, down: read(down), up: up === null ? null : read(up) }));
}

/** Firefox's `resistFingerprinting` rounds times to a frame. */
export const onFrameClock = (typing: Typing): Typing => onClock(typing, 1000 / 60);

/** A device that loses one release in four. */
export function losingReleases(typing: Typing): Typing {
  const random = seededRandom(typing.length);
  return typing.map((key) => (random() < 0.25 ? { ...key, up: null } : key));
}

type Range = readonly [least: number, most: number];
const within = (random: Random, [least, most]: Range) => least + random() * (most - least);

/** Made-up keys, of a kind that an owner produces besides text. */
export interface Burst {
  codes: readonly string[];
  keys: number;
  gap: Range;
  hold: Range;
}

const letters = (text: string) => Array.from(text, (letter) => `Key${letter.toUpperCase()}`);
const ARROWS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];
const DIGITS = Array.from('0123456789', (digit) => `Digit${digit}`);
const PROSE = [...letters('etaoinshrdlucmfw'), 'Space', 'Space', 'Space'];

export const BURSTS = {
  numbers: {
    codes: [...DIGITS, ...DIGITS, 'Period', 'Enter', 'Tab'],
    keys: 100,
    gap: [150, 700],
    hold: [60, 130],
  },
  heldBackspace: { codes: ['Backspace'], keys: 3, gap: [1600, 2000], hold: [400, 1500] },
  tappedBackspace: { codes: ['Backspace'], keys: 40, gap: [120, 190], hold: [40, 90] },
  arrows: { codes: ARROWS, keys: 100, gap: [110, 500], hold: [50, 400] },
  game: { codes: [...letters('wwwaasdder'), 'Space', 'Digit1'], keys: 200, gap: [80, 900], hold: [60, 900] },
  expander: { codes: PROSE, keys: 150, gap: [1, 6], hold: [0, 2] },
  scanner: { codes: [...DIGITS, ...letters('abcxyz'), 'Minus'], keys: 24, gap: [15, 30], hold: [5, 14] },
  securityKey: { codes: letters('cbdefghijklnrtuv'), keys: 44, gap: [14, 18], hold: [7, 9] },
  script: { codes: PROSE, keys: 1000, gap: [10, 14], hold: [4, 7] },
} satisfies Record<string, Burst>;

/** The bursts take turns, one after every 100 keys. */
export function withBursts(typing: Typing, bursts: readonly Burst[]): Typing {
  const random = seededRandom(typing.length);
  const play = ({ codes, keys, gap, hold }: Burst): Keystroke[] => {
    let down = 0;
    return Array.from({ length: keys }, () => {
      down += within(random, gap);
      return { code: codes[randomIndex(random, codes.length)], down, up: down + within(random, hold) };
    });
  };
  return joined(
    pieces(typing, 100).flatMap((piece, at) => [piece, play(bursts[at % bursts.length])]),
    1500,
  );
}

const SYMBOLS = [
  'BracketLeft',
  'BracketRight',
  'Semicolon',
  'Equal',
  'Period',
  'Quote',
  'Minus',
  'Enter',
  'Digit9',
];

/** The words become identifiers: most spaces turn into one to three symbols, each found after a moment's search. */
export function asCode(typing: Typing): Typing {
  const random = seededRandom(typing.length);
  let delay = 0;
  return typing.flatMap((key) => {
    if (key.code !== 'Space' || random() < 0.3) return shifted([key], delay);
    return Array.from({ length: 1 + randomIndex(random, 3) }, () => {
      delay += within(random, [100, 600]);
      return shifted([{ ...key, code: SYMBOLS[randomIndex(random, SYMBOLS.length)] }], delay)[0];
    });
  });
}
