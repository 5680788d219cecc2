import type { TablePreview } from '../../formats/csv/preview.ts';
import { type ColumnMeanings, MEANINGS, type Meaning } from '../../formats/meanings.ts';
import { shorten } from '../../words/format.ts';
import { t } from '../../words/t.ts';
import { Table } from '../shared/table.tsx';
import { meaningName } from './meaning-names.ts';

const SHOWN_VALUES = 3;
const CHOICES: Meaning[] = ['unused', ...MEANINGS.filter((meaning) => meaning !== 'unused')];

interface Props {
  table: TablePreview;
  /** What the player has chosen so far. */
  given: ColumnMeanings;
  onChange(given: ColumnMeanings): void;
}

/** A line for each column, so that a wide sheet fits a narrow screen. A column that begins empty is left out. */
export function ColumnTable({ table: { columns, rows }, given, onChange }: Props) {
  function choose(key: string, meaning: Meaning) {
    // One meaning goes to one column, but a date and its time may have one each.
    const isShared = meaning === 'unused' || meaning === 'at';
    const others = Object.entries(given).filter(([, earlier]) => isShared || earlier !== meaning);
    onChange({ ...Object.fromEntries(others), [key]: meaning });
  }

  return (
    <Table
      label={t('importRead')}
      class="import-columns"
      headings={['importColumn', 'importFirstRows', 'importReadAs']}
    >
      {columns.map(({ key, name, meaning }, at) => {
        const values = rows.map((row) => row[at]?.trim() ?? '');
        if (rows.length > 0 && values.every((value) => value === '')) return null;
        return (
          <tr key={key} data-column={name} data-meaning={meaning}>
            <th scope="row">{name || key}</th>
            <td class="mono muted">
              {values.slice(0, SHOWN_VALUES).map((value, row) => (
                <span key={row}>{value.length > 24 ? shorten(value) : value || '–'}</span>
              ))}
            </td>
            <td>
              <select
                name={`column-${at + 1}`}
                aria-label={t('importReadColumnAs', name || key)}
                value={meaning}
                onChange={({ currentTarget }) =>
                  choose(key, CHOICES[currentTarget.selectedIndex] ?? 'unused')
                }
              >
                {CHOICES.map((choice) => (
                  <option key={choice} value={choice}>
                    {meaningName(choice)}
                  </option>
                ))}
              </select>
            </td>
          </tr>
        );
      })}
    </Table>
  );
}
