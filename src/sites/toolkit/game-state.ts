// What the readers of each site's games share.
import type { Outcome, Params, Play, Sent } from '../../core/play.ts';

/** What a game's state says. Without `outcome` it says nothing yet. */
export type GameState = Pick<Play, 'params' | 'outcome' | 'steps'>;

/** The state of a game that has one result, or nothing if that result could not be read. */
export function resultOf<K extends keyof Outcome>(
  params: Params,
  key: K,
  value: Outcome[K],
): GameState | undefined {
  return value === undefined ? undefined : { params, outcome: { [key]: value } };
}

interface MinesPicks {
  params: Params & { picks: number[] };
  /** The whole board, once it is shown. */
  mines: number[] | undefined;
  /** How many of the picks, from the first, the site answered as safe. */
  safe: number;
  /** The site answered the pick after those as a mine. */
  bust: boolean;
}

export function minesState({ params, mines, safe, bust }: MinesPicks): GameState {
  const outcome: Outcome = {};
  if (mines) outcome.mines = mines;
  if (safe > 0) outcome.safe = params.picks.slice(0, safe);
  if (bust && safe < params.picks.length) outcome.hit = params.picks.slice(safe, safe + 1);
  return { params, outcome: Object.keys(outcome).length > 0 ? outcome : undefined };
}

export const choiceIn = (game: string, params: Params): Sent => ({ game, params, step: 'choice' });

export const cashOutOf = (game: string, params: Params = {}): Sent => ({ game, params, step: 'cash-out' });

/** Dice's direction as Stake and Shuffle name it. */
export const CONDITIONS = new Map<string | undefined, Params['condition']>([
  ['above', 'over'],
  ['below', 'under'],
]);

/** `dragonTower`, `DRAGON_TOWER` and `dragon-tower` alike. */
export const slugOf = (name: string): string =>
  name
    .slice(0, 48)
    .replace(/(?<=[a-z])(?=[A-Z])|[\s_]+/g, '-')
    .toLowerCase()
    .slice(0, 64);
