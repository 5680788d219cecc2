// Cards 0 to 51 run from the twos to the aces, each as ♦ ♥ ♠ ♣. An unlisted site may say less of a card, and those
// have the codes above.

export const DECK = 52;
/** Plus the site's own number for a card, whose face we do not know. */
export const NUMBERED = 2 * DECK;
/** A card that was dealt and never turned over. */
export const FACE_DOWN = 200;

/** A rank counts from 0 for the twos. */
export const cardOf = (rank: number, suit?: number): number => rank * 4 + (suit ?? DECK);

/** From 0 for the twos. Undefined for a card whose face is not known. */
export const rankIn = (card: number): number | undefined =>
  card < NUMBERED ? Math.floor((card % DECK) / 4) : undefined;

export const withoutSuit = (card: number): number => (card < DECK ? cardOf(Math.floor(card / 4)) : card);
