import { useMemo, useState } from 'preact/hooks';
import { hasSums, netOf, roundsIn, totalsBy } from '../../../core/books/lines.ts';
import { groupBy } from '../../../core/group-by.ts';
import { formatDate, formatMoney, formatNet, formatNumber } from '../../../words/format.ts';
import { gameName } from '../../../words/names.ts';
import { type MessageKey, t } from '../../../words/t.ts';
import { siteName } from '../../sessions/facts.ts';
import { Table } from '../../shared/table.tsx';
import type { SiteLine } from './read-overview.ts';
import { totalAttributes } from './total-attributes.ts';

export type Grouping = 'game' | 'site' | 'day';

export const GROUPINGS: Record<Grouping, MessageKey> = {
  game: 'overviewByGame',
  site: 'overviewBySite',
  day: 'overviewByDay',
};

/** A day of the books, as a time within it. */
const noonOf = (day: string): number => new Date(`${day}T12:00`).getTime();

const COLUMNS: Record<Grouping, { heading: MessageKey; nameOf(value: string): string }> = {
  game: { heading: 'commonGame', nameOf: gameName },
  site: { heading: 'commonSite', nameOf: siteName },
  // A restored file can name a year that no calendar has.
  day: {
    heading: 'overviewDay',
    nameOf: (day) => (Number.isNaN(noonOf(day)) ? day : formatDate(noonOf(day))),
  },
};

const PAGE_SIZE = 31;

/** The newest day first, and otherwise what was played most. The currencies of one name stay together. */
function sumsOf(lines: SiteLine[], by: Grouping): SiteLine[] {
  const sums = totalsBy(lines, (line) => JSON.stringify([line[by], line.currency])).sort(
    (a, b) => (by === 'day' ? b.day.localeCompare(a.day) : 0) || roundsIn(b) - roundsIn(a),
  );
  return [...groupBy(sums, (sum) => sum[by]).values()].flat();
}

export function Breakdown({ lines, by }: { lines: SiteLine[]; by: Grouping }) {
  const [limit, setLimit] = useState(PAGE_SIZE);
  const sums = useMemo(() => sumsOf(lines, by), [lines, by]);
  const { heading, nameOf } = COLUMNS[by];
  const figures = ['overviewRounds', 'overviewStaked', 'overviewPaid', 'overviewNet'] as const;
  return (
    <>
      <Table
        class="breakdown"
        label={t(GROUPINGS[by])}
        headings={[heading, ...figures.map((key) => ({ figures: key }))]}
      >
        {sums.slice(0, limit).map((sum) => (
          <tr
            key={`${sum[by]} ${sum.currency}`}
            data-total={by}
            data-name={sum[by]}
            {...totalAttributes(sum)}
          >
            <th scope="row">{nameOf(sum[by])}</th>
            <td class="number" data-label={t('overviewRounds')}>
              {formatNumber(roundsIn(sum))}
            </td>
            {hasSums(sum) ? (
              <>
                <td class="number" data-label={t('overviewStaked')}>
                  {formatMoney(sum.staked, sum.currency)}
                </td>
                <td class="number" data-label={t('overviewPaid')}>
                  {formatMoney(sum.paid, sum.currency)}
                </td>
                <td class="number" data-label={t('overviewNet')}>
                  {formatNet(netOf(sum), sum.currency)}
                </td>
              </>
            ) : (
              <td class="number muted" colSpan={3}>
                {t('overviewNoAmounts')}
              </td>
            )}
          </tr>
        ))}
      </Table>
      {sums.length > limit && (
        <button type="button" class="button quiet show-more" onClick={() => setLimit(4 * limit)}>
          {t('logShowMore')}
        </button>
      )}
    </>
  );
}
