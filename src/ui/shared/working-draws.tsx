import type { Outcome } from '../../core/play.ts';
import type { DrawStep } from '../../core/schemes/working.ts';
import { formatNumber } from '../../words/format.ts';
import { cardName } from '../../words/names.ts';
import { type MessageKey, plural, t } from '../../words/t.ts';
import { Table } from './table.tsx';

type Cell = (draw: DrawStep) => string | number | undefined;

/** A shuffle of the largest board is shown whole. Of a longer table, such as a bonus's, only the start is. */
const MOST_ROWS = 64;
const OPEN_ROWS = 20;

function gives(
  { gives, name, skipped, limit, formula }: DrawStep,
  outcome: Outcome,
): string | number | undefined {
  const given = outcome.cards && typeof gives === 'number' ? cardName(gives) : gives;
  if (skipped === 'rejected') return t('workingRejected', limit ?? '');
  if (skipped === 'repeat') return t('workingRepeat', given ?? '');
  return formula ?? name ?? given;
}

function arithmetic({ range, product, value, skipped }: DrawStep): string | undefined {
  if (range === undefined || skipped === 'rejected') return undefined;
  return product === undefined ? `${value} mod ${range}` : `× ${range} = ${formatNumber(product, 4, 4)}`;
}

interface Props {
  draws: DrawStep[];
  outcome: Outcome;
  severalDigests: boolean;
}

/** A column that this method never fills is left out. */
export function DrawsTable({ draws, outcome, severalDigests }: Props) {
  const all: [MessageKey, Cell][] = [
    ['workingColumnDigest', ({ digest }) => (severalDigests ? digest + 1 : undefined)],
    ['workingColumnHex', ({ hex }) => hex],
    ['workingColumnBytes', ({ bytes }) => bytes?.join(' ')],
    [
      'workingColumnValue',
      ({ value, float, bytes }) => (float === undefined && bytes?.length !== 1 ? value : undefined),
    ],
    ['workingColumnFloat', ({ float }) => (float === undefined ? undefined : formatNumber(float, 6, 6))],
    ['workingColumnArithmetic', arithmetic],
    ['workingColumnIndex', ({ index }) => index],
    ['workingColumnSwap', ({ swap }) => swap?.join(' ↔ ')],
    [outcome.mines ? 'workingColumnTile' : 'workingColumnGives', (draw) => gives(draw, outcome)],
    ['workingColumnRow', ({ row }) => row],
    ['workingColumnColumn', ({ column }) => column],
  ];
  const columns = all.filter(([, cell]) => draws.some((draw) => cell(draw) !== undefined));
  const scaled = draws.some(({ float }) => float !== undefined);
  const table = (steps: DrawStep[]) => (
    <Table label={t('workingDraws')} class="working-draws" headings={columns.map(([heading]) => heading)}>
      {steps.map((draw, place) => (
        <tr key={place} class={draw.skipped && 'muted'}>
          {columns.map(([heading, cell]) => (
            <td key={heading} class="mono">
              {cell(draw)}
            </td>
          ))}
        </tr>
      ))}
    </Table>
  );
  const open = draws.length > MOST_ROWS ? OPEN_ROWS : draws.length;
  return (
    <>
      <p class="muted">{t(scaled ? 'workingDrawsScaled' : 'workingDrawsWhole')}</p>
      {table(draws.slice(0, open))}
      {draws.length > open && (
        <details>
          <summary>{plural('workingMoreDraws', draws.length - open)}</summary>
          {table(draws.slice(open))}
        </details>
      )}
    </>
  );
}
