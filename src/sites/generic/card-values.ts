// The cards of an unlisted site's round, gathered over its replies.
import { cardOf, DECK, FACE_DOWN, NUMBERED } from '../../core/card-codes.ts';
import { cardsNamed, rankNamed, suitNamed } from '../../core/card-names.ts';
import { groupBy } from '../../core/group-by.ts';
import { MAX_LIST, type ResultGame } from '../../core/result-fields.ts';
import { type Leaf, wholeIn } from '../toolkit/flat-json.ts';
import { isObject } from '../toolkit/json.ts';
import { each, type Named, type Turn, upTo } from './turn.ts';

/** A list of cards, or a card by itself, with the words of its path. */
interface Shown {
  words: string;
  cards: number[];
  isList: boolean;
}

const HOLDS_CARDS = /\b(cards?|hands?|history|rounds|player|dealer|banker)$/;
const NOT_DEALT = /\b(deck|shoe|remaining|discard\w*|held|holds?|split)\b/;
const DEALER = /\b(dealer|banker|house)\b/;
const EARLIER = /\b(prev\w*|old|last|start\w*|first|initial|base)\b/;
const LATER = /\b(next|new|drawn|second|result|final|revealed)\b/;

/** An ace is 1 or 14. */
function rankFrom(value: unknown): number | undefined {
  const number = upTo(14, wholeIn(value));
  return number ? (number + 11) % 13 : typeof value === 'string' ? rankNamed(value) : undefined;
}

/** From `{ rank: "K", suit: "hearts" }`, `"KH"`, `"K"`, or the site's own number. */
function cardIn(value: unknown): number | undefined {
  if (typeof value === 'number')
    return upTo(DECK, wholeIn(value)) === undefined ? undefined : NUMBERED + value;
  if (value === null || /^(\?+|hidden|back|x+)$/i.test(String(value))) return FACE_DOWN;
  if (typeof value === 'string') {
    const rank = rankNamed(value);
    return rank === undefined ? (value.length < 20 ? cardsNamed(value)?.[0] : undefined) : cardOf(rank);
  }
  if (!isObject(value)) return undefined;
  if (value.card !== undefined) return cardIn(value.card);
  const faces = [value.rank, value.face, value.label, value.name, value.value];
  const rank = faces.map(rankFrom).find((one) => one !== undefined);
  if (rank !== undefined) return cardOf(rank, suitNamed(String(value.suit)));
  return value.hidden === true || faces.some((face) => typeof face === 'string' && cardIn(face) === FACE_DOWN)
    ? FACE_DOWN
    : undefined;
}

/** A list of hands stands for its only one. After a split the order of the deal is not known, and it gives no cards. */
function cardsIn(value: unknown): number[] | undefined {
  const hands = each(value, (hand) => each(isObject(hand) ? hand.cards : hand, cardIn));
  return hands ? (hands.length === 1 ? hands[0] : []) : each(value, cardIn);
}

function shownIn(leaves: Leaf[]): Shown[] {
  // A card that is an object has been taken apart into leaves.
  const objects = [...groupBy(leaves, ({ context }) => context)]
    .filter(([, parts]) => parts.some(({ name }) => name === 'suit' || name === 'rank'))
    .map(([words, parts]) => ({
      words,
      value: Object.fromEntries(parts.map(({ name, value }) => [name, value])),
    }));
  const plain = leaves
    .map(({ context, name, value }) => ({ words: `${context} ${name}`, value }))
    .filter(({ words, value }) => (Array.isArray(value) ? HOLDS_CARDS : /\bcard$/).test(words));
  return [...plain, ...objects].flatMap(({ words, value }) => {
    const isList = Array.isArray(value);
    const cards = isList ? cardsIn(value) : each([value], cardIn);
    return cards && !NOT_DEALT.test(words) ? { words, cards, isList } : [];
  });
}

const beginsWith = (list: number[], start: number[]): boolean =>
  start.every((card, place) => card === list[place]);
const ageOf = ({ words }: Shown): number => Number(LATER.test(words)) - Number(EARLIER.test(words));

/** A reply may list all the cards, or all but the start card, or show only the newest beside the one before. */
function hiloCards(
  shown: Shown[],
  before: number[] | undefined,
  { earlier, isCashOut }: Turn,
): number[] | undefined {
  const lists = shown.filter(({ isList }) => isList).map(({ cards }) => cards);
  const lone = shown
    .filter(({ isList }) => !isList)
    .sort((a, b) => ageOf(a) - ageOf(b))
    .flatMap(({ cards }) => cards);
  if (!earlier) return lists[0] ?? (lone.length > 0 ? lone : undefined);
  // The start of this round was not seen.
  if (!before?.length) return [];
  const whole = [...lists, ...lists.map((list) => [...before.slice(0, 1), ...list])].find(
    (list) => list.length >= before.length + (isCashOut ? 0 : 1) && beginsWith(list, before),
  );
  return whole ?? (lone.length > 0 && !isCashOut ? [...before, ...lone.slice(-1)] : lists[0]);
}

/** The first hand, and then the cards that came in place of others. */
function pokerCards(shown: Shown[], before: number[] | undefined, { earlier }: Turn): number[] | undefined {
  const hands = shown.filter(({ cards }) => cards.length === 5).sort((a, b) => ageOf(a) - ageOf(b));
  if (hands.length === 0) return undefined;
  if (earlier && !before?.length && hands.length === 1) return [];
  return [...new Set([...(before ?? []), ...hands.flatMap(({ cards }) => cards)])];
}

function hands(shown: Shown[], before: number[] | undefined, { earlier }: Turn): Named {
  const longest = (some: Shown[]) =>
    some.filter(({ isList }) => isList).sort((a, b) => b.cards.length - a.cards.length)[0]?.cards;
  const own = shown.filter(({ words }) => !DEALER.test(words));
  const isSplit = own.some(({ cards }) => cards.length === 0) || before?.length === 0;
  const drawn = earlier && own.find(({ isList }) => !isList)?.cards;
  return {
    $player: isSplit ? [] : (longest(own) ?? (drawn && (before ? [...before, ...drawn] : []))),
    $dealer: longest(shown.filter(({ words }) => DEALER.test(words))),
  };
}

/** An empty list takes back what earlier replies showed: the round's cards cannot be put in order. */
export function cardValues(game: ResultGame, turn: Turn): Named {
  const shown = shownIn(turn.reply);
  const hasHands = game === 'blackjack' || game === 'baccarat';
  const kept = turn.earlier?.[hasHands ? '$player' : '$cards'];
  const before = Array.isArray(kept) ? kept : undefined;
  if (before && before.length >= MAX_LIST) return {};
  if (hasHands) return hands(shown, before, turn);
  return { $cards: (game === 'hilo' ? hiloCards : pokerCards)(shown, before, turn)?.slice(0, MAX_LIST) };
}
