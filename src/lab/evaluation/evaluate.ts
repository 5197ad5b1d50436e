import type { MethodName } from '../../engine/methods/methods';
import { MONITOR_METHODS, type MonitorMethod } from '../../engine/monitor/types';
import type { Scorer } from '../../engine/scorer';
import type { Source, Subject } from '../corpora/subjects';
import { identificationThreshold } from '../identification/thresholds';
import { GROUP_SIZE, type Identification, identification } from '../protocols/identification';
import { type TakeoverFigures, takeoverFigures, takeoverOutcomes } from '../protocols/takeover';
import { type CurvePoint, takeoverCurve } from '../protocols/takeover-curve';
import { scoreSubjects, summariseVerification, type Verification } from '../protocols/verification';
import { errorCurve } from '../results/error-rates';

export const PROTOCOLS = ['verification', 'identification', 'takeover'] as const;
export type Protocol = (typeof PROTOCOLS)[number];

export interface Evaluation {
  corpus: Source;
  people: number;
  verification: ({ method: MethodName; curve: ReturnType<typeof errorCurve> } & Verification)[];
  identification: ({ method: MethodName; among: number } & Identification)[];
  /** At the default sensitivity. Only the learned method has a threshold to vary, and so a curve. */
  takeover: ({ method: MonitorMethod; curve: CurvePoint[] } & TakeoverFigures)[];
}

export interface Plan {
  corpus: Source;
  methods: readonly MethodName[];
  protocols: readonly Protocol[];
}

type Progress = (label: string) => (share: number) => void;

const monitorMethods = (methods: readonly MethodName[]) =>
  MONITOR_METHODS.filter((name) => methods.includes(name));

/** Why a protocol cannot run, or null where it can. */
export function obstacleTo(protocol: Protocol, { corpus, methods }: Omit<Plan, 'protocols'>): string | null {
  if (protocol !== 'verification' && corpus === 'cmu') return 'cmu is one password, not free text';
  if (protocol !== 'takeover') return null;
  if (corpus === 'aalto') return 'its sentences are too short to enrol a monitor';
  return monitorMethods(methods).length > 0 ? null : `only ${MONITOR_METHODS.join(' and ')} drive a monitor`;
}

function evaluateTakeover(
  method: MonitorMethod,
  subjects: readonly Subject[],
  onProgress: (share: number) => void,
) {
  const curve = method === 'learned' ? takeoverCurve(subjects, onProgress) : [];
  const figures: TakeoverFigures =
    curve.find(({ sensitivity }) => sensitivity === 'balanced') ??
    takeoverFigures(takeoverOutcomes(subjects, [{ method, sensitivity: 'balanced' }], onProgress)[0]);
  return { method, ...figures, curve };
}

export function evaluate(
  { corpus, methods, protocols }: Plan,
  subjects: readonly Subject[],
  scorers: Record<MethodName, Scorer>,
  progress: Progress,
): Evaluation {
  const methodsIn = (protocol: Protocol) => (protocols.includes(protocol) ? methods : []);
  const among = Math.min(GROUP_SIZE, subjects.length);
  return {
    corpus,
    people: subjects.length,
    verification: methodsIn('verification').map((method) => {
      const scores = scoreSubjects(scorers[method], subjects, progress(`verification, ${method}`));
      return { method, ...summariseVerification(scores), curve: errorCurve(scores) };
    }),
    identification: methodsIn('identification').map((method) => {
      const threshold = identificationThreshold(method, among);
      const onProgress = progress(`identification, ${method}`);
      return { method, among, ...identification(scorers[method], subjects, threshold, onProgress) };
    }),
    takeover: monitorMethods(methodsIn('takeover')).map((method) =>
      evaluateTakeover(method, subjects, progress(`takeover, ${method}`)),
    ),
  };
}
