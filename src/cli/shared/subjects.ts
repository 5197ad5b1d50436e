import { existsSync } from 'node:fs';
import { corpusFolder } from '../../lab/corpora/corpora';
import { readCorpus } from '../../lab/corpora/read-corpus';
import { type Source, type Subject, subjectsOf } from '../../lab/corpora/subjects';
import { UserError } from '../../node/user-error';
import { loadLog } from './input';
import { clearProgress, progress } from './progress';

const LONG_SITTING = 'typed 2,000 keys';
const TWO_SESSIONS = 'have two sessions, the last of 600 keys or more';
const REQUIREMENTS: Record<Source, string> = {
  aalto: 'typed 15 sentences',
  klicke: LONG_SITTING,
  bbmas: LONG_SITTING,
  ikdd: TWO_SESSIONS,
  cmu: 'typed the password 400 times',
  log: `${LONG_SITTING} or ${TWO_SESSIONS}`,
};

/** The people of a corpus or a log who typed enough to be measured. */
export async function loadSubjects(source: Source, from?: string, limit?: number): Promise<Subject[]> {
  const path = from ?? (source === 'log' ? '-' : corpusFolder(source));
  if (from === undefined && source !== 'log' && !existsSync(path)) {
    throw new UserError(
      `${source} is not at ${path}; get it from its authors, and say where it is with STILLYOU_CORPORA or evaluate's --from`,
    );
  }
  const people =
    source === 'log' ? await loadLog(path) : readCorpus(source, path, progress(`reading ${source}`));
  const subjects = subjectsOf(source, people, limit);
  clearProgress();
  if (subjects.length < 2) {
    throw new UserError(
      `${path}: measuring needs two people who ${REQUIREMENTS[source]}, and found ${subjects.length}`,
    );
  }
  return subjects;
}
