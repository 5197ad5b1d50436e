import type { Typing } from '../../engine/keystroke';
import type { Scorer } from '../../engine/scorer';
import { ascending, mean } from '../../engine/statistics';
import type { Subject } from '../corpora/subjects';
import { bootstrap, type Estimate } from '../results/bootstrap';
import { equalErrorRate, genuineScores, type ProfileScores } from '../results/error-rates';

/** Equal error rates, from 0 to 1. */
export interface Verification {
  /** With one threshold for everybody, as a product must have. */
  global: Estimate;
  /** The mean over people, each with their own best threshold. */
  perPerson: Estimate;
}

/** Every profile meets every probe. */
export function scoreSubjects(
  scorer: Scorer,
  subjects: readonly Subject[],
  onProgress?: (share: number) => void,
): ProfileScores[] {
  const prepare = (typings: Typing[]) => typings.map((typing) => scorer.prepare(typing));
  const asOwner = subjects.map(({ probes }) => prepare(probes));
  const asImpostor = subjects.map(({ impostorProbes }, at) =>
    impostorProbes ? prepare(impostorProbes) : asOwner[at],
  );
  return subjects.map((subject, owner) => {
    const profile = scorer.enrol(subject.enrolment);
    const score = (probe: unknown) => scorer.score(profile, probe) ?? Number.NEGATIVE_INFINITY;
    const impostor: number[] = [];
    asImpostor.forEach((probes, typist) => {
      if (typist !== owner) for (const probe of probes) impostor.push(score(probe));
    });
    onProgress?.((owner + 1) / subjects.length);
    return { genuine: ascending(asOwner[owner].map(score)), impostor: ascending(impostor) };
  });
}

export function summariseVerification(profiles: readonly ProfileScores[]): Verification {
  const thresholds = genuineScores(profiles);
  return {
    global: bootstrap(profiles, (sample) => equalErrorRate(sample, thresholds)),
    perPerson: bootstrap(
      profiles.map((profile) => equalErrorRate([profile])),
      mean,
    ),
  };
}

export const verify = (scorer: Scorer, subjects: readonly Subject[]): Verification =>
  summariseVerification(scoreSubjects(scorer, subjects));
