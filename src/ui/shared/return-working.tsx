import type { SessionReport } from '../../core/audit/report.ts';
import { workOutOdds } from '../../core/returns/calculator.ts';
import { isTableGame } from '../../core/returns/offer.ts';
import type { TableReturn } from '../../core/returns/report.ts';
import type { FormatTime } from '../../words/returns.ts';
import { formatSpan, paysText, tableName, tableSourceText } from '../../words/returns.ts';
import { joinSentences } from '../../words/sentences.ts';
import { plural, t } from '../../words/t.ts';
import { returnsByName } from '../sessions/return-line.ts';
import { OddsTable } from './odds-table.tsx';

interface Props {
  report: SessionReport;
  period: string;
  formatTime?: FormatTime;
}

/** The report doesn't carry a site's own chances, so such a table gets its pays alone. */
function Pays({ game, table }: { game: string; table: TableReturn }) {
  const answer = isTableGame(game) && !table.hasOwnChances && workOutOdds({ game, pays: table.pays });
  return answer && !('problem' in answer) ? (
    <OddsTable answer={answer} label={tableName(game, table)} />
  ) : (
    <p class="mono">{paysText(table.pays)}</p>
  );
}

/** How a session's returns come about, table by table. */
export function ReturnWorking({ report, period, formatTime }: Props) {
  const returns = returnsByName(report);
  return (
    <div class="stack">
      <p class="muted">
        {joinSentences([
          t('oddsMeaning'),
          returns.some(({ tables }) => !tables) && t('oddsByStep'),
          t('oddsPeriod', period),
        ])}
      </p>
      {returns.flatMap(({ game, tables = [] }) =>
        tables
          .toSorted((a, b) => a.size - b.size || (a.changedAt ?? 0) - (b.changedAt ?? 0))
          .map((table, place) => (
            <div key={`${game} ${place}`} class="stack tight" data-pay-table={game}>
              <h3>{tableName(game, table)}</h3>
              <p>
                {plural('oddsTableReturns', table.bets, formatSpan(table))}{' '}
                {tableSourceText(table, formatTime)}
              </p>
              <Pays game={game} table={table} />
            </div>
          )),
      )}
    </div>
  );
}
