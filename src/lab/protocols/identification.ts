import { seededRandom, shuffled } from '../../engine/random';
import type { Scorer } from '../../engine/scorer';
import { mean, sum } from '../../engine/statistics';
import type { Subject } from '../corpora/subjects';
import { type Candidate, rankCandidates, shortlistByClusters } from '../identification/rank';
import { joined } from '../logs/key-ranges';
import { bootstrap, type Estimate } from '../results/bootstrap';

/** As many as Monrose & Rubin had. */
export const GROUP_SIZE = 63;

/** Shares of the probes, from 0 to 1. */
export interface Identification {
  /** The typist ranks first. */
  rankedFirst: Estimate;
  /** The same, with all of a person's later typing as one probe. */
  rankedFirstOnAllTyping: Estimate;
  /** The typist ranks first and reaches the threshold. */
  named: Estimate;
  /** With the typist's profile taken away, the answer is "none of them". */
  strangersRefused: Estimate;
  /** The typist ranks first among those whom the clusters leave. */
  rankedFirstByClusters: Estimate;
  /** The share of the profiles that the clusters leave to compare. */
  comparedByClusters: Estimate;
}

/** A person's result in each measure, for each of their probes. */
type Outcome = Record<keyof Identification, number[]>;

/** Everyone is tested in one random group. The last group is filled up with people from the first. */
function randomGroups(subjects: readonly Subject[]): { members: Subject[]; tested: number }[] {
  const order = shuffled(seededRandom(1999), subjects);
  const size = Math.min(GROUP_SIZE, order.length);
  return Array.from({ length: Math.ceil(order.length / size) }, (_, group) => ({
    members: Array.from({ length: size }, (_, at) => order[(group * size + at) % order.length]),
    tested: Math.min(size, order.length - group * size),
  }));
}

function identifyGroup(scorer: Scorer, members: Subject[], tested: number, threshold: number): Outcome[] {
  const enrolments = members.map(({ enrolment }) => enrolment);
  const typists = members.slice(0, tested);
  const probes = typists.flatMap((typist) => typist.probes);
  const allTyping = typists.map(({ later }) => joined(later));
  const exhaustive = rankCandidates(scorer, enrolments, [...probes, ...allTyping], { top: members.length });
  const shortlists = shortlistByClusters(enrolments, probes);

  let next = 0;
  return typists.map((typist, own) => {
    const ownProbes = typist.probes.map(() => next++);
    const measure = (result: (ranking: Candidate[], shortlist: Uint8Array) => boolean | number) =>
      ownProbes.map((probe) => Number(result(exhaustive[probe], shortlists[probe])));
    const passes = (candidate?: Candidate) => candidate !== undefined && candidate.score >= threshold;
    return {
      rankedFirst: measure(([best]) => best?.person === own),
      rankedFirstOnAllTyping: [Number(exhaustive[probes.length + own][0]?.person === own)],
      named: measure(([best]) => best?.person === own && passes(best)),
      strangersRefused: measure((ranking) => !passes(ranking.find(({ person }) => person !== own))),
      rankedFirstByClusters: measure(
        (ranking, shortlist) => ranking.find(({ person }) => shortlist[person])?.person === own,
      ),
      comparedByClusters: measure((_, shortlist) => mean(shortlist)),
    };
  });
}

/** Identification among 63 people, or among all where there are fewer. */
export function identification(
  scorer: Scorer,
  subjects: readonly Subject[],
  threshold = Number.NEGATIVE_INFINITY,
  onProgress?: (share: number) => void,
): Identification {
  const outcomes = randomGroups(subjects).flatMap(({ members, tested }, group, groups) => {
    const own = identifyGroup(scorer, members, tested, threshold);
    onProgress?.((group + 1) / groups.length);
    return own;
  });
  const estimate = (measure: keyof Identification) =>
    bootstrap(
      outcomes.map((outcome) => ({ total: sum(outcome[measure]), count: outcome[measure].length })),
      (people) => sum(people.map(({ total }) => total)) / sum(people.map(({ count }) => count)),
    );
  return {
    rankedFirst: estimate('rankedFirst'),
    rankedFirstOnAllTyping: estimate('rankedFirstOnAllTyping'),
    named: estimate('named'),
    strangersRefused: estimate('strangersRefused'),
    rankedFirstByClusters: estimate('rankedFirstByClusters'),
    comparedByClusters: estimate('comparedByClusters'),
  };
}
