import { findFit } from '../../checks/result.ts';
import { precedes } from '../../moment.ts';
import type { Outcome } from '../../play.ts';
import type { AuditContext } from '../context.ts';
import { COUNTED, ID_ASSUMED, IMPORTED } from '../round-columns.ts';
import { closedAsPromised, closedWithSeed, type PairHistory } from './history.ts';
import type { Numbering, PairRounds } from './numbering.ts';

const MAX_TRIES = 50;
const USUAL_SIDE = 5;
const OTHER_SIDES = [3, 4, 6, 7, 8];

/**
 * A pick's reply that names no round is taken for the round that its tab had open. If another device has ended that
 * and begun the next, the reply is the next one's. So it is a mismatch only where no such round can have been dealt.
 */
export function uncheckAssumedRounds(
  { columns, merged }: AuditContext,
  pairRounds: PairRounds,
  { roundStates, firstNonce }: Numbering,
): void {
  if (!roundStates.some('mismatch')) return;
  const { timeline, counts, checker, serverSeed } = pairRounds;
  timeline.rounds.forEach((round, bet) => {
    if (roundStates.state(round) !== 'mismatch' || !columns.has(round, ID_ASSUMED)) return;
    const nonce = roundStates.nonce(round);
    const next = timeline.rounds[bet + 1];
    const counter = counts.findLast(({ before, counter }) => before > bet && counter !== undefined)?.counter;
    const ended = counts.some(({ time }) => time > columns.time.get(round) + columns.lasted.get(round))
      ? counter
      : undefined;
    const limit =
      next === undefined ? firstNonce + (ended ?? Number.POSITIVE_INFINITY) : roundStates.nonce(next);
    const rule = checker.rule(round);
    const [clientSeed] = checker.clientSeeds(round);
    const { mines } = merged.outcome(round) ?? {};
    if (!rule || serverSeed === undefined || clientSeed === undefined) return;
    const isDealtAt = (later: number): boolean =>
      !mines ||
      findFit(rule, { serverSeed, clientSeed, nonce: later }, merged.terms(round).params, { mines }) !==
        undefined;
    const unseen = Array.from(
      { length: Math.max(0, Math.min(limit - nonce - 1, MAX_TRIES)) },
      (_, step) => nonce + 1 + step,
    );
    if (unseen.some(isDealtAt)) roundStates.set(round, 'end-not-seen');
  });
}

/**
 * A resumed round began unseen, and a reply that names no round may be any later round's. Either may then be another
 * pair's, so it is a mismatch only if this pair was seen in use before it and after its last reply.
 */
export function uncheckUnwatchedRounds(
  { columns, merged }: AuditContext,
  history: PairHistory,
  { rounds }: PairRounds,
  { roundStates }: Numbering,
): void {
  if (!roundStates.some('mismatch')) return;
  const before = history.opening ?? history.readings[0];
  const after = closedAsPromised(history) || closedWithSeed(history) ? history.closing : history.fresh.at(-1);
  for (const round of rounds) {
    if (roundStates.state(round) !== 'mismatch' || columns.has(round, IMPORTED)) continue;
    const [isResumed, isAssumed] = [!columns.has(round, COUNTED), columns.has(round, ID_ASSUMED)];
    // A look-up tells of the round with that id, which an assumed reply may not be.
    const { hash, serverSeed } = (isAssumed ? columns.terms.get(round) : merged.terms(round)) ?? {};
    if (!(isAssumed || isResumed) || (hash ?? serverSeed) !== undefined) continue;
    const moment = columns.moment(round);
    const isBegunHere = !isResumed || (!isAssumed && before && precedes(before, moment));
    const isEndedHere = after && after.time >= moment.time + columns.lasted.get(round);
    if (!isBegunHere || !isEndedHere)
      roundStates.set(round, isAssumed ? 'end-not-seen' : 'nonce-undecidable');
  }
}

/** Row 1, column 2 was recorded as tile 7. On a board of side 6 it is tile 8. */
function renumbered({ mines, safe, hit }: Outcome, side: number): Outcome {
  const move = (tiles?: number[]) =>
    tiles?.map((tile) => Math.floor(tile / USUAL_SIDE) * side + (tile % USUAL_SIDE));
  return { mines: move(mines), safe: move(safe), hit: move(hit) };
}

/** Where an unlisted site states no size, 5 × 5 is only our guess. A round that fits another board is left unchecked. */
export function uncheckOtherBoards(
  { merged, isListed }: AuditContext,
  { timeline, checker, serverSeed }: PairRounds,
  { roundStates }: Numbering,
): void {
  if (isListed || serverSeed === undefined) return;
  for (const round of timeline.rounds) {
    if (roundStates.state(round) !== 'mismatch') continue;
    const { game, params } = merged.terms(round);
    const [rule, shown] = [checker.rule(round), merged.outcome(round)];
    if (game !== 'mines' || params.tiles !== undefined || !rule || !shown) continue;
    const fitsOn = (side: number, clientSeed: string): boolean => {
      const board = { ...params, tiles: side ** 2 };
      const seeds = { serverSeed, clientSeed, nonce: roundStates.nonce(round) };
      const fits = (outcome: Outcome) => findFit(rule, seeds, board, outcome) !== undefined;
      return !rule.problem(board) && (fits(shown) || fits(renumbered(shown, side)));
    };
    if (checker.clientSeeds(round).some((seed) => OTHER_SIDES.some((side) => fitsOn(side, seed)))) {
      roundStates.set(round, 'unknown-settings');
    }
  }
}
