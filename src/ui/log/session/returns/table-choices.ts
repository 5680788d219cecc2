import type { SessionReport } from '../../../../core/audit/report.ts';
import type { TableOffer } from '../../../../core/offer.ts';
import { workOutOdds } from '../../../../core/returns/calculator.ts';
import { isTableGame, type TableGame } from '../../../../core/returns/offer.ts';
import { readPays } from '../../../../core/returns/read.ts';
import { MAX_TABLES, type TableReturn } from '../../../../core/returns/report.ts';
import { gameName, namedGames } from '../../../../words/names.ts';
import { oddsProblem } from '../../../../words/odds-problems.ts';
import { tableName } from '../../../../words/returns.ts';
import { t } from '../../../../words/t.ts';

/** A table that the player can paste. Without `table`, its settings aren't known and its length gives the size. */
export interface TableChoice {
  key: string;
  name: string;
  game: TableGame;
  table?: TableReturn;
}

export function tableChoices({ games, returns = [] }: SessionReport): TableChoice[] {
  const choices = namedGames(Object.keys(games)).flatMap(([game]): TableChoice[] => {
    if (!isTableGame(game)) return [];
    const { tables = [] } = returns.find((one) => one.game === game) ?? {};
    const played = tables
      .toSorted((a, b) => a.size - b.size || Number(a.source === 'player') - Number(b.source === 'player'))
      .map((table) => {
        const key = [game, table.size, table.risk].join(' ').trim();
        return { key, name: tableName(game, table), game, table };
      });
    const isComplete = tables.length > 0 && tables.length < MAX_TABLES;
    return isComplete ? played : [...played, { key: game, name: t('oddsOtherTable', gameName(game)), game }];
  });
  // A table that changed is there twice. The last stands, and that is the player's own if they pasted one.
  return [...new Map(choices.map((choice) => [choice.key, choice])).values()];
}

export function tableOffer({ game, table }: TableChoice, pays: TableOffer['pays']): TableOffer {
  const size = { plinko: { rows: pays.length - 1 }, wheel: { segments: pays.length }, keno: {} }[game];
  return { type: 'table', game, params: { ...size, risk: table?.risk }, pays };
}

/** The table in a pasted text, or a sentence that says why it is not the one chosen. */
export function readTable(choice: TableChoice, typed: string): TableOffer | string {
  const { game, table } = choice;
  const read = readPays(typed);
  if ('problem' in read) return oddsProblem(read.problem);
  const size = table?.size;
  const answer = workOutOdds({ game, pays: read.pays, params: { rows: size, segments: size }, picks: size });
  return 'problem' in answer ? oddsProblem(answer.problem) : tableOffer(choice, read.pays);
}
