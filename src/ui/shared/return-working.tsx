import type { SessionReport } from '../../core/audit/report.ts';
import { formatSpan, tableName, tableSourceText } from '../../words/returns.ts';
import { joinSentences } from '../../words/sentences.ts';
import { plural, t } from '../../words/t.ts';
import { returnsByName } from '../sessions/return-line.ts';

interface Props {
  report: SessionReport;
  period: string;
  formatTime(at: number): string;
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
        tables.map((table, place) => (
          <div key={`${game} ${place}`} class="stack tight" data-pay-table={game}>
            <h3>{tableName(game, table)}</h3>
            <p>
              {plural('oddsTableReturns', table.bets, formatSpan(table))} {tableSourceText(table, formatTime)}
            </p>
          </div>
        )),
      )}
    </div>
  );
}
