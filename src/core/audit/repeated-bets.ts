import type { RoundState } from '../verdict.ts';
import type { AuditContext } from './context.ts';
import { disagree, repeats } from './merge.ts';
import { IMPORTED, TYPED_CLIENT_SEED, UNNAMED } from './round-columns.ts';
import { keepRounds } from './timeline.ts';

/** A row is held against no more than this many different bets that claim its place. */
const MAX_RIVALS = 16;

export interface PlacedRounds {
  /** What no other bet of the session shares: its nonce or, where each has its own, its seed. */
  placeOf(round: number): number | string | undefined;
  stateOf(round: number): RoundState;
  clientSeedsOf(round: number): readonly string[];
  /** It came with a seed that does not fit. */
  hasWrongSeed(round: number): boolean;
}

function sharingPlaces(rounds: Uint32Array, { placeOf }: PlacedRounds): number[][] {
  const isRising = (round: number, index: number): boolean =>
    index === 0 || Number(placeOf(round)) > Number(placeOf(rounds[index - 1] ?? 0));
  if (rounds.every(isRising)) return [];
  const firsts = new Map<number | string | undefined, number>();
  const groups = new Map<number, number[]>();
  for (const round of rounds) {
    const place = placeOf(round);
    if (place === undefined || Number.isNaN(place)) continue;
    const first = firsts.get(place);
    if (first === undefined) firsts.set(place, round);
    else if (!groups.get(first)?.push(round)) groups.set(first, [first, round]);
  }
  return [...groups.values()];
}

/** How the rows with one client seed have fared. `last` is the latest of them. */
interface SeedRecord {
  match: number;
  mismatch: number;
  isTyped: boolean;
  last: number;
}

function seedRecordsOf({ columns, merged }: AuditContext, rounds: Uint32Array, { stateOf }: PlacedRounds) {
  const records = new Map<string | undefined, SeedRecord>();
  const recordOf = (round: number): SeedRecord => {
    const { clientSeed } = merged.terms(round);
    const record = records.get(clientSeed) ?? { match: 0, mismatch: 0, isTyped: true, last: 0 };
    records.set(clientSeed, record);
    return record;
  };
  for (const round of rounds) {
    if (!columns.has(round, IMPORTED)) continue;
    const [record, state] = [recordOf(round), stateOf(round)];
    if (state === 'match' || state === 'mismatch') record[state]++;
    record.isTyped &&= columns.has(round, TYPED_CLIENT_SEED);
    record.last = Math.max(record.last, round);
  }
  return recordOf;
}

/**
 * Leaves out the imported rows that repeat a bet, whatever ids they go by. A recorded round always stays. Of two rows,
 * the one stays whose client seed fits more rounds, so a file that is imported again with the right seed replaces the
 * rounds of the slip. Under one client seed, the row stays that shows a fault, or else the fuller one.
 */
export function withoutRepeatedRows(
  context: AuditContext,
  rounds: Uint32Array,
  placed: PlacedRounds,
): Uint32Array {
  const { columns, merged } = context;
  const { stateOf, clientSeedsOf } = placed;
  const isRow = (round: number): boolean => columns.has(round, IMPORTED);
  const groups = rounds.some(isRow) ? sharingPlaces(rounds, placed) : [];
  if (groups.length === 0) return rounds;
  const seedRecordOf = seedRecordsOf(context, rounds, placed);

  function meritOf(round: number): number[] {
    if (!isRow(round)) return [1];
    const { match, isTyped, last } = seedRecordOf(round);
    const state = stateOf(round);
    const isAtFault = state === 'mismatch' || placed.hasWrongSeed(round) || context.isPaidShort(round);
    const has = [merged.outcome(round), columns.amounts.payouts.has(round), !columns.has(round, UNNAMED)];
    return [0, match, +!isTyped, last, +isAtFault, +(state === 'match'), ...has.map((it) => +!!it), -round];
  }

  function isRepeatOf(kept: number, row: number): boolean {
    const [terms, own] = [merged.terms(kept), merged.terms(row)];
    if (terms.game !== own.game) return false;
    const [shown = {}, said = {}] = [merged.outcome(kept), merged.outcome(row)];
    const agrees = !disagree(shown, said) || repeats(shown, said) || repeats(said, shown);
    if (
      own.clientSeed !== undefined &&
      clientSeedsOf(kept).length > 0 &&
      !clientSeedsOf(kept).includes(own.clientSeed)
    ) {
      const { match, mismatch, isTyped } = seedRecordOf(row);
      return agrees && (isTyped || mismatch > match || (!isRow(kept) && stateOf(row) === 'waiting'));
    }
    const [keptState, state] = [stateOf(kept), stateOf(row)];
    const bothFit = keptState === 'match' && state === 'match';
    if (!isRow(kept)) return keptState === 'mismatch' || bothFit || (agrees && state !== 'mismatch');
    // One file gives one bet one id, so two ids there are two bets with one nonce.
    const isOneFile = columns.recorders.get(kept) === columns.recorders.get(row);
    if (isOneFile && !columns.has(kept, UNNAMED) && !columns.has(row, UNNAMED)) return false;
    return agrees || (bothFit && !disagree(terms.params, own.params));
  }

  const repeated = new Set<number>();
  for (const group of groups) {
    const ranked = group.map((round) => ({ round, merit: meritOf(round) }));
    ranked.sort((a, b) => b.merit.reduce((order, merit, at) => order || merit - (a.merit[at] ?? 0), 0));
    const kept: number[] = [];
    for (const { round } of ranked) {
      if (isRow(round) && kept.some((other) => isRepeatOf(other, round))) repeated.add(round);
      else if (kept.length < MAX_RIVALS) kept.push(round);
    }
  }
  return keepRounds(rounds, (round) => !repeated.has(round));
}
