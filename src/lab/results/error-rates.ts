import { ascending, countAtMost, countBelow, countLeading } from '../../engine/statistics';

/** The scores against one profile, both in ascending order. No evidence is −Infinity: a rejection. */
export interface ProfileScores {
  genuine: Float64Array;
  impostor: Float64Array;
}

export interface ErrorRates {
  falseRejections: number;
  falseAcceptances: number;
}

/** The rates when scores from the threshold up are accepted or, with `countAtMost`, only those above it. */
export function errorRatesAt(
  profiles: readonly ProfileScores[],
  threshold: number,
  countRejected = countBelow,
): ErrorRates {
  let [rejected, owners, accepted, impostors] = [0, 0, 0, 0];
  for (const { genuine, impostor } of profiles) {
    rejected += countRejected(genuine, threshold);
    owners += genuine.length;
    accepted += impostor.length - countRejected(impostor, threshold);
    impostors += impostor.length;
  }
  return { falseRejections: rejected / owners, falseAcceptances: accepted / impostors };
}

/** The false-rejection rate changes only at these thresholds. */
export const genuineScores = (profiles: readonly ProfileScores[]): Float64Array =>
  ascending(profiles.flatMap(({ genuine }) => [...genuine]));

const excessAcceptances = (rates: ErrorRates): number => rates.falseAcceptances - rates.falseRejections;

/** The highest threshold that accepts impostors at least as often as it rejects owners. */
export function equalErrorThreshold(
  profiles: readonly ProfileScores[],
  thresholds = genuineScores(profiles),
): number {
  const isLenient = (at: number) => excessAcceptances(errorRatesAt(profiles, thresholds[at])) >= 0;
  return thresholds[countLeading(thresholds.length, isLenient) - 1];
}

/**
 * Where the ROC curve, with its points joined by straight lines, has the two rates equal.
 * `thresholds` may be those of a larger set of profiles, which saves a resample from sorting.
 */
export function equalErrorRate(
  profiles: readonly ProfileScores[],
  thresholds = genuineScores(profiles),
): number {
  const threshold = equalErrorThreshold(profiles, thresholds);
  const before = errorRatesAt(profiles, threshold);
  const after = errorRatesAt(profiles, threshold, countAtMost);
  if (excessAcceptances(after) >= 0) return after.falseRejections;
  const share = excessAcceptances(before) / (excessAcceptances(before) - excessAcceptances(after));
  return before.falseRejections + share * (after.falseRejections - before.falseRejections);
}

const CURVE_POINTS = 150;

/** The points of a DET curve, closest together where few owners are rejected. */
export function errorCurve(profiles: readonly ProfileScores[]): (ErrorRates & { threshold: number })[] {
  const scores = genuineScores(profiles);
  const thresholds = Array.from(
    { length: CURVE_POINTS + 1 },
    (_, step) => scores[Math.round((step / CURVE_POINTS) ** 2 * (scores.length - 1))],
  );
  return [...new Set(thresholds)]
    .filter(Number.isFinite)
    .map((threshold) => ({ threshold, ...errorRatesAt(profiles, threshold) }));
}
