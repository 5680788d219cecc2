import type { Outcome, Params } from '../../core/play.ts';
import { find, type Message, numberIn, type Talk, wholeIn } from './message.ts';
import { listIn } from './values.ts';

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

const flagIn = (value: unknown) => (typeof value === 'boolean' ? value : undefined);

export const mineCountIn = ({ request, reply }: Talk): number | undefined =>
  find(request, MINE_COUNT, wholeIn) ?? find(reply, MINE_COUNT, wholeIn);

export function pickIn({ request }: Talk, tiles = 25): number | undefined {
  const [row, column] = [find(request, /^row$/, wholeIn), find(request, /^col(umn)?$/, wholeIn)];
  const place = row === undefined || column === undefined ? undefined : row * Math.sqrt(tiles) + column;
  return find(request, PICK, wholeIn) ?? wholeIn(place);
}

const says = (reply: Message, words: RegExp): boolean =>
  reply.leaves.some(({ name, value }) => VERDICT.test(name) && words.test(String(value)));

const isOver = (reply: Message): boolean =>
  find(reply, /^((is )?game over|settled|finished|ended)$/, flagIn) ??
  find(reply, /^(is )?active$/, flagIn) === false;

const saysLost = (reply: Message, isStaked: boolean): boolean =>
  isStaked && (find(reply, /^payout$/, numberIn) === 0 || find(reply, /^(won|(is )?win)$/, flagIn) === false);

function answerToPick(reply: Message, isStaked: boolean): 'hit' | 'safe' | undefined {
  const isSafe = find(reply, SAFE, flagIn);
  const isHit = find(reply, HIT, flagIn) ?? (isSafe === undefined ? undefined : !isSafe);
  if (isHit !== undefined) return isHit ? 'hit' : 'safe';
  // A loss has to be a mine however it is put, or a true board would hide a false loss.
  const isLost = isOver(reply) && saysLost(reply, isStaked);
  if (isLost || says(reply, /^(mine|bomb|lost|loss|lose|bust|busted)$/i)) return 'hit';
  return says(reply, /^(safe|gem|diamond)$/i) ? 'safe' : undefined;
}

/** The whole board, if the reply shows it. While a round is open a board shows only what was picked. */
function boardIn({ leaves }: Message, { mines, picks = [] }: Params): ReturnType<typeof listIn> {
  for (const leaf of leaves.filter(({ context }) => !/\b(user|account|profile|stats)\b/.test(context))) {
    const list = listIn(leaf.value);
    if (!list?.numbers.length || list.numbers.some((tile) => wholeIn(tile) === undefined)) continue;
    if (MINES_LIST.test(leaf.name)) return list;
    const isOnlyPicks = list.numbers.every((tile) => picks.includes(tile));
    if (
      BOARD.test(leaf.name) &&
      list.isBoard &&
      list.numbers.length === (mines ?? list.numbers.length) &&
      !isOnlyPicks
    ) {
      return list;
    }
  }
  return undefined;
}

/** The picks of a round that is played in one request. */
function picksIn({ request }: Talk): number[] | undefined {
  const list = find(request, PICKS, listIn);
  const isTiles = list && !list.isBoard && list.numbers.every((tile) => wholeIn(tile) !== undefined);
  return isTiles ? list.numbers : undefined;
}

function tilesIn({ request, reply }: Talk): number | undefined {
  const size = [request, reply]
    .map((message) => find(message, /^((grid|board) size|(total )?tiles)$/, wholeIn))
    .find(Boolean);
  return size !== undefined && size <= 8 ? size ** 2 : size;
}

/** A mines round with one more exchange added to what was known of it. */
export function withMinesStep(talk: Talk, known: { params: Params; outcome?: Outcome; amount?: string }) {
  const params = { ...known.params };
  const outcome = { ...known.outcome };
  params.mines ??= mineCountIn(talk);
  params.tiles ??= tilesIn(talk);
  const pick = pickIn(talk, params.tiles);
  const isStaked = Number(known.amount) > 0;
  const answer = answerToPick(talk.reply, isStaked);
  if (pick !== undefined && !params.picks?.includes(pick)) {
    params.picks = [...(params.picks ?? []), pick];
    if (answer) outcome[answer] = [...(outcome[answer] ?? []), pick];
  }
  const board = boardIn(talk.reply, params);
  if (board) {
    outcome.mines = board.numbers;
    params.mines ??= board.numbers.length;
    params.tiles ??= board.tiles;
    const picks = params.picks ? undefined : picksIn(talk);
    if (picks) params.picks = picks;
    // One of them lost the round. If the board shows none that did, the last is held to it.
    if (picks && saysLost(talk.reply, isStaked)) {
      outcome.hit = [picks.find((tile) => board.numbers.includes(tile)) ?? picks.at(-1) ?? 0];
    }
  }
  const hasEnded =
    board !== undefined ||
    answer === 'hit' ||
    isOver(talk.reply) ||
    /\b(cash ?out|collect|finish|end)\b/.test(talk.route);
  return {
    params,
    outcome: Object.keys(outcome).length > 0 ? outcome : undefined,
    open: hasEnded ? undefined : (true as const),
  };
}
