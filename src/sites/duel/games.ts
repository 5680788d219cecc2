import type { Params } from '../../core/play.ts';
import { type GameState, minesState, resultOf } from '../toolkit/game-state.ts';
import {
  decimal,
  figure,
  type Json,
  type JsonObject,
  list,
  object,
  some,
  whole,
  wholes,
  word,
} from '../toolkit/json.ts';

const OPEN = '0';
const BUST = '2';
const PLINKO_RISKS = ['low', 'medium', 'high'];
const KENO_RISKS = ['classic', 'low', 'medium', 'high'];

/** Dice travels in hundredths. */
function hundredths(value: Json): number | undefined {
  const number = whole(value);
  return number === undefined ? undefined : number / 100;
}

/** Requests number the risks from 1, and replies may name them. */
const riskOf = (value: Json, names: string[]) => names[(whole(value) ?? 0) - 1] ?? word(value);

/** Each game has a field of its own, so a round is known wherever it arrives. */
export function gameOf(round: JsonObject): string | undefined {
  if ('mines_count' in round) return 'mines';
  if ('final_slot' in round) return 'plinko';
  if ('drawn_numbers' in round) return 'keno';
  return undefined;
}

export function isOpen(game: string, round: JsonObject): boolean {
  if (game === 'blackjack') return list(object(round.blackjack).available_actions).length > 0;
  return ['mines', 'cross-road', 'video-poker'].includes(game) && round.status === OPEN;
}

/** A bet's settings, from its round or from its request. */
export function readParams(game: string, from: JsonObject): Params {
  const edge = figure(from.effective_edge);
  switch (game) {
    case 'dice': {
      const condition = from.bet_type === 'over' || from.bet_type === 'under' ? from.bet_type : undefined;
      return { target: hundredths(from.target), condition, edge };
    }
    case 'limbo':
      return { target: figure(from.target), edge: figure(from.house_edge_percentage) ?? edge };
    case 'mines':
      return { mines: whole(from.mines_count), edge };
    case 'keno':
      return {
        picks: wholes(from.selected_positions),
        risk: riskOf(from.difficulty ?? from.difficulty_level, KENO_RISKS),
      };
    case 'plinko':
      return { rows: whole(from.rows), risk: riskOf(from.risk_level, PLINKO_RISKS) };
    default:
      return {};
  }
}

function mines(round: JsonObject, params: Params): GameState | undefined {
  const picks = wholes(round.revealed_positions);
  const board = some(wholes(round.mines_positions));
  if (!picks || params.mines === undefined || (round.status !== OPEN && !board)) return undefined;
  const bust = round.status === BUST;
  return minesState({ params: { ...params, picks }, mines: board, safe: picks.length - Number(bust), bust });
}

/** Undefined if the game is known and its round cannot be read. */
export function readRound(game: string, round: JsonObject): GameState | undefined {
  const params = readParams(game, round);
  switch (game) {
    case 'dice':
      return resultOf(params, 'roll', hundredths(round.result));
    case 'limbo':
      return resultOf(params, 'result', figure(round.result));
    case 'mines':
      return mines(round, params);
    case 'keno':
      return resultOf(params, 'drawn', some(wholes(round.drawn_numbers)));
    case 'plinko':
      return resultOf(params, 'slot', whole(round.final_slot));
    default:
      return { params };
  }
}

/** The multiplier that was paid. The site fills its field in on losses too, and for mines and Beef leaves the edge out. */
export function paidMultiplier(game: string, round: JsonObject): string | undefined {
  if (game === 'mines' || game === 'cross-road') return round.status === BUST ? '0' : undefined;
  return round.is_win === false ? '0' : decimal(round.payout_multiplier ?? round.multiplier);
}
