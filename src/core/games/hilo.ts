import { returnPricing } from '../payouts/pricing.ts';
import type { Climb } from '../rules.ts';
import type { DrawOf } from '../schemes/spec.ts';
import type { Game, Terms } from './game.ts';
import { anyDeck, type CardField, type Cards, rankOf } from './shapes/cards.ts';

type Guesses = Terms<'startCard' | 'moves'>;

export const RANKS = Array.from({ length: 13 }, (_, index) => index + 1);

/** Whether a guess holds, by how far the new card's rank lies above the last one's. */
const GUESSES = new Map<string, (rise: number) => boolean>([
  ['higher', (rise) => rise > 0],
  ['higher-equal', (rise) => rise >= 0],
  ['lower', (rise) => rise < 0],
  ['lower-equal', (rise) => rise <= 0],
  ['equal', (rise) => rise === 0],
  ['skip', () => true],
]);

export const guessOf = (move: string) => GUESSES.get(move);

interface Turn {
  isRight: boolean;
  chance: number;
  /** No source says whether an ace is the lowest card, as it is taken to be here. */
  hasAce: boolean;
}

function turnsOf({ startCard, moves = [] }: Guesses, { cards = [] }: Cards): Turn[] | undefined {
  if (startCard === undefined || moves.length === 0 || moves.length !== cards.length) return undefined;
  const ranks = [startCard, ...cards].map(rankOf);
  const turns: Turn[] = [];
  for (const [turn, move] of moves.entries()) {
    const holds = GUESSES.get(move);
    if (!holds) return undefined;
    const [last = 0, next = 0] = ranks.slice(turn);
    const chance = RANKS.filter((rank) => holds(rank - last)).length / RANKS.length;
    turns.push({
      isRight: holds(next - last),
      chance,
      hasAce: move !== 'skip' && Math.min(last, next) === 1,
    });
  }
  return turns;
}

function climb(terms: Guesses, outcome: Cards): Climb | undefined {
  const turns = turnsOf(terms, outcome);
  const fatal = turns?.findIndex(({ isRight }) => !isRight) ?? -1;
  return turns && { safe: fatal < 0 ? turns.length : fatal, fell: fatal >= 0 };
}

/** The least that a round returns for each unit staked: the sources leave open whether each guess costs the 1%. */
function leastReturn(terms: Guesses, outcome: Cards): number | undefined {
  const guessed = turnsOf(terms, outcome)?.filter(({ chance }) => chance < 1);
  if (!guessed?.length) return undefined;
  return guessed.reduce((paid, { isRight, chance }) => (isRight ? (paid * 0.99) / chance : 0), 1);
}

export const hilo = {
  ...anyDeck,
  climb,
  wins(terms, outcome) {
    const paid = leastReturn(terms, outcome);
    const isSure = paid !== undefined && !turnsOf(terms, outcome)?.some(({ hasAce }) => hasAce);
    return isSure ? paid > 0 : undefined;
  },
  choices: { term: 'moves', followCards: true },
  pricing: returnPricing(leastReturn),
} satisfies Game<'startCard' | 'moves', CardField, DrawOf<'each' | 'sample'>>;
