import { countKeys, type Typing } from '../../engine/keystroke';
import { joined, sliceKeys, spreadWindows } from '../logs/key-ranges';
import { type Person, typingsOf } from '../logs/people';
import type { CorpusName } from './corpora';

/** A person's typing, split as a corpus's protocol says. */
export interface Subject {
  name: string;
  enrolment: Typing[];
  /** All that the person typed after enrolling. */
  later: Typing[];
  /** The samples of the later typing that verification scores. */
  probes: Typing[];
  /** What meets other people's profiles, where that is not the probes. */
  impostorProbes?: Typing[];
}

/** A public corpus, or anybody's typing log. */
export type Source = CorpusName | 'log';
type Split = (sessions: Typing[]) => Omit<Subject, 'name'> | null;

export const ENROLMENT_KEYS = 1400;
const PROBE_KEYS = 100;

/** TypeNet's protocol. */
const splitSentences: Split = (sentences) => {
  if (sentences.length < 15) return null;
  const cut = (sentence: Typing) => sliceKeys(sentence, 0, 50);
  const later = sentences.slice(10, 15);
  return { enrolment: sentences.slice(0, 5).map(cut), later, probes: later.map(cut) };
};

const splitOneSitting: Split = ([typing]) => {
  if (countKeys(typing) < 2000) return null;
  const rest = sliceKeys(typing, ENROLMENT_KEYS);
  return {
    enrolment: [sliceKeys(typing, 0, ENROLMENT_KEYS)],
    later: [rest],
    probes: spreadWindows(rest, PROBE_KEYS, 6),
  };
};

const splitLogs: Split = (logs) => {
  const last = logs[logs.length - 1];
  if (logs.length < 2 || countKeys(last) < 600) return null;
  return { enrolment: logs.slice(0, -1), later: [last], probes: spreadWindows(last, PROBE_KEYS, 8) };
};

/** Killourhy & Maxion's protocol: an impostor has had no practice. */
const splitRepetitions: Split = (repetitions) => {
  if (repetitions.length < 400) return null;
  const later = repetitions.slice(-200);
  return {
    enrolment: repetitions.slice(0, 200),
    later,
    probes: later,
    impostorProbes: repetitions.slice(0, 5),
  };
};

const SPLITS: Record<Source, Split> = {
  cmu: splitRepetitions,
  log: (sessions) => splitLogs(sessions) ?? splitOneSitting([joined(sessions)]),
  aalto: splitSentences,
  klicke: splitOneSitting,
  bbmas: splitOneSitting,
  ikdd: splitLogs,
};

/** The first people who typed enough for the corpus's protocol: by default all, or Aalto's first 1,000. */
export function subjectsOf(
  corpus: Source,
  people: Iterable<Person>,
  limit = corpus === 'aalto' ? 1000 : Number.POSITIVE_INFINITY,
): Subject[] {
  const subjects: Subject[] = [];
  for (const person of people) {
    const split = SPLITS[corpus](typingsOf(person));
    if (split) subjects.push({ name: person.name, ...split });
    if (subjects.length >= limit) break;
  }
  return subjects;
}
