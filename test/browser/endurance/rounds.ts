import { countKeys, type Typing } from '../../../src/engine/keystroke';
import {
  SIMULATED_OWNER,
  SIMULATED_STRANGER,
  simulateTyping,
} from '../../../src/engine/simulation/simulated-typist';
import { readCorpus } from '../../../src/lab/corpora/read-corpus';
import { subjectsOf } from '../../../src/lab/corpora/subjects';
import { sliceKeys } from '../../../src/lab/logs/key-ranges';
import { enrolledBrowser, isLock } from '../../../src/lab/replay';
import { lacksCorpus } from '../../support/corpora';

export const GAP_BETWEEN_STRETCHES_MS = 2500;

export interface Round {
  enrolment: Typing;
  /** The owner's later typing. An essay is short, so a long run goes through it over and over. */
  stretches: Typing[];
  stranger: Typing;
}

function cut(later: Typing, count: number, keys: number): Typing[] {
  const whole = Math.floor(countKeys(later) / keys);
  return Array.from({ length: count }, (_, at) =>
    sliceKeys(later, (at % whole) * keys, ((at % whole) + 1) * keys),
  );
}

/** With no fault, even `strict` never locks the owner out, and even `relaxed` soon stops the stranger. */
function isClearCut({ enrolment, stretches, stranger }: Round): boolean {
  const browser = enrolledBrowser([enrolment], { method: 'learned', sensitivity: 'strict' });
  if (browser.monitor.people()[0].progress < 1) return false;
  if (stretches.some((typing) => browser.type(typing, 'stop', GAP_BETWEEN_STRETCHES_MS).some(isLock)))
    return false;
  const relaxed = browser.copy({ method: 'learned', sensitivity: 'relaxed' });
  return relaxed.type(sliceKeys(stranger, 0, 100), 'stop', GAP_BETWEEN_STRETCHES_MS).some(isLock);
}

/** Owners and strangers, for ever. They are clear-cut, so a wrong verdict is a fault's doing. */
export function* rounds(stretches: number, keys: number): Generator<Round> {
  if (lacksCorpus('klicke')) {
    const [enrolment, later] = [0, 1].map((take) => simulateTyping(SIMULATED_OWNER, 1400, take));
    const stranger = simulateTyping(SIMULATED_STRANGER, 300, 2);
    while (true) yield { enrolment, stretches: cut(later, stretches, keys), stranger };
  }
  let stranger: Typing | undefined;
  while (true) {
    for (const person of readCorpus('klicke')) {
      const [subject] = subjectsOf('klicke', [person]);
      if (!subject) continue;
      const [enrolment] = subject.enrolment;
      const round = stranger && { enrolment, stretches: cut(subject.later[0], stretches, keys), stranger };
      if (round && isClearCut(round)) yield round;
      stranger = sliceKeys(enrolment, 0, 300);
    }
  }
}
