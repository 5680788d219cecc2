import type { Outcome, Params, Sent } from '../../core/play.ts';
import { type FlatJson, findLeaf, flagIn, hasLeaf, numberIn, wholeIn } from '../toolkit/flat-json.ts';
import { cashOutOf, choiceIn, type GameState } from '../toolkit/game-state.ts';
import {
  type BoardSize,
  listIn,
  numberOf,
  placeIn,
  sizeIn,
  type Tile,
  type TileList,
  USUAL_SIZE,
} from './board.ts';
import { aboutBet, type ParsedExchange } from './exchange.ts';

export const CASH_OUT = /\b(cash ?out|collect|finish|end)\b/;
export const MINE_COUNT = /^((num|number of|total) )?(mines?|bombs?)( (count|amount|number|num))?$/;
const PICK =
  /^((selected|picked|clicked) )?((tile|cell|square|field|box)( (index|idx|id|number|position))?|index|idx|position|pos|pick)$/;
const PICKS = /^(picks|(selected|picked) (tiles|cells))$/;
const HIT = /^((is|hit|was) (mine|bomb)|(mine|bomb)( hit)?|hit|boom|bust|busted|exploded)$/;
const SAFE = /^(is )?(safe|gem)$/;
const MINES_LIST =
  /^(all )?(mines?|bombs?)( (positions?|locations?|indices|indexes|tiles|cells|layout|map))?$/;
const BOARD = /^((full|final|mines?) )?(board|grid|field|layout|cells|tiles)$/;
const VERDICT = /^(result|outcome|type|(game )?(status|state))$/;

export const mineCountIn = ({ request, reply }: ParsedExchange): number | undefined =>
  findLeaf(request, MINE_COUNT, wholeIn) ?? findLeaf(reply, MINE_COUNT, wholeIn);

export function pickIn(body: FlatJson): Tile | undefined {
  const [row, col] = [findLeaf(body, /^row$/, wholeIn), findLeaf(body, /^col(umn)?$/, wholeIn)];
  return findLeaf(body, PICK, wholeIn) ?? placeIn({ row, col });
}

const says = (reply: FlatJson, words: RegExp): boolean =>
  reply.leaves.some(({ name, value }) => VERDICT.test(name) && words.test(String(value)));

const isOver = (reply: FlatJson): boolean =>
  findLeaf(reply, /^((is )?game over|settled|finished|ended)$/, flagIn) ??
  findLeaf(reply, /^(is )?active$/, flagIn) === false;

const saysLost = (reply: FlatJson, isStaked: boolean): boolean =>
  isStaked &&
  (findLeaf(reply, /^payout$/, numberIn) === 0 || findLeaf(reply, /^(won|(is )?win)$/, flagIn) === false);

function answerToPick(reply: FlatJson, isStaked: boolean): 'hit' | 'safe' | undefined {
  const isSafe = findLeaf(reply, SAFE, flagIn);
  const isHit = findLeaf(reply, HIT, flagIn) ?? (isSafe === undefined ? undefined : !isSafe);
  if (isHit !== undefined) return isHit ? 'hit' : 'safe';
  // A loss has to be a mine however it is put, or a true board would hide a false loss.
  const isLost = isOver(reply) && saysLost(reply, isStaked);
  if (isLost || says(reply, /^(mine|bomb|lost|loss|lose|bust|busted)$/i)) return 'hit';
  return says(reply, /^(safe|gem|diamond)$/i) ? 'safe' : undefined;
}

/** The whole board, if the reply shows it. While a round is open a board shows only what was picked. */
function boardIn({ leaves }: FlatJson, size: BoardSize, { mines, picks = [] }: Params): TileList | undefined {
  for (const leaf of leaves.filter(({ context }) => !/\b(user|account|profile|stats)\b/.test(context))) {
    const list = listIn(leaf.value, size);
    if (!list?.numbers.length || list.numbers.some((tile) => wholeIn(tile) === undefined)) continue;
    if (MINES_LIST.test(leaf.name)) return list;
    const isOnlyPicks = list.numbers.every((tile) => picks.includes(tile));
    const hasAll = list.numbers.length === (mines ?? list.numbers.length);
    if (BOARD.test(leaf.name) && list.isBoard && hasAll && !isOnlyPicks) return list;
  }
  return undefined;
}

/** The mines as the reply lists them, whether or not they can be numbered. */
const listedMinesIn = (reply: FlatJson): unknown[] | undefined =>
  findLeaf(reply, MINES_LIST, (value) => (Array.isArray(value) && value.length > 0 ? value : undefined));

/** The picks of a round that is played in one request. */
function picksIn(body: FlatJson, size?: BoardSize): number[] | undefined {
  const list = findLeaf(body, PICKS, (value) => listIn(value, size));
  const isTiles = list && !list.isBoard && list.numbers.every((tile) => wholeIn(tile) !== undefined);
  return isTiles ? list.numbers : undefined;
}

export function mineTermsIn(request: FlatJson): Params {
  const size = sizeIn(request);
  return { mines: findLeaf(request, MINE_COUNT, wholeIn), tiles: size?.tiles, picks: picksIn(request, size) };
}

/** The tile that the reply is about: the one sent, unless it names another under the same key. */
function settledPick({ request, reply }: ParsedExchange): Tile | undefined {
  const leaves = aboutBet(reply).leaves.filter(({ name }) =>
    request.leaves.some((sent) => sent.name === name),
  );
  const sent = pickIn(request);
  return sent === undefined ? undefined : (pickIn({ ...reply, leaves }) ?? sent);
}

type MinesState = GameState & { open?: true };

/** One round of mines, exchange by exchange. */
export class MinesRound {
  /** Empty until something gives it. Tiles that come as rows and columns are held back until then. */
  size: BoardSize = {};
  readonly #isStaked: boolean;
  readonly #picks: { tile: Tile; answer?: 'hit' | 'safe' }[] = [];
  #count: number | undefined;
  #board: number[] | undefined;

  constructor(isStaked: boolean) {
    this.#isStaked = isStaked;
  }

  stepIn({ route, request }: ParsedExchange): Sent | undefined {
    const pick = pickIn(request);
    if (pick === undefined) return CASH_OUT.test(route) ? cashOutOf('mines') : undefined;
    const tile = numberOf(pick, this.size);
    return tile === undefined ? undefined : choiceIn('mines', { picks: [tile] });
  }

  add(exchange: ParsedExchange): MinesState {
    const { route, request, reply } = exchange;
    const own = aboutBet(reply);
    this.#count ??= findLeaf(own, MINE_COUNT, wholeIn) || mineCountIn(exchange);
    if (!this.size.tiles) this.size = sizeStated(exchange);
    const answer = answerToPick(reply, this.#isStaked);
    // A cash-out can be answered with a mine that the player never picked.
    const tile = settledPick(exchange) ?? (answer === 'hit' ? pickIn(own) : undefined);
    const isNew = !this.#picks.some((pick) => JSON.stringify(pick.tile) === JSON.stringify(tile));
    if (tile !== undefined && isNew) this.#picks.push({ tile, answer });

    const listed = listedMinesIn(reply);
    const shown = boardIn(reply, this.size, this.#state(this.size).params);
    if (!this.size.tiles && shown?.size) this.size = shown.size;
    const isShown = shown !== undefined || listed?.some(placeIn) === true;
    const hasEnded = isShown || answer === 'hit' || isOver(reply) || CASH_OUT.test(route);
    const { tiles } = this.size;
    if (hasEnded && !tiles && this.#fitsUsualSize(listed)) this.size = USUAL_SIZE;
    this.#board = (shown ?? boardIn(reply, this.size, this.#state(this.size).params))?.numbers ?? this.#board;
    this.#count ??= this.#board?.length;
    if (this.#board && this.#picks.length === 0 && hasLeaf(request, PICKS))
      this.#addAtOnce(exchange, this.#board);

    const { params, outcome } = this.#state(this.size);
    const isActive = findLeaf(own, /^(is )?active$/, flagIn) === true;
    return { params: { ...params, tiles }, outcome, open: hasEnded && !isActive ? undefined : true };
  }

  #fitsUsualSize(mines: unknown[] = []): boolean {
    const places = [...this.#picks.map(({ tile }) => tile), ...mines.flatMap((mine) => placeIn(mine) ?? [])];
    return places.every((place) => numberOf(place, USUAL_SIZE) !== undefined);
  }

  /** One of them lost a round that was lost. If the board shows none that did, the last is held to it. */
  #addAtOnce({ request, reply }: ParsedExchange, board: number[]): void {
    const picks = picksIn(request, this.size) ?? [];
    const fatal =
      saysLost(reply, this.#isStaked) && (picks.find((tile) => board.includes(tile)) ?? picks.at(-1));
    for (const tile of picks) this.#picks.push({ tile, answer: tile === fatal ? 'hit' : undefined });
  }

  #state(size: BoardSize): MinesState {
    const params: Params = { mines: this.#count };
    const outcome: Outcome = this.#board ? { mines: this.#board } : {};
    const picks = this.#picks.map(({ tile, answer }) => ({ number: numberOf(tile, size), answer }));
    for (const { number, answer } of picks) {
      // With a pick missing, a loss would pass for a win.
      if (number === undefined) return { params: { mines: this.#count } };
      params.picks = [...(params.picks ?? []), number];
      if (answer) outcome[answer] = [...(outcome[answer] ?? []), number];
    }
    return { params, outcome: Object.keys(outcome).length > 0 ? outcome : undefined };
  }
}

/** The reply's word stands, so that another board than was asked for shows. Its `tiles` may count only the safe ones. */
function sizeStated({ request, reply }: ParsedExchange): BoardSize {
  const settled = sizeIn(aboutBet(reply));
  return (settled?.columns ? settled : (sizeIn(request) ?? sizeIn(reply))) ?? {};
}
