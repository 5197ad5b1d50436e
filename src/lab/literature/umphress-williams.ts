// The experiment of Umphress & Williams, 1985, repeated over many groups.
import {
  type PaperTests,
  paperConfidence,
  runPaperTests,
  umphressWilliams,
  umphressWilliamsBatch,
} from '../../engine/methods/umphress-williams';
import type { Confidence } from '../../engine/monitor/types';
import { seededRandom, shuffled } from '../../engine/random';
import { mean, quantile } from '../../engine/statistics';
import { ENROLMENT_KEYS, type Subject } from '../corpora/subjects';
import { joined, sliceKeys } from '../logs/key-ranges';
import { percent, type Table, withInterval } from '../results/table';

export const PAPER_PEOPLE = 17;
const TEST_KEYS = 300;
const GROUPS = 1000;

/** A row for each reference and a column for each test. Null where the two share no digraph. */
export function testMatrix(subjects: readonly Subject[], form = umphressWilliams): (PaperTests | null)[][] {
  const tests = subjects.map(({ later }) => form.prepare(sliceKeys(joined(later), 0, TEST_KEYS)));
  return subjects.map(({ enrolment }) => {
    const reference = form.enrol([sliceKeys(joined(enrolment), 0, ENROLMENT_KEYS)]);
    return tests.map((test) => runPaperTests(reference, test));
  });
}

/** The paper's figure 4. */
export const confidenceMatrix = (matrix: (PaperTests | null)[][]): Confidence[][] =>
  matrix.map((row) => row.map((results) => (results ? paperConfidence(results) : 'low')));

/** Shows which of the two tests the errors come from. */
function passRates(matrix: (PaperTests | null)[][], test: 'digraphPassed' | 'meanPassed'): string {
  const owners = matrix.map((row, owner) => Number(row[owner]?.[test] ?? false));
  const others = matrix.flatMap((row, owner) => row.filter((_, typist) => typist !== owner));
  return `${percent(mean(owners), 0)} / ${percent(mean(others.map((results) => Number(results?.[test] ?? false))), 0)}`;
}

/** The paper's worst case, in which medium confidence is an error on both sides. */
export function worstCaseErrors(matrix: Confidence[][], group: readonly number[]) {
  const others = group.flatMap((owner) =>
    group.filter((typist) => typist !== owner).map((typist) => matrix[owner][typist]),
  );
  return {
    falseRejections: mean(group.map((owner) => Number(matrix[owner][owner] !== 'high'))),
    falseAcceptances: mean(others.map((confidence) => Number(confidence !== 'low'))),
  };
}

const overGroups = (rates: number[]): string =>
  withInterval({ value: mean(rates), low: quantile(rates, 0.025), high: quantile(rates, 0.975) });

export function umphressWilliamsTable(subjects: readonly Subject[]): Table {
  const random = seededRandom(1985);
  const groups = Array.from({ length: GROUPS }, () =>
    shuffled(random, [...subjects.keys()]).slice(0, PAPER_PEOPLE),
  );
  const row = (name: string, form: typeof umphressWilliams) => {
    const results = testMatrix(subjects, form);
    const matrix = confidenceMatrix(results);
    const errors = groups.map((group) => worstCaseErrors(matrix, group));
    return [
      name,
      overGroups(errors.map(({ falseRejections }) => falseRejections)),
      overGroups(errors.map(({ falseAcceptances }) => falseAcceptances)),
      passRates(results, 'digraphPassed'),
      passRates(results, 'meanPassed'),
    ];
  };
  return {
    title: `KLiCKe, ${GROUPS} random groups of ${PAPER_PEOPLE} among ${subjects.length} people: errors, %`,
    header: ['Form', 'False rejections', 'False acceptances', 'Digraph test', 'Mean test'],
    rows: [
      row('Real time', umphressWilliams),
      row('Batch', umphressWilliamsBatch),
      ['Published', '12', '6', '-', '-'],
    ],
    note: 'Medium confidence is an error on both sides. In brackets: the range of 95% of the groups.\nFor each test: the owners / the impostors who pass it.',
  };
}
