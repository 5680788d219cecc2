// Cards from an unlisted site's own deck. Its replies are read into the order of the deal, with no hands.
import { FACE_DOWN, NUMBERED } from '../../card-codes.ts';
import { allowForBias, drawSample } from '../../schemes/sample.ts';
import type { DrawOf } from '../../schemes/spec.ts';
import { type Stream, unevenness } from '../../schemes/stream.ts';
import type { Game } from '../game.ts';
import { alike, assign, type Code, code, join, listOf, printList, rowFunction } from './code.ts';
import { repeat } from './counting.ts';

type CardDraw = DrawOf<'each' | 'sample'>;

/** How many cards are dealt when none were shown. */
export const USUAL_DEAL = 10;
const MOST_REDRAWS = 20;

const isTie = (card: number, last: number | undefined): boolean =>
  last !== undefined && card < NUMBERED && card >> 2 === last >> 2;

function dealEach(stream: Stream, draw: DrawOf<'each'>, count: number): number[] {
  const { deck = [], byRow, rankThenSuit, noTies } = draw;
  const cards: number[] = [];
  for (let place = 0; place < count; place++) {
    if (byRow) stream.startRow(place);
    for (let redraws = 0; cards.length === place; redraws++) {
      const index = rankThenSuit ? stream.below(13) * 4 + stream.below(4) : stream.below(deck.length);
      const card = deck[index] as number;
      const isKept = !noTies || redraws === MOST_REDRAWS || !isTie(card, cards[place - 1]);
      if (stream.trace) stream.note(isKept ? { gives: card } : { gives: card, skipped: 'repeat' });
      if (isKept) cards.push(card);
    }
  }
  return cards;
}

/** With `fromEnd` the last card of the shuffled deck is dealt first. */
function dealShuffled(stream: Stream, draw: DrawOf<'sample'>, count: number): number[] {
  const { deck = [], decks = 1, first, fromEnd, byRow } = draw;
  const size = deck.length * decks;
  const cardAt = (index: number) => deck[(index - first) % deck.length] as number;
  const topCard = (place: number): number => {
    stream.startRow(place);
    return drawSample(stream, draw, size, 1)[0] as number;
  };
  const indexes = byRow ? repeat(count, topCard) : drawSample(stream, draw, size, Math.min(size, count));
  for (const step of stream.trace?.draws ?? [])
    if (typeof step.gives === 'number') step.gives = cardAt(step.gives);
  return (fromEnd && !byRow ? indexes.reverse() : indexes).map(cardAt);
}

function eachCode({ deck = [], byRow, rankThenSuit, noTies }: DrawOf<'each'>, count: number): Code {
  const next = alike(rankThenSuit ? 'deck[below(13) * 4 + below(4)]' : `deck[below(${deck.length})]`);
  if (!byRow && !noTies) return printList('cards', listOf(count, next));
  const redraws = code(
    `drawn = ${next.python}
for _ in range(${MOST_REDRAWS}):
    if cards and drawn < ${NUMBERED} and drawn >> 2 == cards[-1] >> 2:
        drawn = ${next.python}`,
    `let drawn = ${next.javascript};
for (let left = ${MOST_REDRAWS}; left > 0; left--) {
  if (i > 0 && drawn < ${NUMBERED} && drawn >> 2 === cards[i - 1] >> 2) drawn = ${next.javascript};
}`,
  );
  return join(
    '\n',
    assign('cards', alike('[]')),
    rowFunction('card', byRow, noTies === true && redraws, noTies ? alike('drawn') : next),
    code(
      `for i in range(${count}):\n    cards.append(card(i))`,
      `for (let i = 0; i < ${count}; i++) cards.push(card(i));`,
    ),
    printList('cards', alike('cards')),
  );
}

function shuffledCode(
  { deck = [], decks = 1, first, fromEnd, byRow }: DrawOf<'sample'>,
  count: number,
): Code {
  const size = deck.length * decks;
  const place = `places[${fromEnd && !byRow ? `${count - 1} - i` : 'i'}]`;
  return join(
    '\n',
    byRow && rowFunction('top', true, false, alike(`draw(${size}, 1)[0]`)),
    assign('places', byRow ? listOf(count, alike('top(i)')) : alike(`draw(${size}, ${count})`)),
    printList('cards', listOf(count, alike(`deck[${first ? `(${place} - 1)` : place} % ${deck.length}]`))),
  );
}

export const siteDeck = {
  deal(stream, draw, _terms, shown) {
    const count = shown?.cards?.length || USUAL_DEAL;
    return {
      cards: draw.kind === 'each' ? dealEach(stream, draw, count) : dealShuffled(stream, draw, count),
    };
  },
  fits: (dealt, { cards }) =>
    cards?.every((card, i) => card === FACE_DOWN || card === dealt.cards?.[i]) === true,
  canGive: ({ cards = [] }, _terms, { deck = [] }) =>
    cards.every((card) => card === FACE_DOWN || deck.includes(card)),
  falseFitChance({ cards = [] }, _terms, spec) {
    const { draw, numbers } = spec;
    const { deck = [] } = draw;
    const seen = cards.filter((card) => card !== FACE_DOWN);
    const shareOf = (card: number) =>
      Math.max(1, deck.filter((other) => other === card).length) / deck.length;
    if (draw.kind === 'each') {
      const bias = unevenness(numbers, deck.length) ** (draw.rankThenSuit ? 2 : 1) * (draw.noTies ? 1.1 : 1);
      return seen.reduce((chance, card) => chance * shareOf(card) * bias, 1);
    }
    const size = deck.length * (draw.decks ?? 1);
    const even = seen.reduce((chance, card, i) => (chance * shareOf(card) * size) / Math.max(1, size - i), 1);
    const shuffles = draw.byRow ? seen.length : 1;
    return even * allowForBias(1, { ...spec, draw }, size, cards.length) ** shuffles;
  },
  program: (_terms, draw, { cards = [] }) =>
    join(
      '\n',
      assign('deck', alike(`[${draw.deck?.join(', ')}]`)),
      draw.kind === 'each' ? eachCode(draw, cards.length) : shuffledCode(draw, cards.length),
    ),
} satisfies Partial<Game<never, 'cards', CardDraw>>;
