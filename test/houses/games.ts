// The games as every house knows them, whatever its wire calls things. Tiles count from 0 and keno from 1.
import { range } from './deal.ts';

const card = (rank, suit) => ({ rank, suit });

/** What a player may bet on. */
export const TERMS = {
  dice: [
    { target: 50.5, over: true },
    { target: 49.5, over: false },
    { target: 75, over: true },
    { target: 90, over: false },
  ],
  limbo: [{ target: 2 }, { target: 1.5 }, { target: 1.1 }],
  mines: [{ mines: 3 }, { mines: 1 }, { mines: 5 }, { mines: 3 }, { mines: 24 }],
  keno: [
    { picks: [1, 9, 17, 25, 40], risk: 'classic' },
    { picks: [2, 3, 4, 5, 6], risk: 'classic' },
  ],
  plinko: [
    { rows: 16, risk: 'low' },
    { rows: 8, risk: 'low' },
    { rows: 8, risk: 'high' },
  ],
  wheel: [
    { segments: 10, risk: 'low' },
    { segments: 30, risk: 'low' },
  ],
  roulette: [
    { number: 17, colour: 'Red' },
    { number: 0, colour: 'Black' },
  ],
  tower: [{ difficulty: 'easy' }, { difficulty: 'medium' }, { difficulty: 'hard' }],
  hilo: [{ startCard: card('7', 'H') }, { startCard: card('4', 'S') }],
  blackjack: [{}],
  baccarat: [{ side: 'player' }, { side: 'banker' }],
};

/** What a player may choose at each step, in the games that have steps. */
export const CHOICES = {
  mines: range(25),
  tower: [0, 1],
  hilo: ['higherEqual', 'lowerEqual', 'skip'],
  blackjack: ['stand', 'hit'],
};

/** The eggs and columns of a row. */
export const TOWERS = { easy: [3, 4], medium: [2, 3], hard: [1, 2] };

/** From the centre outwards. */
const PLINKO = {
  '8 low': [0.5, 1, 1.1, 2.1, 5.6],
  '8 high': [0.2, 0.3, 1.5, 4, 29],
  '16 low': [0.5, 1, 1.1, 1.2, 1.4, 1.4, 2, 9, 16],
  '16 high': [0.2, 0.2, 0.2, 2, 4, 9, 26, 130, 1000],
};
const KENO = { '5 classic': [0, 0.25, 1.4, 4.1, 16.5, 36] };
const WHEEL = { low: [1.5, 1.2, 1.2, 1.2, 0, 1.2, 1.2, 1.2, 1.2, 0] };
const RED = [1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36];

export const chanceOf = ({ target, over }) => (over ? 100 - target : target);
export const beats = ({ target, over }, roll) => (over ? roll > target : roll < target);
export const slotOf = (path) => path.filter(Boolean).length;

/** The odds against this many safe picks. */
export const minesOdds = ({ tiles = 25, mines }, safe) =>
  range(safe).reduce((odds, picked) => (odds * (tiles - picked)) / (tiles - mines - picked), 1);

/** A mines round's picks before the first mine, and that mine. */
export function splitPicks({ terms: { picks }, result }) {
  const at = picks.findIndex((tile) => result.includes(tile));
  return at < 0 ? { safe: picks } : { safe: picks.slice(0, at), hit: picks[at] };
}

/** A mines rule from its price for the odds. */
export const minesAt = (price) => (terms, board) =>
  terms.picks.some((tile) => board.includes(tile)) ? 0 : price(minesOdds(terms, terms.picks.length));

/** The multiplier that terms and a result earn at Stake. The other houses borrow what they do not state. */
export const PAYS = {
  dice: (terms, roll) => (beats(terms, roll) ? 99 / chanceOf(terms) : 0),
  limbo: ({ target }, result) => (result >= target ? target : 0),
  mines: minesAt((odds) => 0.99 * odds),
  keno: ({ picks, risk }, drawn) =>
    KENO[`${picks.length} ${risk}`][picks.filter((pick) => drawn.includes(pick)).length],
  plinko: ({ rows, risk }, slot) => PLINKO[`${rows} ${risk}`][Math.floor(Math.abs(slot - rows / 2))],
  wheel: ({ risk }, segment) => WHEEL[risk][segment % 10],
  /** A quarter of the stake lies on the number, and the rest on the colour. */
  roulette({ number, colour }, pocket) {
    const landed = pocket === 0 ? 'Green' : RED.includes(pocket) ? 'Red' : 'Black';
    return (pocket === number ? 36 / 4 : 0) + (landed === colour ? 1.5 : 0);
  },
  tower({ difficulty, picks }, rows) {
    const [eggs, columns] = TOWERS[difficulty];
    return picks.every((egg, row) => rows[row].includes(egg)) ? 0.98 * (columns / eggs) ** picks.length : 0;
  },
};
