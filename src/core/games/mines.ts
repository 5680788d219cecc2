import { isWonClimb, ladderPricing } from '../payouts/ladder.ts';
import type { Pricing } from '../payouts/pricing.ts';
import type { Climb, Ladder } from '../rules.ts';
import { allowForBias, drawSample } from '../schemes/sample.ts';
import type { DrawOf } from '../schemes/spec.ts';
import type { Game, Result, Terms } from './game.ts';
import { alike, printList } from './shapes/code.ts';
import {
  areBetween,
  choose,
  containsAll,
  countDistinct,
  hasItems,
  isSameSet,
  isWholeBetween,
} from './shapes/counting.ts';
import { asWholes } from './shapes/notation.ts';

type Term = 'mines' | 'tiles' | 'picks';
type Field = 'mines' | 'safe' | 'hit';

const MAX_TILES = 128;

const tilesOf = (terms: Terms<Term>) => terms.tiles ?? 25;

function climb(terms: Terms<Term>, { mines = [], safe = [], hit = [] }: Result<Field>): Climb | undefined {
  const picks = hasItems(terms.picks) ? terms.picks : [...safe, ...hit];
  if (picks.length === 0 || countDistinct(picks) < picks.length) return undefined;
  const fatal = picks.findIndex((tile) => hit.includes(tile) || mines.includes(tile));
  if (fatal >= 0) return { safe: fatal, fell: true };
  if (hit.length > 0) return { safe: picks.length, fell: true };
  const allAnswered = mines.length === terms.mines || picks.every((tile) => safe.includes(tile));
  return allAnswered ? { safe: picks.length, fell: false } : undefined;
}

const ladder: Ladder = {
  height: (terms) => (terms.mines && tilesOf(terms) <= MAX_TILES ? tilesOf(terms) - terms.mines : 0),
  choices: (terms, taken) => tilesOf(terms) - taken,
  safeChoices: (terms, taken) => tilesOf(terms) - (terms.mines ?? 0) - taken,
  asked: ({ picks }) => picks?.length,
  climb,
};

export const minesPricing: Pricing = ladderPricing(ladder);

export const mines: Game<Term, Field, DrawOf<'sample'>> = {
  draws: ['sample'],
  result: 'mines',
  alsoShows: ['safe', 'hit'],
  settings: [
    { name: 'mines', kind: 'number', min: 1, max: 24, initial: 3, decides: 'outcome' },
    { name: 'picks', kind: 'list', decides: 'payout' },
  ],
  problem(terms, { order }) {
    const tiles = tilesOf(terms);
    if (!isWholeBetween(tiles, order?.length ?? 2, order?.length ?? MAX_TILES)) return 'tiles';
    return isWholeBetween(terms.mines, 1, tiles - 1) ? undefined : 'mines';
  },
  impliedTerms: (terms, shown) =>
    terms.mines === undefined && shown.mines ? { mines: shown.mines.length } : undefined,
  board(terms, { first }) {
    const tiles = tilesOf(terms);
    return { tiles, columns: Math.ceil(Math.sqrt(tiles)), first };
  },
  deal: (stream, draw, terms) => ({ mines: drawSample(stream, draw, tilesOf(terms), terms.mines ?? 0) }),
  shows: (shown) => hasItems(shown.mines) || hasItems(shown.safe) || hasItems(shown.hit),
  fits({ mines: board }, shown) {
    if (!board) return false;
    if (hasItems(shown.mines) && !isSameSet(board, shown.mines)) return false;
    if (shown.safe?.some((tile) => board.includes(tile))) return false;
    return !shown.hit || containsAll(board, shown.hit);
  },
  canGive: (shown, terms, { first }) => areBetween(shown.mines, first, first + tilesOf(terms) - 1),
  choices: { term: 'picks', inAnyOrder: true },
  climb,
  ladder,
  wins: (terms, outcome) => isWonClimb(climb(terms, outcome)),
  falseFitChance(shown, terms, spec) {
    const tiles = tilesOf(terms);
    const count = terms.mines ?? 0;
    let boards = 1;
    if (!hasItems(shown.mines)) {
      // A "safe" tile that is off the board rules no board out.
      const onBoard = (tile: number) => tile >= spec.draw.first && tile < spec.draw.first + tiles;
      const safe = countDistinct(shown.safe?.filter(onBoard));
      const hit = countDistinct(shown.hit);
      boards = Math.max(1, choose(tiles - safe - hit, count - hit));
    }
    return allowForBias(boards / choose(tiles, count), spec, tiles, count);
  },
  notation: { ...asWholes('mines'), size: (terms) => terms.mines },
  program: (terms) => printList('mines', alike(`draw(${tilesOf(terms)}, ${terms.mines})`)),
};
