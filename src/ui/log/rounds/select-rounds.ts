import { type RoundTable, VERDICT_OF_CODE } from '../../../core/audit/report.ts';
import type { RoundVerdict } from '../../../core/verdict.ts';
import { ENDINGS, type RoundIndex } from './round-index.ts';

/** With nothing set, it asks for every round in the order played. */
export interface RoundQuery {
  game?: string | undefined;
  verdict?: RoundVerdict | undefined;
  ending?: 'won' | 'lost' | undefined;
  order?: 'stakes' | 'payouts' | undefined;
}

export interface Selection {
  /** Each row's round. */
  rows: Uint32Array;
  /** How many were left out only because the record does not say whether they won. */
  undecided: number;
}

/** The table alone has the verdicts. */
export const needsIndex = ({ game, ending, order }: RoundQuery): boolean =>
  (game ?? ending ?? order) !== undefined;

export const asksForAll = (query: RoundQuery): boolean => !needsIndex(query) && !query.verdict;

/** Currencies are never converted, so each has its own stretch. A missing amount comes last, and is no zero. */
function sortLargestFirst(rows: Uint32Array, amounts: Float64Array, currencies: Uint8Array): void {
  rows.sort((a, b) => {
    const one = amounts[a] as number;
    const other = amounts[b] as number;
    const missing = Number(Number.isNaN(one)) - Number(Number.isNaN(other));
    return missing || (currencies[a] as number) - (currencies[b] as number) || other - one || a - b;
  });
}

export function selectRounds({ states }: RoundTable, index: RoundIndex, query: RoundQuery): Selection {
  const game = query.game === undefined ? undefined : (index.gameNumbers.get(query.game) ?? -1);
  const found = new Uint32Array(states.length);
  let count = 0;
  let undecided = 0;
  for (let round = 0; round < states.length; round++) {
    if (query.verdict && VERDICT_OF_CODE[states[round] ?? 0] !== query.verdict) continue;
    if (game !== undefined && index.games[round] !== game) continue;
    const ending = query.ending && ENDINGS[index.endings[round] ?? 0];
    if (ending === query.ending) found[count++] = round;
    else if (ending === 'unknown') undecided++;
  }
  const rows = found.subarray(0, count);
  if (query.order) sortLargestFirst(rows, index[query.order], index.currencies);
  return { rows, undecided };
}
