import type { DrawOf } from '../schemes/spec.ts';
import { unevenness } from '../schemes/stream.ts';
import type { Game } from './game.ts';
import { code, listOf, printList } from './shapes/code.ts';
import { hasItems, productOf, startsWith, sumOf } from './shapes/counting.ts';
import { asLists } from './shapes/notation.ts';

/** How many stops each reel has, and which is its scatter. From Kyran121/provably-fair-verifierform-stake. */
const STOPS = [30, 30, 30, 30, 41];
const SCATTERS = [12, 19, 29, 18, 14];
const BONUS_SPINS = 15;
/** The first spin, and 180 more at most. */
const MOST_SPINS = 181;

/** Three rows show, so a scatter is in sight from its own stop and from the two beside it. */
export function showsScatter(stop: number, reel: number): boolean {
  const stops = STOPS[reel] ?? 1;
  return (stop - (SCATTERS[reel] ?? 0) + 1 + stops) % stops <= 2;
}

/** Three scatters add spins. A spin of which only some reels were seen may have had them. */
const spinsWonBy = (spin: readonly number[]): number =>
  spin.filter(showsScatter).length + STOPS.length - spin.length >= 3 ? BONUS_SPINS : 0;

/** Scarab Spin and Tome of Life have the same reels. Their pay lines are not known, so no payout is checked. */
export const scarabSpin: Game<never, 'spins', DrawOf<'each'>> = {
  draws: ['each'],
  result: 'spins',
  settings: [],
  deal(stream) {
    const stopOf = (stops: number, reel: number) => {
      const stop = stream.below(stops);
      if (stream.trace)
        stream.note({ gives: stop, ...(showsScatter(stop, reel) && { name: `${stop}, scatter` }) });
      return stop;
    };
    const spins: number[][] = [];
    for (let due = 1; spins.length < Math.min(due, MOST_SPINS); ) {
      const spin = STOPS.map(stopOf);
      spins.push(spin);
      due += spinsWonBy(spin);
    }
    return { spins };
  },
  shows: ({ spins }) => spins?.some(hasItems) === true,
  fits: (dealt, shown) => startsWith(dealt.spins, shown.spins, (a, b) => startsWith(a, b)),
  canGive({ spins = [] }) {
    let due = 1;
    return spins.every((spin, place) => {
      const isDue = place < Math.min(due, MOST_SPINS);
      due += spinsWonBy(spin);
      return isDue && spin.every((stop, reel) => stop < (STOPS[reel] ?? 0));
    });
  },
  isCutShort: ({ spins = [] }) => spins.length < Math.min(1 + sumOf(spins.map(spinsWonBy)), MOST_SPINS),
  // The first spin says enough, and a whole bonus would come to a chance of 0.
  falseFitChance: ({ spins = [] }, _terms, { numbers }) =>
    productOf(STOPS.slice(0, spins[0]?.length).map((stops) => unevenness(numbers, stops) / stops)),
  notation: asLists('spins'),
  program(_terms, _draw, { spins = [] }) {
    const reels = `[${STOPS.join(', ')}]`;
    return printList(
      'spins',
      listOf(spins.length, code(`[below(stops) for stops in ${reels}]`, `${reels}.map(below)`)),
    );
  },
};
