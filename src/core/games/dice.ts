import { percentAfter } from '../money.ts';
import type { Pricing } from '../payouts/pricing.ts';
import { wagerPricing } from '../payouts/threshold.ts';
import type { Params } from '../play.ts';
import type { DrawOf } from '../schemes/spec.ts';
import { type Stream, spanOf, unevenness } from '../schemes/stream.ts';
import type { Game } from './game.ts';
import { alike, type Code, code, print } from './shapes/code.ts';
import { asDecimal, asWhole } from './shapes/notation.ts';

type Roll = DrawOf<'roll' | 'sliding-roll'>;

export const HIGHEST_ROLL = 100;

/** In steps of the roll: room for one that went through a 32-bit float. */
export const FLOAT_NOISE = 0.01;
/** The same for an unrounded roll, which may also have been printed with five decimals. */
const UNROUNDED_NOISE = 1e-5;
/** Sites differ on who wins a tie, and on how they round a target to a hundredth. */
const TIE = 0.0099;

/** With all the places that the site shows: 72.10, not 72.1. */
export function printedRoll(roll: number, { divisor }: Roll): string {
  const padded = roll.toFixed(Math.ceil(Math.log10(divisor)));
  return Number(padded) === roll ? padded : String(roll);
}

function slidingIndex(stream: Stream, range: number): number {
  const digest = stream.digestHex();
  const pointer = BigInt(`0x${digest.slice(0, 15)}`);
  const offset = Number(pointer % 47n);
  const hex = digest.slice(offset, offset + 14);
  const value = Number(BigInt(`0x${hex}`) >> 3n);
  const float = value / 2 ** 53;
  const product = float * range;
  const index = Math.floor(product);
  stream.trace?.draws.push(
    {
      digest: 0,
      offset: 0,
      hex: digest.slice(0, 15),
      value: Number(pointer),
      range: 47,
      index: offset,
      formula: `${pointer} mod 47 = ${offset}`,
    },
    { digest: 0, offset, hex, value, float, range, product, index },
  );
  return index;
}

function rollIndex(stream: Stream, { range, floatPlaces, unrounded }: DrawOf<'roll'>): number {
  if (unrounded) {
    const product = stream.float() * range;
    if (stream.trace) stream.note({ range, product });
    return product;
  }
  if (floatPlaces === undefined) return stream.below(range);
  const float = Number(stream.float().toFixed(floatPlaces));
  const index = Math.floor(float * range);
  if (stream.trace) stream.note({ float, range, product: float * range, index });
  return index;
}

function slidingProgram({ range, divisor }: DrawOf<'sliding-roll'>): Code {
  return code(
    `start = int(digest[:15], 16) % 47
f = (int(digest[start:start + 14], 16) >> 3) / 2 ** 53
print("roll:", math.floor(f * ${range}) / ${divisor})`,
    `const start = Number(BigInt("0x" + digest.slice(0, 15)) % 47n);
const f = Number(BigInt("0x" + digest.slice(start, start + 14)) >> 3n) / 2 ** 53;
console.log("roll:", Math.floor(f * ${range}) / ${divisor});`,
  );
}

function rollProgram({ range, divisor, first, floatPlaces, unrounded }: DrawOf<'roll'>): Code {
  const scaled = (index: string) =>
    `${first ? `(1 + ${index})` : index}${divisor > 1 ? ` / ${divisor}` : ''}`;
  if (unrounded) return print('roll', alike(scaled(`fraction() * ${range}`)));
  if (floatPlaces === undefined) return print('roll', alike(scaled(`below(${range})`)));
  const python = scaled(`math.floor(round(fraction(), ${floatPlaces}) * ${range})`);
  return print('roll', code(python, scaled(`Math.floor(fraction().toFixed(${floatPlaces}) * ${range})`)));
}

export const dice: Game<'target' | 'condition', 'roll', Roll> = {
  draws: ['roll', 'sliding-roll'],
  result: 'roll',
  settings: [
    { name: 'target', kind: 'number', min: 0, max: HIGHEST_ROLL, decides: 'payout' },
    { name: 'condition', kind: 'choice', values: ['over', 'under'], decides: 'payout' },
  ],
  deal(stream, draw) {
    const steps =
      draw.kind === 'roll' ? (draw.first ?? 0) + rollIndex(stream, draw) : slidingIndex(stream, draw.range);
    const roll = steps / draw.divisor;
    if (stream.trace)
      stream.note({ gives: roll, formula: `${steps} ÷ ${draw.divisor} = ${printedRoll(roll, draw)}` });
    return { roll };
  },
  shows: (shown) => shown.roll !== undefined,
  fits(dealt, shown, draw) {
    const excess = ((shown.roll ?? Number.NaN) - (dealt.roll ?? Number.NaN)) * draw.divisor;
    if (draw.kind === 'roll' && draw.unrounded) return Math.abs(excess) < UNROUNDED_NOISE;
    // The page that publishes the sliding roll prints it uncut.
    return excess > -FLOAT_NOISE && excess < (draw.kind === 'sliding-roll' ? 1 - 1e-9 : FLOAT_NOISE);
  },
  canGive: ({ roll = 0 }, _terms, { range, divisor }) => roll >= 0 && roll <= range / divisor,
  wins({ target, condition }, { roll }) {
    if (target === undefined || condition === undefined || roll === undefined) return undefined;
    return Math.abs(roll - target) < TIE ? undefined : roll > target === (condition === 'over');
  },
  falseFitChance(_shown, _terms, { draw, numbers }) {
    // An uncut roll at the very top of one step also fits the next.
    if (draw.kind === 'sliding-roll') return 2 / draw.range;
    if (draw.unrounded) return (2 * UNROUNDED_NOISE) / draw.range + 1 / spanOf(numbers);
    return (unevenness(numbers, draw.range) * (draw.floatPlaces ? 2 : 1)) / draw.range;
  },
  notation: asDecimal('roll', HIGHEST_ROLL),
  program: (_terms, draw) => (draw.kind === 'roll' ? rollProgram(draw) : slidingProgram(draw)),
};

/** Dice in whole numbers, up to 99,999. */
export const hashDice: typeof dice = { ...dice, notation: asWhole('roll') };

export const hundredths = (roll: number) => Math.round(roll * 100);

export interface DiceTerms {
  /** How many rolls there are, in hundredths from 0.00. */
  rolls: 10_000 | 10_001;
  /** The prize is the return times this, over the number of winning rolls. */
  pricedOn: 10_000 | 10_001;
  /** Under these conditions, a roll equal to the target is known to lose. */
  tieLoses?: readonly Params['condition'][];
}

/** A bet that the roll is over or under a target. */
export function overUnder({ rolls, pricedOn, tieLoses = [] }: DiceTerms): Pricing {
  return wagerPricing(({ target, condition }, edge) => {
    if (target === undefined || condition === undefined) return undefined;
    const line = hundredths(target);
    const winning = condition === 'under' ? line : rolls - 1 - line;
    if (winning <= 0 || winning >= rolls || Math.abs(target * 100 - line) > 0.01) return undefined;
    return {
      chance: winning / rolls,
      prize: { top: [percentAfter(edge), pricedOn], bottom: [100, winning] },
      wins({ roll }) {
        if (roll === undefined) return undefined;
        if (hundredths(roll) === line) return tieLoses.includes(condition) ? false : undefined;
        return hundredths(roll) > line === (condition === 'over');
      },
    };
  });
}

/** A bet that one of 10,000 rolls is at least `lower` and below `upper`, or, inverted, that it is not. */
export const withinRange: Pricing = wagerPricing(({ lower, upper, inverted = false }, edge) => {
  if (lower === undefined || upper === undefined || lower < 0 || upper > 100) return undefined;
  const [from, to] = [hundredths(lower), hundredths(upper)];
  const winning = inverted ? 10_000 - (to - from) : to - from;
  if (winning <= 0 || winning > 10_000) return undefined;
  return {
    chance: winning / 10_000,
    prize: { top: [percentAfter(edge), 100], bottom: [winning] },
    wins: ({ roll }) =>
      roll === undefined ? undefined : (hundredths(roll) >= from && hundredths(roll) < to) !== inverted,
  };
});
