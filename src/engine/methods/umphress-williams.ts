// Umphress & Williams, "Identity verification through keyboard characteristics", 1985.
import { type Moments, mergeMoments, momentsOf, NO_MOMENTS, sampleDeviation } from '../moments';
import type { Scorer } from '../scorer';
import {
  type Latency,
  type MarkedKeystroke,
  realTimeLatencies,
  referenceLatencies,
} from './umphress-williams-filters';

const TOLERANCE_IN_DEVIATIONS = 0.5;
const PASSING_RATIO = 0.6;
/** The two-tailed normal value for a type I error of 0.05. */
const CRITICAL_Z = 1.959964;

export interface Reference {
  readonly overall: Moments;
  /** The cells of the digraph matrix that have been typed. */
  readonly cells: Readonly<Record<number, readonly [count: number, mean: number]>>;
}

export const EMPTY_REFERENCE: Reference = { overall: NO_MOMENTS, cells: {} };

/** Filtered typing: the values for the digraph test, and the summary for the test of the mean. */
export interface TestProfile {
  readonly digraphs: readonly Latency[];
  readonly overall: Moments;
}

export interface PaperTests {
  /** The share of digraphs within tolerance. */
  digraphRatio: number;
  digraphPassed: boolean;
  meanZ: number;
  meanPassed: boolean;
}

export const timesOf = (latencies: readonly Latency[]): Moments =>
  momentsOf(latencies.map(({ time }) => time));

export function referenceOf(typing: readonly MarkedKeystroke[]): Reference {
  const latencies = referenceLatencies(typing);
  const cells: Record<number, readonly [number, number]> = {};
  for (const { cell, time } of latencies) {
    const [count, mean] = cells[cell] ?? [0, 0];
    cells[cell] = [count + 1, mean + (time - mean) / (count + 1)];
  }
  return { overall: timesOf(latencies), cells };
}

/** With a `memory`, the older latencies count as at most so many, overall and in each cell. */
export function mergeReferences(
  older: Reference,
  newer: Reference,
  memory = { overall: Infinity, cell: Infinity },
): Reference {
  const cells = { ...older.cells };
  for (const [cell, [count, mean]] of Object.entries(newer.cells)) {
    const [oldCount, oldMean] = cells[Number(cell)] ?? [0, 0];
    const share = count / (Math.min(oldCount, memory.cell) + count);
    cells[Number(cell)] = [oldCount + count, oldMean + share * (mean - oldMean)];
  }
  return { overall: mergeMoments(older.overall, newer.overall, memory.overall), cells };
}

/** The paper's real-time form tests every latency by itself. */
function realTimeTestProfile(typing: readonly MarkedKeystroke[]): TestProfile {
  const latencies = realTimeLatencies(typing);
  return { digraphs: latencies, overall: timesOf(latencies) };
}

/** The batch form treats the test like a reference, and so compares the two matrices cell by cell. */
function batchTestProfile(typing: readonly MarkedKeystroke[]): TestProfile {
  const { cells, overall } = referenceOf(typing);
  return {
    digraphs: Object.entries(cells).map(([cell, [, time]]) => ({ cell: Number(cell), time })),
    overall,
  };
}

export type DigraphCounts = readonly [valid: number, tested: number];

export function countDigraphs(reference: Reference, digraphs: readonly Latency[]): DigraphCounts {
  const tolerance = TOLERANCE_IN_DEVIATIONS * sampleDeviation(reference.overall);
  let tested = 0;
  let valid = 0;
  for (const { cell, time } of digraphs) {
    const usual = reference.cells[cell];
    if (!usual) continue;
    tested++;
    if (Math.abs(time - usual[1]) <= tolerance) valid++;
  }
  return [valid, tested];
}

/** Null where the test had no digraph that the reference knows. */
export function testsFromCounts(
  reference: Reference,
  [valid, tested]: DigraphCounts,
  overall: Moments,
): PaperTests | null {
  if (tested === 0) return null;
  const [count, mean] = overall;
  // Identical latencies have no deviation, so the clock's tick of a millisecond stands in.
  const deviation = sampleDeviation(overall) || 1;
  const meanZ = (mean - reference.overall[1]) / (deviation / Math.sqrt(count));
  return {
    digraphRatio: valid / tested,
    digraphPassed: valid / tested > PASSING_RATIO,
    meanZ,
    meanPassed: Math.abs(meanZ) <= CRITICAL_Z,
  };
}

export const runPaperTests = (reference: Reference, test: TestProfile): PaperTests | null =>
  testsFromCounts(reference, countDigraphs(reference, test.digraphs), test.overall);

export function paperConfidence({ digraphPassed, meanPassed }: PaperTests): 'high' | 'medium' | 'low' {
  if (digraphPassed && meanPassed) return 'high';
  return digraphPassed || meanPassed ? 'medium' : 'low';
}

/** The score is the digraph test's ratio, which the paper finds the more telling of its two. */
export const umphressWilliams: Scorer<Reference, TestProfile> = {
  enrol: (sessions) =>
    sessions.reduce((sum, typing) => mergeReferences(sum, referenceOf(typing)), EMPTY_REFERENCE),
  prepare: realTimeTestProfile,
  score: (reference, test) => runPaperTests(reference, test)?.digraphRatio ?? null,
};

export const umphressWilliamsBatch: Scorer<Reference, TestProfile> = {
  ...umphressWilliams,
  prepare: batchTestProfile,
};
