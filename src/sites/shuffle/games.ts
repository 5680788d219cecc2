import type { Params } from '../../core/play.ts';
import { blackjackState } from '../toolkit/blackjack.ts';
import { CONDITIONS, type GameState, minesState, resultOf } from '../toolkit/game-state.ts';
import { decimal, each, figure, type JsonObject, some, whole, wholes, word } from '../toolkit/json.ts';

const TILES = 25;
const SEGMENTS = ['ten', 'twenty', 'thirty', 'forty', 'fifty'];

/** A bet's settings, from an action or from its request. */
export function readParams(game: string, from: JsonObject): Params {
  const risk = word(from.risk)?.replace(/_risk$/, '');
  const target = figure(from.userValue ?? from.bet);
  switch (game) {
    case 'dice':
      return { target, condition: CONDITIONS.get(word(from.userDiceDirection ?? from.direction)) };
    case 'limbo':
      return { target };
    case 'mines':
      return { mines: whole(from.minesCount), picks: wholes(from.selected) };
    case 'keno':
      return { picks: wholes(from.selected), risk };
    case 'plinko':
      return { rows: whole(from.rows), risk };
    case 'wheel':
      return {
        segments: (SEGMENTS.indexOf(word(from.segments) ?? '') + 1) * 10 || whole(from.segments),
        risk,
      };
    case 'tower':
      return { difficulty: word(from.towerDifficulty ?? from.difficulty) };
    default:
      return {};
  }
}

export interface ReplyContext {
  /** What the reply answers: `Start`, `Next`, `Cashout` and so on. Empty for a look-up. */
  verb: string;
  request: JsonObject;
  /** The picks of the round's earlier replies. */
  earlier: number[];
  open: boolean;
}

const lastOf = <T>(actions: JsonObject[], read: (action: JsonObject) => T | undefined) =>
  actions.map(read).findLast((value) => value !== undefined);

export const picksOf = (action: JsonObject): number[] => wholes([action.selected ?? []].flat()) ?? [];

/** A card game is over when its bet has a `completedAt`, and any other once an action has the whole result. */
export function isOpen(game: string, bet: JsonObject, actions: JsonObject[], verb: string): boolean {
  if (verb === 'Cashout') return false;
  if (game === 'blackjack' || game === 'hilo') return !bet.completedAt;
  const result = (action: JsonObject) => some([action[`${game}Result`] ?? []].flat());
  return /^(Start|Next|ActiveBet)$/.test(verb) && !lastOf(actions, result);
}

function mines(
  actions: JsonObject[],
  params: Params,
  { verb, request, earlier, open }: ReplyContext,
): GameState | undefined {
  const count = params.mines;
  const board = lastOf(actions, (action) => some(wholes(action.minesResult)));
  if (count === undefined || (!open && !board)) return undefined;
  const picks = [...new Set([...earlier, ...actions.flatMap(picksOf)])];
  const latest = picksOf(request);
  // A pick that ends the round before the board is cleared was answered as a mine.
  const isLoss = verb === 'Next' && !open && picks.length < TILES - count;
  const bust = isLoss && latest.length === 1 && latest[0] === picks.at(-1);
  const safe = open || verb === 'Cashout' ? picks.length : bust ? picks.length - 1 : earlier.length;
  const offered = actions.filter((action) => picksOf(action).length === 1).slice(0, safe);
  const steps =
    offered.length === safe
      ? some(
          each(
            offered.map((action) => action.winMultiplier),
            decimal,
          ),
        )
      : undefined;
  return { ...minesState({ params: { mines: count, picks }, mines: board, safe, bust }), steps };
}

/** Undefined if the game is known and its actions cannot be read. */
export function readActions(game: string, actions: JsonObject[], step: ReplyContext): GameState | undefined {
  const given = actions.flatMap((action) => Object.entries(action).filter(([, value]) => value !== null));
  const action: JsonObject = Object.fromEntries(given);
  const params = readParams(game, { ...step.request, ...action });
  switch (game) {
    case 'dice':
      return resultOf(params, 'roll', figure(action.resultValue));
    case 'limbo':
      return resultOf(params, 'result', figure(action.resultValue));
    case 'mines':
      return mines(actions, params, step);
    case 'keno':
      return resultOf(params, 'drawn', some(wholes(action.results)));
    case 'plinko': {
      const path = each(action.results, (side) => 'LR'[whole(side) ?? -1]);
      return resultOf({ ...params, rows: params.rows ?? path?.length }, 'path', some(path)?.join(''));
    }
    case 'wheel':
      return resultOf(params, 'segment', whole(action.resultSegment));
    case 'roulette':
      return resultOf(params, 'pocket', whole(action.resultValue));
    case 'tower': {
      const played = { ...params, picks: actions.flatMap(picksOf) };
      const rows = lastOf(actions, ({ towerResult }) => some(each(towerResult, wholes)));
      return step.open ? { params: played } : resultOf(played, 'rows', rows);
    }
    case 'blackjack': {
      // Each action has the whole table.
      const handOf = (key: string) => lastOf(actions, (table) => some(wholes(table[key])));
      const [main, split, dealer] = ['mainPlayerHand', 'splitPlayerHand', 'dealerHand'].map(handOf);
      return main && dealer
        ? blackjackState(split ? [main, split] : [main], [dealer], step.open)
        : { params };
    }
    default:
      return { params };
  }
}
