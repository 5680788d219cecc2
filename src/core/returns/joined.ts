// The returns of several sessions as one list.
import { groupBy } from '../group-by.ts';
import { type ShortOdds, totalGap } from '../short-odds.ts';
import { type GameReturn, gapGames, MAX_TABLES, otherGames, type TableReturn } from './report.ts';
import { defined } from './totals.ts';

const present = (figures: (number | undefined)[]): number[] =>
  figures.filter((figure) => figure !== undefined);
const least = (figures: (number | undefined)[]) => present(figures).sort((a, b) => a - b)[0];
const most = (figures: (number | undefined)[]) => present(figures).sort((a, b) => b - a)[0];
const sum = (figures: (number | undefined)[]): number => present(figures).reduce((all, one) => all + one, 0);

function joinedTables(tables: TableReturn[]): TableReturn[] {
  const alike = groupBy(tables, ({ risk, pays, at }) => JSON.stringify([risk, pays, at]));
  return [...alike.values()]
    .flatMap((same) =>
      same.slice(0, 1).map((table) => ({ ...table, bets: sum(same.map(({ bets }) => bets)) })),
    )
    .slice(0, MAX_TABLES);
}

/** One for each game at each site. `all` are in the order played. */
export function joinedReturns(all: readonly GameReturn[]): GameReturn[] {
  return [...groupBy(all, ({ site, game }) => JSON.stringify([site, game])).values()].flatMap((parts) => {
    const of = <K extends keyof GameReturn>(key: K) => parts.map((part) => part[key]);
    const tables = joinedTables(parts.flatMap(({ tables = [] }) => tables));
    return parts.slice(-1).map((last) =>
      defined<GameReturn>({
        ...last,
        lowest: least(of('lowest')) ?? last.lowest,
        highest: most(of('highest')) ?? last.highest,
        isRange: of('isRange').find(Boolean),
        bets: sum(of('bets')),
        basis: of('basis').includes('seen') ? 'seen' : 'rules',
        meetsClaim: of('meetsClaim').every(Boolean) || undefined,
        unknown: sum(of('unknown')) || undefined,
        belowClaim: sum(of('belowClaim')) || undefined,
        fallingBets: sum(of('fallingBets')) || undefined,
        from: least(of('from')),
        to: most(of('to')),
        tables: tables.length > 0 ? tables : undefined,
      }),
    );
  });
}

/** The widest gap, which comes first, with the cost and the period of them all. */
export function joinedGap(alike: readonly [ShortOdds, ...ShortOdds[]]): ShortOdds['data'] {
  const [cost, ...others] = totalGap(alike);
  return defined({
    ...alike[0].data,
    ...cost,
    otherGames: otherGames(
      alike[0].data.game,
      alike.flatMap(({ data }) => gapGames(data)),
    ),
    otherCosts: others.length > 0 ? JSON.stringify(others) : undefined,
    from: least(alike.map(({ data }) => data.from)),
    to: most(alike.map(({ data }) => data.to)),
  });
}
