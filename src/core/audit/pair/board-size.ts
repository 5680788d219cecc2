import { checkResult } from '../../checks/result.ts';
import type { Outcome } from '../../play.ts';
import type { AuditContext } from '../context.ts';
import type { Numbering, PairRounds } from './numbering.ts';

const USUAL_SIDE = 5;
const OTHER_SIDES = [3, 4, 6, 7, 8];

/** Row 1, column 2 was recorded as tile 7. On a board of side 6 it is tile 8. */
function renumbered({ mines, safe, hit }: Outcome, side: number): Outcome {
  const move = (tiles?: number[]) =>
    tiles?.map((tile) => Math.floor(tile / USUAL_SIDE) * side + (tile % USUAL_SIDE));
  return { mines: move(mines), safe: move(safe), hit: move(hit) };
}

/** Where an unlisted site states no size, 5 × 5 is only our guess. A round that fits another board is not convicted. */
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
      const fits = (outcome: Outcome) => checkResult(rule, seeds, board, outcome).state === 'match';
      return !rule.problem(board) && (fits(shown) || fits(renumbered(shown, side)));
    };
    if (checker.clientSeeds(round).some((seed) => OTHER_SIDES.some((side) => fitsOn(side, seed)))) {
      roundStates.set(round, 'unknown-settings');
    }
  }
}
