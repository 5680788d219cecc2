import type { DrawOf } from '../schemes/spec.ts';
import type { Game } from './game.ts';
import { code, join, listOf, printList } from './shapes/code.ts';
import { hasItems, productOf, repeat, startsWith, sumOf } from './shapes/counting.ts';
import { spelled } from './shapes/faces.ts';
import { asWords } from './shapes/notation.ts';
import { WeightedTable } from './shapes/weighted.ts';

/** Each symbol with its chance in percent. From Kyran121/provably-fair-verifierform-stake. */
// biome-ignore format: a table
const OUTER = new WeightedTable<string>([['s1', 7.5], ['s2', 7.5], ['s3', 8], ['s4', 8], ['s5', 8], ['s6', 8], ['s7', 8], ['s8', 8], ['s9', 15], ['samurai', 17], ['wild', 5]]);
// biome-ignore format: a table
const INNER = new WeightedTable<string>([['s1', 9], ['s2', 9], ['s3', 7], ['s4', 6], ['s5', 9], ['s6', 8], ['s7', 8], ['s8', 6.5], ['s9', 15], ['samurai', 12], ['scatter', 4], ['wild', 6.5]]);

/** The tiles of each reel. They are filled downward, from the left. */
export const REELS = [3, 4, 4, 4, 3];
export const TILES = 18;
const OUTER_TILES = 3;
const BONUS_SPINS = 10;
/** The first spin, and 180 more at most. */
const MOST_SPINS = 181;

const tableOf = (tile: number) =>
  tile % TILES < OUTER_TILES || tile % TILES >= TILES - OUTER_TILES ? OUTER : INNER;

/** An outer reel full of samurai starts the special game. */
const startsSpecial = (spin: readonly string[]): boolean =>
  [spin.slice(0, OUTER_TILES), spin.slice(-OUTER_TILES)].some((reel) =>
    reel.every((symbol) => symbol === 'samurai'),
  );

const spinsWonBy = (spin: readonly string[]): number =>
  spin.filter((symbol) => symbol === 'scatter').length >= 3 ? BONUS_SPINS : 0;

const chanceOf = (symbols: readonly string[]): number[] =>
  symbols.map((symbol, tile) => tableOf(tile).chanceOf((each) => each === symbol));

/**
 * The first spin and the bonus spins are dealt, as far as the special game: no published round has one, and the rules
 * leave open which samurai it holds. The pay lines are not known, so no payout is checked.
 */
export const blueSamurai: Game<never, 'symbols', DrawOf<'each'>> = {
  draws: ['each'],
  result: 'symbols',
  settings: [],
  deal(stream, draw) {
    const symbols: string[] = [];
    for (let due = 1; symbols.length < Math.min(due, MOST_SPINS) * TILES; ) {
      const spin = repeat(TILES, (tile) => tableOf(tile).pick(stream, draw));
      symbols.push(...spin);
      if (startsSpecial(spin)) break;
      due += spinsWonBy(spin);
    }
    return { symbols };
  },
  shows: ({ symbols }) => hasItems(symbols),
  fits: (dealt, shown) => startsWith(dealt.symbols, spelled(shown.symbols)),
  canGive: ({ symbols }) => chanceOf(spelled(symbols)).every((chance) => chance > 0),
  isCutShort({ symbols }) {
    const seen = spelled(symbols);
    const spins = repeat(Math.floor(seen.length / TILES), (spin) =>
      seen.slice(spin * TILES, (spin + 1) * TILES),
    );
    return spins.some(startsSpecial) || spins.length < Math.min(1 + sumOf(spins.map(spinsWonBy)), MOST_SPINS);
  },
  doubt({ symbols: dealt = [] }, { symbols }) {
    if (!startsWith(spelled(symbols), dealt)) return undefined;
    return startsSpecial(dealt.slice(-TILES)) ? 'method-unconfirmed' : 'impossible-result';
  },
  falseFitChance: ({ symbols }) => productOf(chanceOf(spelled(symbols).slice(0, TILES))),
  notation: asWords('symbols'),
  program(_terms, draw, { symbols = [] }) {
    const isInner = `i % ${TILES} >= ${OUTER_TILES} and i % ${TILES} < ${TILES - OUTER_TILES}`;
    const symbol = code(
      `inner() if ${isInner} else outer()`,
      `(${isInner.replace('and', '&&')} ? inner() : outer())`,
    );
    return join(
      '\n\n',
      OUTER.code('outer', draw),
      INNER.code('inner', draw),
      printList('symbols', listOf(symbols.length, symbol)),
    );
  },
};
