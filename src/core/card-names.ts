const RANKS = [
  '2|two|deuce',
  '3|three',
  '4|four',
  '5|five',
  '6|six',
  '7|seven',
  '8|eight',
  '9|nine',
  '10|ten|t',
  'jack|j',
  'queen|q',
  'king|k',
  'ace|a',
];
const SUITS = ['diamonds?|d|♦|♢', 'hearts?|h|♥|♡|❤', 'spades?|s|♠|♤', 'clubs?|c|♣|♧'];

const [RANK, SUIT] = [RANKS.join('|'), SUITS.join('|')];
const BETWEEN = String.raw`[\s_:-]*(?:of[\s_-]+)?`;
const PARTING = /^[\s,;|/[\]()"'-]*$/;

const plainOf = (text: string) => text.toLowerCase().replace(/\uFE0E|\uFE0F/g, '');

const placeIn = (names: string[], text = '') =>
  names.findIndex((name) => new RegExp(`^(${name})$`).test(text));

/** From 0 for a two. Undefined if the text is no rank. */
export const rankNamed = (text: string): number | undefined => knownPlace(RANKS, text);
export const suitNamed = (text: string): number | undefined => knownPlace(SUITS, text);

function knownPlace(names: string[], text: string): number | undefined {
  const place = placeIn(names, plainOf(text));
  return place < 0 ? undefined : place;
}

/** The cards of `10♣ Q♥`, `TC, QH`, `♣10 ♥Q` or `ten of clubs`, as 0 to 51. Undefined if anything else is in it. */
export function cardsNamed(text: string): number[] | undefined {
  if (!/[^\d\s]/.test(text)) return undefined;
  const plain = plainOf(text);
  for (const card of [
    new RegExp(`(?<rank>${RANK})${BETWEEN}(?<suit>${SUIT})`, 'g'),
    new RegExp(`(?<suit>${SUIT})${BETWEEN}(?<rank>${RANK})`, 'g'),
  ]) {
    const cards = [...plain.matchAll(card)].map(
      ({ groups }) => 4 * placeIn(RANKS, groups?.rank) + placeIn(SUITS, groups?.suit),
    );
    if (cards.length > 0 && PARTING.test(plain.replace(card, ''))) return cards;
  }
  return undefined;
}
