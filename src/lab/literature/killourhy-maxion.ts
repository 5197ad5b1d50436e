// Killourhy & Maxion, "Comparing Anomaly-Detection Algorithms for Keystroke Dynamics", 2009.
import type { Typing } from '../../engine/keystroke';
import { ENROLMENT_SIGNATURES, joyceGupta, PHRASE_THRESHOLD } from '../../engine/methods/joyce-gupta';
import type { Scorer } from '../../engine/scorer';
import { manhattanDistance, mean, meanVector, sum } from '../../engine/statistics';
import type { Subject } from '../corpora/subjects';
import { scoreSubjects, summariseVerification, verify } from '../protocols/verification';
import { errorRatesAt } from '../results/error-rates';
import { percent, type Table, withInterval } from '../results/table';

/** Every hold, press-to-press and release-to-press time of one typing of the password. */
const timingVector = (typing: Typing): number[] =>
  typing.flatMap(({ down, up }, at) => {
    const [release, next] = [up ?? down, typing[at + 1]];
    return next ? [release - down, next.down - down, next.down - release] : [release - down];
  });

interface Template {
  means: number[];
  meanAbsoluteDeviations: number[];
}

function detector(distance: (vector: number[], template: Template) => number): Scorer<Template, number[]> {
  return {
    enrol(sessions) {
      const vectors = sessions.map(timingVector);
      const means = meanVector(vectors);
      const meanAbsoluteDeviations = means.map((centre, at) =>
        mean(vectors.map((vector) => Math.abs(vector[at] - centre))),
      );
      return { means, meanAbsoluteDeviations };
    },
    prepare: timingVector,
    score: (template, vector) => -distance(vector, template),
  };
}

export const DETECTORS = [
  {
    name: 'Euclidean',
    published: 0.171,
    scorer: detector((vector, { means }) => Math.hypot(...vector.map((time, at) => time - means[at]))),
  },
  {
    name: 'Manhattan',
    published: 0.153,
    scorer: detector((vector, { means }) => manhattanDistance(vector, means)),
  },
  {
    name: 'Scaled Manhattan',
    published: 0.096,
    scorer: detector((vector, { means, meanAbsoluteDeviations }) =>
      sum(vector.map((time, at) => Math.abs(time - means[at]) / meanAbsoluteDeviations[at])),
    ),
  },
];

export function killourhyMaxionTable(subjects: readonly Subject[]): Table {
  const phraseScores = scoreSubjects(joyceGupta, subjects);
  const { falseRejections, falseAcceptances } = errorRatesAt(phraseScores, PHRASE_THRESHOLD);
  const format = (share: number) => percent(share, 2);
  return {
    title: `CMU, ${subjects.length} people: per-person equal error rate, %`,
    header: ['Detector', 'Measured', 'Published'],
    rows: [
      ...DETECTORS.map(({ name, published, scorer }) => [
        name,
        withInterval(verify(scorer, subjects).perPerson, format),
        percent(published),
      ]),
      [
        `Joyce & Gupta, ${ENROLMENT_SIGNATURES} signatures`,
        withInterval(summariseVerification(phraseScores).perPerson, format),
        '-',
      ],
    ],
    note: `At its own threshold, Joyce & Gupta rejects ${percent(falseRejections)}% of owners and accepts ${percent(falseAcceptances)}% of impostors.`,
  };
}
