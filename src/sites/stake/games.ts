import * as v from 'valibot';
import { DecimalSchema, type Params } from '../../core/play.ts';
import { blackjackStep } from '../toolkit/blackjack.ts';
import { settledParams } from '../toolkit/facts.ts';
import { CONDITIONS, type GameState, resultOf, slugOf } from '../toolkit/game-state.ts';
import { each, figure, type Json, type JsonObject, some, whole, wholes, word } from '../toolkit/json.ts';
import * as archived from './archived.ts';
import { card, hiloStep, readBaccarat, readBlackjack, readHilo } from './cards.ts';
import { baccaratChips, rouletteChips, sharesOf } from './chips.ts';
import type { Progress, StakeGame } from './game.ts';
import { readMines } from './mines.ts';
import { ORIGINALS } from './originals.ts';

/** Keno travels as 0 to 39 and is shown as 1 to 40. */
const kenoNumbers = (value: Json) => wholes(value)?.map((number) => number + 1);
const archivedKenoNumbers = archived.listOf(archived.wholeUpTo(39), 40);

/**
 * The games that are recorded at Stake, by our id. Mines and plinko were seen in a real archive; the other
 * `archive` shapes are taken to be as in the site's replies.
 */
const GAMES: Record<string, StakeGame> = {
  dice: {
    name: 'dice',
    aliases: ['primedice'],
    settings: (from) => ({ target: figure(from.target), condition: CONDITIONS.get(word(from.condition)) }),
    state: (state, params) => resultOf(params, 'roll', figure(state.result)),
    archive: v.object({
      result: archived.figure,
      target: v.optional(archived.figure),
      condition: v.optional(v.picklist(['above', 'below'])),
    }),
  },
  limbo: {
    name: 'limbo',
    settings: (from) => ({ target: figure(from.multiplierTarget) }),
    state: (state, params) => resultOf(params, 'result', figure(state.result)),
    archive: v.object({ result: archived.figure, multiplierTarget: v.optional(archived.figure) }),
  },
  mines: {
    name: 'mines',
    settings: (from) => ({ mines: whole(from.minesCount), picks: wholes(from.fields) }),
    state: readMines,
    archive: v.pipe(
      v.object({
        _mines: v.nullish(archived.wholes),
        mines: v.nullish(archived.wholes),
        minesCount: archived.whole,
        rounds: v.nullish(
          archived.listOf(v.object({ field: archived.whole, payoutMultiplier: DecimalSchema }), 128),
          [],
        ),
      }),
      v.transform((state) => ({ ...state, mines: state._mines ?? state.mines })),
    ),
  },
  keno: {
    name: 'keno',
    settings: (from) => ({ picks: kenoNumbers(from.selectedNumbers ?? from.numbers), risk: word(from.risk) }),
    state: (state, params) => resultOf(params, 'drawn', some(kenoNumbers(state.drawnNumbers))),
    archive: v.object({
      drawnNumbers: archivedKenoNumbers,
      selectedNumbers: v.optional(archivedKenoNumbers),
      risk: v.optional(archived.level),
    }),
  },
  plinko: {
    name: 'plinko',
    settings: (from) => ({ rows: whole(from.rows), risk: word(from.risk) }),
    state(state, params) {
      const path = each(state.path, (side) => (side === 'L' || side === 'R' ? side : undefined));
      return resultOf({ ...params, rows: params.rows ?? path?.length }, 'path', some(path)?.join(''));
    },
    archive: v.object({
      path: v.pipe(archived.listOf(v.picklist(['L', 'R']), 64), v.nonEmpty()),
      rows: archived.whole,
      risk: v.optional(archived.level),
    }),
  },
  wheel: {
    name: 'wheel',
    settings: (from) => ({ segments: whole(from.segments), risk: word(from.risk) }),
    state: (state, params) => resultOf(params, 'segment', whole(state.result)),
  },
  roulette: {
    name: 'roulette',
    chips: rouletteChips,
    state: (state, params) => resultOf(params, 'pocket', whole(state.result)),
    archive: v.object({ result: archived.whole }),
  },
  hilo: {
    name: 'hilo',
    settings: (from) => ({ startCard: card(from.startCard) }),
    state: readHilo,
    step: hiloStep,
  },
  blackjack: { name: 'blackjack', state: readBlackjack, step: ({ action }) => blackjackStep(word(action)) },
  baccarat: { name: 'baccarat', chips: baccaratChips, state: readBaccarat },
  tower: {
    name: 'dragon-tower',
    settings: (from) => ({
      difficulty: word(from.difficulty),
      picks: wholes(from.tilesSelected ?? from.eggs),
    }),
    state(state, params, { open }) {
      const rows = some(each(state.rounds, wholes)) ?? some(each(state.playedRounds, wholes));
      return open && !rows ? { params } : resultOf(params, 'rows', rows);
    },
    archive: v.pipe(
      v.object({
        difficulty: archived.level,
        _rounds: archived.listOf(archived.wholes, 32),
        tilesSelected: v.optional(archived.wholes),
      }),
      v.transform((state) => ({ ...state, rounds: state._rounds })),
    ),
  },
};

export const STAKE_GAMES: ReadonlyMap<string, StakeGame> = new Map(
  Object.entries({ ...GAMES, ...ORIGINALS }),
);

/** No whole reply of this game was ever captured. */
export const isGuessed = (game: string): boolean => Object.hasOwn(ORIGINALS, game);

const IDS = new Map(
  [...STAKE_GAMES].flatMap(([id, { name, aliases = [] }]) => [name, ...aliases].map((one) => [one, id])),
);

/** `dragonTower` is `tower`. An unknown game keeps Stake's name. */
export const stakeGameId = (name: string): string => IDS.get(slugOf(name)) ?? slugOf(name);

/** A bet's settings, from its state or from its request. */
export function readParams(game: string, from: JsonObject): Params {
  const { settings, chips } = STAKE_GAMES.get(game) ?? {};
  return { ...settings?.(from), ...(chips && { chips: sharesOf(chips(from)) }) };
}

/** Undefined if the game is known and its state cannot be read. */
export function readState(
  game: string,
  state: JsonObject,
  request: JsonObject,
  progress: Progress,
): GameState | undefined {
  const stated = readParams(game, { ...request, ...state });
  const params = progress.sent ? settledParams(progress.sent, stated) : stated;
  const known = STAKE_GAMES.get(game);
  return known ? known.state(state, params, progress) : { params };
}
