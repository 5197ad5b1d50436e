import { renderToString } from 'preact-render-to-string';
import { csvLines } from '../../bytes/csv';
import type { Evaluation } from '../evaluation/evaluate';
import { describeSource, evaluationTables } from '../evaluation/tables';
import type { Table } from '../results/table';
import type { Figure } from './figure';
import styles from './report.css?raw';

/** The page needs no script and no request, so it is allowed none. */
const CONTENT_POLICY = "default-src 'none'; style-src 'unsafe-inline'";

export const csvOf = ({ columns, rows }: Figure): string => [...csvLines(columns, rows)].join('');

const TableSection = ({ title, header, rows, note }: Table) => (
  <section>
    <h2>{title}</h2>
    <table>
      <thead>
        <tr>
          {header.map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {cells.map((cell, at) => (
              <td key={header[at + 1]}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
    {note && <p class="note">{note}</p>}
  </section>
);

const FigureSection = (figure: Figure) => (
  <section id={figure.id}>
    <h2>{figure.title}</h2>
    <p class="note">
      {figure.caption}{' '}
      <a
        download={`${figure.id}.csv`}
        href={`data:text/csv;charset=utf-8,${encodeURIComponent(csvOf(figure))}`}
      >
        {figure.id}.csv
      </a>
    </p>
    {figure.chart}
  </section>
);

/** One HTML file that holds everything, the plotted data included. */
export function reportPage(evaluation: Evaluation, figures: readonly Figure[]): string {
  const { title, note } = describeSource(evaluation);
  const heading = `StillYou evaluation: ${title}`;
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width" />
        <meta http-equiv="Content-Security-Policy" content={CONTENT_POLICY} />
        <title>{heading}</title>
        <style dangerouslySetInnerHTML={{ __html: styles }} />
      </head>
      <body>
        <main>
          <h1>{heading}</h1>
          <p class="note">{note}</p>
          {evaluationTables(evaluation).map((table) => (
            <TableSection key={table.title} {...table} />
          ))}
          {figures.map((figure) => (
            <FigureSection key={figure.id} {...figure} />
          ))}
        </main>
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToString(page)}\n`;
}
