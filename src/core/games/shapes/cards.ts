import { DECK } from '../../card-codes.ts';
import { cardsNamed } from '../../card-names.ts';
import { allowForBias, drawSample } from '../../schemes/sample.ts';
import type { DrawOf } from '../../schemes/spec.ts';
import { unevenness } from '../../schemes/stream.ts';
import type { Game, Result } from '../game.ts';
import { alike, listOf, printList } from './code.ts';
import { areBetween } from './counting.ts';
import { asWholes, type ResultText } from './notation.ts';
import { siteDeck, USUAL_DEAL } from './site-deck.ts';

export type CardField = 'cards' | 'hands' | 'playerHands';
export type Cards = Result<CardField>;

const ascending = (cards: readonly number[]) => cards.toSorted((a, b) => a - b);

function countShown(shown: Cards | undefined): number {
  const held = shown?.hands?.reduce((count, hand) => count + hand.length, 0) ?? 0;
  return Math.max(shown?.cards?.length ?? 0, held);
}

/** From 1 for an ace to 13 for a king. The deck runs from the twos to the aces, four suits each. */
export const rankOf = (card: number): number => ((Math.floor(card / 4) + 1) % 13) + 1;

export const isSameCards = (a: readonly number[], b: readonly number[]): boolean =>
  ascending(a).join() === ascending(b).join();

/** The player's hands and the house's, where the outcome says which is whose. */
export function seatsOf({ hands, playerHands }: Cards): { player: number[][]; house: number[] } | undefined {
  if (!hands || playerHands === undefined) return undefined;
  return { player: hands.slice(0, playerHands), house: hands.slice(playerHands).flat() };
}

function fits({ cards = [] }: Cards, shown: Cards): boolean {
  if (shown.cards?.some((card, i) => card !== cards[i])) return false;
  if (!shown.hands) return true;
  const held = ascending(shown.hands.flat());
  const first = ascending(cards.slice(0, held.length));
  return held.every((card, i) => card === first[i]);
}

/** The chance under even dealing, where `choices(i)` cards can come at position i. */
function evenChance({ cards = [], hands = [] }: Cards, choices: (position: number) => number): number {
  const inOrder = cards.reduce((chance, _, i) => chance / choices(i), 1);
  const held = ascending(hands.flat());
  // Any order will do, but swapping equal cards makes no new one.
  const inAnyOrder = held.reduce(
    (chance, card, i) => (chance * (i + 1)) / (i - held.indexOf(card) + 1) / choices(i),
    1,
  );
  return Math.min(inOrder, inAnyOrder);
}

const common = {
  result: 'cards',
  alsoShows: ['hands', 'playerHands'],
  settings: [],
  shows: (shown: Cards) => countShown(shown) > 0,
  fits,
  canGive: ({ cards = [], hands = [] }: Cards) => areBetween([...cards, ...hands.flat()], 0, DECK - 1),
  notation: {
    ...asWholes('cards'),
    read: (text: ResultText) => ({ cards: cardsNamed(text.raw) ?? text.wholes() }),
  },
} as const;

/** Every card comes from a full deck. */
export const endlessDeck: Game<never, CardField, DrawOf<'each'>> = {
  ...common,
  draws: ['each'],
  deal(stream, _draw, _terms, shown) {
    const cards: number[] = [];
    for (let left = countShown(shown) || USUAL_DEAL; left > 0; left--) {
      cards.push(stream.below(DECK));
      if (stream.trace) stream.note({ gives: cards.at(-1) });
    }
    return { cards };
  },
  falseFitChance: (shown, _terms, { numbers }) => evenChance(shown, () => DECK / unevenness(numbers, DECK)),
  program: (_terms, _draw, { cards = [] }) =>
    printList('cards', listOf(cards.length, alike(`below(${DECK})`))),
};

/** No card comes twice. */
const singleDeck: Game<never, CardField, DrawOf<'sample'>> = {
  ...common,
  draws: ['sample'],
  deal: (stream, draw, _terms, shown) => ({
    cards: drawSample(stream, draw, DECK, Math.min(DECK, countShown(shown) || USUAL_DEAL)),
  }),
  falseFitChance(shown, _terms, spec) {
    const chance = evenChance(shown, (position) => Math.max(1, DECK - position));
    return allowForBias(chance, spec, DECK, countShown(shown));
  },
  program: (_terms, _draw, { cards = [] }) => printList('cards', alike(`draw(${DECK}, ${cards.length})`)),
};

type CardGame<K extends 'each' | 'sample'> = Game<never, CardField, DrawOf<K>>;

const ownDeck: CardGame<'each' | 'sample'> = { ...common, draws: ['each', 'sample'], ...siteDeck };

/** Deals as the draw says: from a site's own deck if it has one, and otherwise from an endless deck or a single one. */
export function dealtBy<K extends 'each' | 'sample'>(...draws: K[]): CardGame<K> {
  const gameOf = (draw: DrawOf<'each' | 'sample'>): CardGame<'each' | 'sample'> =>
    draw.deck ? ownDeck : draw.kind === 'each' ? endlessDeck : singleDeck;
  return {
    ...common,
    draws,
    deal: (stream, draw, terms, shown) => gameOf(draw).deal(stream, draw, terms, shown),
    fits: (dealt, shown, draw, terms) => gameOf(draw).fits(dealt, shown, draw, terms),
    canGive: (shown, terms, draw) => gameOf(draw).canGive(shown, terms, draw),
    falseFitChance: (shown, terms, spec) => gameOf(spec.draw).falseFitChance(shown, terms, spec),
    program: (terms, draw, dealt) => gameOf(draw).program(terms, draw, dealt),
  };
}

/** What blackjack, hilo and baccarat share. */
export const anyDeck = dealtBy('each', 'sample');
