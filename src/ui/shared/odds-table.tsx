import './odds-table.css';
import type { OddsAnswer } from '../../core/returns/calculator.ts';
import { oddsWorking } from '../../words/odds-working.ts';
import { TableScroll } from './table-scroll.tsx';

const Row = ({ cells: [entry, ...figures] }: { cells: string[] }) => (
  <tr>
    <th scope="row">{entry}</th>
    {figures.map((figure, column) => (
      <td key={column} class="number">
        {figure}
      </td>
    ))}
  </tr>
);

/** Each pay beside its chance. */
export function OddsTable({ answer, label }: { answer: OddsAnswer; label: string }) {
  const { head, body, total } = oddsWorking(answer);
  return (
    <TableScroll label={label}>
      <table class="table odds-table">
        <thead>
          <tr>
            {head.map((heading, column) => (
              <th key={heading} scope="col" class={column > 0 ? 'number' : undefined}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...body, ...(total ? [total] : [])].map((cells, row) => (
            <Row key={row} cells={cells} />
          ))}
        </tbody>
      </table>
    </TableScroll>
  );
}
