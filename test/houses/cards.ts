// What the cards that a reply shows would earn.
import { RANKS } from '../casino/deal.mjs';

/** An ace is 1 and a king 13. */
function height({ rank }) {
  if (!RANKS.includes(rank)) throw new Error('That is no card.');
  return ((RANKS.indexOf(rank) + 1) % 13) + 1;
}

const pips = (cards) => cards.reduce((sum, card) => sum + Math.min(10, height(card)), 0);

function blackjackTotal(cards) {
  const isSoft = pips(cards) <= 11 && cards.some(({ rank }) => rank === 'A');
  return pips(cards) + (isSoft ? 10 : 0);
}

export const CARD_PAYS = {
  hilo: ({ startCard, picks }, cards) =>
    picks.reduce((multiplier, guess, index) => {
      const [before, after] = [cards[index - 1] ?? startCard, cards[index]].map(height);
      if (guess === 'higherEqual') return after >= before ? (multiplier * 13) / (14 - before) : 0;
      if (guess === 'lowerEqual') return after <= before ? (multiplier * 13) / before : 0;
      return multiplier;
    }, 0.99),

  blackjack(_, hands) {
    const [player, dealer] = hands.map(blackjackTotal);
    return player > 21 ? 0 : dealer > 21 ? 2 : Math.sign(player - dealer) + 1;
  },

  baccarat({ side }, hands) {
    const [player, banker] = hands.map((cards) => pips(cards) % 10);
    return Math.sign(side === 'player' ? player - banker : banker - player) + 1;
  },
};
