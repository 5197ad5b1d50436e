import { LOCK_DOUBT } from '../../engine/monitor/thresholds';
import { SENSITIVITIES, type Sensitivity } from '../../engine/monitor/types';
import type { Subject } from '../corpora/subjects';
import { lockingAt, type TakeoverFigures, takeoverFigures, takeoverOutcomes } from './takeover';

export interface CurvePoint extends TakeoverFigures {
  lockDoubt: number;
  /** The setting that locks at this doubt, if there is one. */
  sensitivity: Sensitivity | null;
}

/** False locks against keys to lock for the learned method: at the three sensitivities, between and beyond them. */
export function takeoverCurve(
  subjects: readonly Subject[],
  onProgress?: (share: number) => void,
): CurvePoint[] {
  const { strict, balanced, relaxed } = LOCK_DOUBT;
  const doubts = [
    strict - (balanced - strict) / 2,
    strict,
    (strict + balanced) / 2,
    balanced,
    (balanced + relaxed) / 2,
    relaxed,
  ];
  return takeoverOutcomes(subjects, doubts.map(lockingAt), onProgress).map((outcomes, at) => ({
    ...takeoverFigures(outcomes),
    lockDoubt: doubts[at],
    sensitivity: SENSITIVITIES.find((name) => LOCK_DOUBT[name] === doubts[at]) ?? null,
  }));
}
