import fitted from '../../engine/methods/fitted.generated.json';
import { PHRASE_THRESHOLD } from '../../engine/methods/joyce-gupta';
import type { MethodName } from '../../engine/methods/methods';
import type { Scorer } from '../../engine/scorer';
import { ascending, quantileOfSorted } from '../../engine/statistics';
import type { Subject } from '../corpora/subjects';
import { equalErrorThreshold } from '../results/error-rates';

/** For 1, 2, 4, 8… enrolled people. */
const FITTED: Partial<Record<MethodName, number[]>> = fitted.thresholds;

/** These two methods' scores have a meaning of their own, so nothing is fitted for them. */
const OWN_THRESHOLDS: Partial<Record<MethodName, (enrolled: number) => number>> = {
  // A log-likelihood ratio: here the best candidate is nine times as likely as a stranger, if half of all probes are strangers'.
  learned: (enrolled) => Math.log(9 * enrolled),
  'joyce-gupta': () => PHRASE_THRESHOLD,
};

export const needsFittedThresholds = (method: MethodName): boolean => !(method in OWN_THRESHOLDS);

/** The fitted thresholds are for means over 100 keys. A mean over a few keys passes them by luck. */
export const leastKeysToIdentify = (method: MethodName): number => (needsFittedThresholds(method) ? 20 : 0);

/** Below this score the answer is "none of them". It rises with the number of people whom a stranger might resemble. */
export function identificationThreshold(method: MethodName, enrolled: number): number {
  const own = OWN_THRESHOLDS[method];
  if (own) return own(enrolled);
  const thresholds = FITTED[method];
  if (!thresholds) throw new Error(`No thresholds are shipped for ${method}: run stillyou fit`);
  return quantileOfSorted(thresholds, Math.min(1, Math.log2(enrolled) / (thresholds.length - 1)));
}

/** For each doubling of the enrolled people, the score at which strangers are named as often as owners fall short. */
export function fitThresholds(scorer: Scorer, subjects: readonly Subject[]): number[] {
  const probes = subjects.map((subject) => scorer.prepare(subject.probes[0]));
  const scores = subjects.map(({ enrolment }) => {
    const profile = scorer.enrol(enrolment);
    return probes.map((probe) => scorer.score(profile, probe) ?? Number.NEGATIVE_INFINITY);
  });
  const genuine = ascending(scores.map((row, own) => row[own]));
  const thresholds: number[] = [];
  for (let enrolled = 1; enrolled < subjects.length; enrolled *= 2) {
    const bestOfOthers = probes.map((_, own) =>
      Math.max(
        ...Array.from({ length: enrolled }, (_, step) => scores[(own + 1 + step) % subjects.length][own]),
      ),
    );
    thresholds.push(
      Number(equalErrorThreshold([{ genuine, impostor: ascending(bestOfOthers) }]).toPrecision(4)),
    );
  }
  return thresholds;
}
