import { COUNTED } from '../audit/round-columns.ts';
import { precedes } from '../moment.ts';
import type { Candidate } from './candidate.ts';
import type { BorderRounds } from './fits.ts';

/** What the count of a pair, or the nonce of the first bet that names it, says of the bets before. */
export interface Room {
  /** It may have dealt the bets from `start` up to, and without, `end`. */
  start: number;
  end: number;
  highestNonce: number;
  /** From this bet on, ours would be just as many as it has had. Absent if ours are too few. */
  filledFrom?: number;
}

/** Undefined if nothing tells how many bets the pair had had. */
export function roomOf(
  { count, opening }: Candidate,
  firstPin: number | undefined,
  rounds: Uint32Array,
  { columns, merged, rules }: BorderRounds,
): Room | undefined {
  const firstNonces = rules?.firstNonces ?? [0];
  const [lowest, highest] = [Math.min(...firstNonces), Math.max(...firstNonces)];
  const startOf = (end: number, dealt: number): number | undefined => {
    let [start, left] = [end, dealt];
    while (start > 0 && left > 0) left -= Number(columns.has(rounds[--start] ?? 0, COUNTED));
    return left > 0 ? undefined : start;
  };
  if (opening) return undefined;
  const nonce = firstPin === undefined ? Number.NaN : merged.nonce(rounds[firstPin] ?? 0);
  if (firstPin !== undefined && !Number.isNaN(nonce)) {
    const start = startOf(firstPin, nonce - lowest) ?? 0;
    return { start, end: firstPin, highestNonce: nonce, filledFrom: startOf(firstPin, nonce - highest) };
  }
  if (!count) return undefined;
  const end = rounds.findLastIndex((round) => !precedes(count, columns.moment(round))) + 1;
  const filledFrom = startOf(end, count.counter);
  return { start: filledFrom ?? 0, end, highestNonce: count.counter + lowest, filledFrom };
}
