// Prints the figures in docs/model-card.md, measured through the engine on the `dev` people.
import { loadSubjects } from '../src/cli/shared/subjects';
import type { Typing } from '../src/engine/keystroke';
import { learned } from '../src/engine/learned/scorer';
import { MODEL_ID } from '../src/engine/learned/weights';
import { CORPORA } from '../src/lab/corpora/corpora';
import { sliceKeys, spreadWindows } from '../src/lab/logs/key-ranges';
import { GROUP_SIZE, identification } from '../src/lab/protocols/identification';
import { verify } from '../src/lab/protocols/verification';
import { formatTable, percent, withInterval } from '../src/lab/results/table';

const PROBE_KEYS = 300;

const errorRates: string[][] = [];
for (const name of ['aalto', 'klicke', 'ikdd', 'bbmas'] as const) {
  const subjects = await loadSubjects(name);
  const { global, perPerson } = verify(learned, subjects);
  const cells = [global, perPerson].map((rate) => withInterval(rate, (share) => percent(share, 2)));
  errorRates.push([CORPORA[name].title, String(subjects.length), ...cells]);
}
console.log(
  formatTable({
    title: `Model ${MODEL_ID}: equal error rates, %`,
    header: ['Corpus', 'People', 'Global', 'Per person'],
    rows: errorRates,
  }),
);

const writers = await loadSubjects('klicke');
const PROBES: Record<string, (later: Typing) => Typing[]> = {
  'The next after enrolment': (later) => [sliceKeys(later, 0, PROBE_KEYS)],
  'Up to 6, spread to the end': (later) => spreadWindows(later, PROBE_KEYS, 6),
};
console.log(
  formatTable({
    title: `Identification among ${GROUP_SIZE} KLiCKe people from ${PROBE_KEYS} keys, %`,
    header: ['Probes', 'Ranked first'],
    rows: Object.entries(PROBES).map(([title, probesOf]) => {
      const subjects = writers.map((writer) => ({ ...writer, probes: probesOf(writer.later[0]) }));
      return [title, withInterval(identification(learned, subjects).rankedFirst)];
    }),
  }),
);
