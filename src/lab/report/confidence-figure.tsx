import type { Subject } from '../corpora/subjects';
import { confidenceMatrix, PAPER_PEOPLE, testMatrix, worstCaseErrors } from '../literature/umphress-williams';
import { percent } from '../results/table';
import type { Figure } from './figure';

const LETTERS = { high: 'H', medium: 'M', low: '' };

export function confidenceFigure(subjects: readonly Subject[]): Figure {
  const group = subjects.slice(0, PAPER_PEOPLE);
  const matrix = confidenceMatrix(testMatrix(group));
  const { falseRejections, falseAcceptances } = worstCaseErrors(matrix, [...group.keys()]);
  return {
    id: 'confidence-matrix',
    title: 'Confidence levels, after Umphress & Williams',
    caption:
      `The first ${group.length} people's references (rows) against their tests (columns). H is high confidence, M medium, ` +
      `and blank low. With medium as an error on both sides, ${percent(falseRejections, 0)}% are falsely rejected ` +
      `and ${percent(falseAcceptances, 0)}% falsely accepted; the paper has 12% and 6%.`,
    chart: (
      <table class="matrix">
        <tr>
          <th scope="col">Reference</th>
          {group.map(({ name }, at) => (
            <th key={name} scope="col">
              {at + 1}
            </th>
          ))}
        </tr>
        {group.map(({ name }, owner) => (
          <tr key={name}>
            <th scope="row">
              {owner + 1} <bdi class="note">{name}</bdi>
            </th>
            {matrix[owner].map((confidence, typist) => (
              <td key={group[typist].name} class={typist === owner ? `${confidence} own` : confidence}>
                {LETTERS[confidence]}
              </td>
            ))}
          </tr>
        ))}
      </table>
    ),
    columns: ['reference', 'test', 'confidence'],
    rows: matrix.flatMap((row, owner) =>
      row.map((confidence, typist) => [group[owner].name, group[typist].name, confidence]),
    ),
  };
}
