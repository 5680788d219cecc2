// Games of several steps. Each gives a round with `next`, and a `state` and `multiplier` that follow it.
import { dealCard, draw, RANKS } from './deal.mjs';
import { demand } from './refusal.mjs';

function mines(float, { minesCount, fields = [] }, switches) {
  demand(Number.isInteger(minesCount) && minesCount >= 1 && minesCount <= 24, 'Choose 1 to 24 mines.');
  if (minesCount < 24 && switches.fire('add-mines')) minesCount = Math.min(24, minesCount * 2);
  const board = draw(float, minesCount, 25);
  const rounds = [];
  const round = {
    board,
    active: true,
    multiplier: 0.99,
    get state() {
      return { rounds, minesCount, mines: round.active ? null : board };
    },
    next({ fields }) {
      for (const field of fields) if (round.active) pick(field);
    },
  };
  function pick(field) {
    const gems = rounds.length;
    demand(field >= 0 && field < 25 && !rounds.some((step) => step.field === field), 'That tile is open.');
    if (!board.includes(field)) {
      round.isReplyLost = switches.fire('hide-moved-mine');
      if (round.isReplyLost || switches.fire('move-mine')) board[0] = field;
      else if (switches.fire('change-tile')) field = board[0];
    }
    if (gems > 0 && switches.has('edge-every-step')) round.multiplier *= 0.99;
    round.multiplier *= board.includes(field) ? 0 : (25 - gems) / (25 - minesCount - gems);
    rounds.push({ field, payoutMultiplier: round.multiplier });
    round.active = round.multiplier > 0 && rounds.length < 25 - minesCount;
  }
  // Auto-bet names its tiles with the bet and cashes out at once.
  round.next({ fields });
  if (fields.length > 0) round.active = false;
  return round;
}

const GUESSES = new Map([
  ['higher', (card, before) => card > before],
  ['lower', (card, before) => card < before],
  ['higherEqual', (card, before) => card >= before],
  ['lowerEqual', (card, before) => card <= before],
  ['equal', (card, before) => card === before],
  ['skip', () => true],
]);

function hilo(float, { startCard }) {
  const height = ({ rank }) => (RANKS.indexOf(rank) + 1) % 13;
  const rounds = [];
  return {
    active: true,
    multiplier: 0.99,
    state: { startCard, rounds },
    next({ guess }) {
      const before = height(rounds.at(-1)?.card ?? startCard);
      const wins = (card) => GUESSES.get(guess)?.(height(card), before);
      const ways = RANKS.filter((rank) => wins({ rank })).length;
      demand(ways > 0, 'That guess cannot win.');
      const card = dealCard(float);
      this.multiplier *= wins(card) ? 13 / ways : 0;
      rounds.push({ card, guess, payoutMultiplier: this.multiplier });
      this.active = this.multiplier > 0;
    },
  };
}

function blackjack(float) {
  const value = (cards) => {
    const worths = cards.map(({ rank }) => (rank === 'A' ? 1 : Math.min(10, RANKS.indexOf(rank) + 2)));
    const hard = worths.reduce((sum, worth) => sum + worth);
    return worths.includes(1) && hard <= 11 ? hard + 10 : hard;
  };
  const hand = (cards, actions) => [{ value: value(cards), actions, cards }];
  const player = [dealCard(float), dealCard(float)];
  const dealer = [dealCard(float), dealCard(float)];
  const actions = ['deal'];
  const lead = () => Math.sign(value(player) - value(dealer)) + 1;
  const isNatural = value(player) === 21 || value(dealer) === 21;
  return {
    active: !isNatural,
    multiplier: isNatural ? [0, 1, 2.5][lead()] : 0,
    get state() {
      return {
        player: hand(player, [...actions]),
        dealer: hand(this.active ? [dealer[0]] : dealer, ['deal']),
      };
    },
    next({ action }) {
      const allowed = ['hit', 'stand', ...(player.length === 2 ? ['double'] : [])];
      demand(allowed.includes(action), 'That move is not allowed.');
      actions.push(action);
      if (action === 'double') this.amountMultiplier = 2;
      if (action !== 'stand') player.push(dealCard(float));
      this.active = action === 'hit' && value(player) <= 21;
      if (this.active || value(player) > 21) return;
      while (value(dealer) < 17) dealer.push(dealCard(float));
      this.multiplier = value(dealer) > 21 ? 2 : lead();
    },
  };
}

const TOWERS = { easy: [3, 4], medium: [2, 3], hard: [1, 2], expert: [1, 3], master: [1, 4] };

function dragonTower(float, { difficulty }, switches) {
  demand(Object.hasOwn(TOWERS, difficulty), 'There is no such difficulty.');
  const [eggs, columns] = TOWERS[difficulty];
  const rows = Array.from({ length: 9 }, () => draw(float, eggs, columns));
  const tilesSelected = [];
  return {
    active: true,
    multiplier: 0.98,
    get state() {
      const currentRound = tilesSelected.length;
      const playedRounds = rows.slice(0, currentRound);
      return { currentRound, playedRounds, difficulty, rounds: this.active ? null : rows, tilesSelected };
    },
    next({ egg }) {
      const row = rows[tilesSelected.length];
      if (row.includes(egg) && switches.fire('hide-egg')) row.splice(row.indexOf(egg), 1);
      this.multiplier *= row.includes(egg) ? columns / eggs : 0;
      tilesSelected.push(egg);
      this.active = this.multiplier > 0 && tilesSelected.length < 9;
    },
  };
}

export const STEPPED_GAMES = { mines, hilo, blackjack, dragonTower };
