import type { SessionReport } from '../../core/audit/report.ts';
import { shortOddsIn } from '../../core/short-odds.ts';
import { formatUtc } from '../../words/format.ts';
import { gameReturnText, paysText, tableName, tableSourceText } from '../../words/returns.ts';
import { returnsByName } from '../sessions/return-line.ts';
import type { Block } from './markup.ts';

/** The games whose odds were short, each with its pay tables, so that a reader can work the return out again. */
export function shortOddsBlocks(report: SessionReport): Block[] {
  if (shortOddsIn(report.findings).length === 0) return [];
  return returnsByName(report)
    .filter(({ belowClaim, fallingBets }) => belowClaim || fallingBets)
    .flatMap((one) => [
      gameReturnText(one, formatUtc),
      ...(one.tables ?? []).flatMap((table): Block[] => [
        [[tableName(one.game, table), paysText(table.pays)]],
        tableSourceText(table, formatUtc),
      ]),
    ]);
}
