import type { Keystroke } from '../../engine/keystroke';
import { type Random, randomIndex, seededRandom, shuffled } from '../../engine/random';
import { errorAtLine, quoted } from '../../node/user-error';
import { codeOfVirtualKey } from '../logs/key-codes';
import { readCorpusText } from './corpus-file';

const DEAD_END_PAUSE_MS = 5000;

interface Digraph {
  from: number;
  to: number;
  latency: number;
}

/** `65-0,…` lists a key's holds and `65-66,…` a digraph's press-to-press times. */
function readTimings(file: string): { holds: Map<number, number[]>; digraphs: Digraph[] } {
  const holds = new Map<number, number[]>();
  const digraphs: Digraph[] = [];
  for (const [index, line] of readCorpusText(file)
    .split(/\r\n?|\n/)
    .entries()) {
    // The first line describes the person.
    if (index === 0 || line.trim() === '') continue;
    const [label, ...values] = line.split(',');
    const keys = /^(\d+)-(\d+)$/.exec(label);
    if (!keys) throw errorAtLine(file, index + 1, `${quoted(label)} names no key or digraph`);
    const [from, to] = [Number(keys[1]), Number(keys[2])];
    const times = values.map((value) => Number.parseFloat(value)).filter((time) => time >= 0);
    if (to === 0) holds.set(from, times);
    else for (const latency of times) digraphs.push({ from, to, latency });
  }
  return { holds, digraphs };
}

/** Uses each digraph once. The timings are real; the order is not, since the authors removed it. */
function randomWalk(holds: Map<number, number[]>, digraphs: Digraph[], random: Random): Keystroke[] {
  const unused = new Set(shuffled(random, digraphs));
  const waysOn = new Map<number, Digraph[]>();
  for (const digraph of unused) {
    if (!waysOn.has(digraph.from)) waysOn.set(digraph.from, []);
    waysOn.get(digraph.from)?.push(digraph);
  }
  for (const ways of waysOn.values()) ways.reverse();

  const keys: Keystroke[] = [];
  let down = 0;
  const press = (virtualKey: number) => {
    const ownHolds = holds.get(virtualKey) ?? [];
    const up = ownHolds.length > 0 ? down + ownHolds[randomIndex(random, ownHolds.length)] : null;
    keys.push({ code: codeOfVirtualKey(virtualKey), down, up });
  };
  // Starting at the next unused digraph favours each key by what it has left.
  for (const { from } of unused) {
    press(from);
    for (let step = waysOn.get(from)?.pop(); step; step = waysOn.get(step.to)?.pop()) {
      unused.delete(step);
      down += step.latency;
      press(step.to);
    }
    down += DEAD_END_PAUSE_MS;
  }
  return keys;
}

/** One log, as a stream with a synthesised order. */
export function readIkdd(file: string, seed: number): Keystroke[] {
  const { holds, digraphs } = readTimings(file);
  return randomWalk(holds, digraphs, seededRandom(seed));
}
