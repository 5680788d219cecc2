import type { Params } from '../../core/play.ts';
import { type GameState, minesState } from '../toolkit/game-state.ts';
import { decimal, each, type JsonObject, list, object, some, whole, wholes } from '../toolkit/json.ts';
import type { Progress } from './game.ts';

/** Each of a state's `rounds` is a pick, with the multiplier then offered: 0 after a mine. */
export function readMines(state: JsonObject, settings: Params, progress: Progress): GameState | undefined {
  const picks = each(state.rounds, (round) => whole(object(round).field));
  if (!picks || settings.mines === undefined) return undefined;
  const params = { ...settings, picks };
  const board = wholes(state.mines);
  const offered = list(state.rounds).map((round) => decimal(object(round).payoutMultiplier));

  if (progress.archived) {
    // An archive does not say whether picks were made at once. One zero is a mine; several say only "lost".
    const isSafe = (_: unknown, index: number) => Number(offered[index]) > 0;
    const hit = picks.filter((pick, index) => !isSafe(pick, index));
    return {
      params,
      outcome: {
        ...(board && { mines: board }),
        safe: picks.filter(isSafe),
        ...(hit.length === 1 && { hit }),
      },
      steps: offered.filter(isSafe).filter((multiplier) => multiplier !== undefined),
    };
  }

  const { open, atOnce } = progress;
  if (!open && !some(board)) return undefined;
  const stop = offered.findIndex((multiplier) => !Number(multiplier));
  const safe = stop < 0 ? picks.length : stop;
  // Among picks made at once, a zero may only mean that the round was lost.
  const isAnswer = !atOnce || picks.length === 1 || board?.includes(picks[safe] ?? -1);
  const bust = Boolean(!open && offered[safe] !== undefined && isAnswer);
  const steps = offered.slice(0, safe).filter((multiplier) => multiplier !== undefined);
  return { ...minesState({ params, mines: some(board), safe, bust }), steps: some(steps) };
}
