import { lazily } from '../payouts/prizes.ts';
import { repeat } from './shapes/counting.ts';
import { listOfFaces, spelled } from './shapes/faces.ts';
import { withPay } from './shapes/pay.ts';

const GEMS = ['green', 'purple', 'yellow', 'red', 'cyan', 'pink', 'blue'] as const;
/** The sixth gem's name in 2019, which a reply may still use. */
export const GEM_ALIASES: ReadonlyMap<string, string> = new Map([['orange', 'pink']]);
const HAND = 5;

/** By how many gems there are of each colour, the most first: `221` is two pairs. From poky1084/xBot. */
const PRIZES: Record<string, number> = { 11111: 0, 2111: 0.1, 221: 2, 311: 3, 32: 4, 41: 5, 5: 50 };

function prizeOf(hand: readonly (string | number)[]): number | undefined {
  const counts = [...new Set(hand)].map((gem) => hand.filter((each) => each === gem).length);
  return PRIZES[counts.sort().reverse().join('')];
}

const HANDS = GEMS.length ** HAND;
const handNumbered = (number: number) =>
  repeat(HAND, (place) => Math.floor(number / GEMS.length ** place) % GEMS.length);

const prizes = lazily(() => {
  const all = repeat(HANDS, (number) => prizeOf(handNumbered(number)));
  return Object.values(PRIZES).map((prize) => [prize, all.filter((each) => each === prize).length / HANDS]);
});

export const diamonds = withPay(
  listOfFaces<never, 'gems'>('gems', { faces: GEMS, aliases: GEM_ALIASES, length: () => HAND }),
  {
    prize: (_terms, { gems }) => prizeOf(spelled(gems, GEM_ALIASES)),
    prizes: () => prizes(),
  },
);
