import type { DrawOf } from '../schemes/spec.ts';
import { type Stream, spanOf, unevenness } from '../schemes/stream.ts';
import type { Game } from './game.ts';

/** In steps of the roll: room for one that went through a 32-bit float. */
const FLOAT_NOISE = 0.01;
/** The same for an unrounded roll, which may also have been printed with five decimals. */
const UNROUNDED_NOISE = 1e-5;
/** Sites differ on who wins a tie, and on how they round a target to a hundredth. */
const TIE = 0.0099;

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

export const dice: Game<DrawOf<'roll' | 'sliding-roll'>> = {
  draws: ['roll', 'sliding-roll'],
  result: 'roll',
  settings: [
    { name: 'target', kind: 'number', min: 0, max: 100, decides: 'payout' },
    { name: 'condition', kind: 'choice', values: ['over', 'under'], decides: 'payout' },
  ],
  deal(stream, draw) {
    const steps =
      draw.kind === 'roll' ? (draw.first ?? 0) + rollIndex(stream, draw) : slidingIndex(stream, draw.range);
    const roll = steps / draw.divisor;
    if (stream.trace) stream.note({ gives: roll, formula: `${steps} ÷ ${draw.divisor} = ${roll}` });
    return { roll };
  },
  shows: (shown) => shown.roll !== undefined,
  fits(dealt, shown, draw) {
    const excess = ((shown.roll ?? Number.NaN) - (dealt.roll ?? Number.NaN)) * draw.divisor;
    if (draw.kind === 'roll' && draw.unrounded) return Math.abs(excess) < UNROUNDED_NOISE;
    // The page that publishes the sliding roll prints it uncut.
    return excess > -FLOAT_NOISE && excess < (draw.kind === 'sliding-roll' ? 1 - 1e-9 : FLOAT_NOISE);
  },
  wins({ target, condition }, { roll }) {
    if (target === undefined || condition === undefined || roll === undefined) return undefined;
    return Math.abs(roll - target) < TIE ? undefined : roll > target === (condition === 'over');
  },
  luck(_shown, _params, { draw, numbers }) {
    // An uncut roll at the very top of one step also fits the next.
    if (draw.kind === 'sliding-roll') return 2 / draw.range;
    if (draw.unrounded) return (2 * UNROUNDED_NOISE) / draw.range + 1 / spanOf(numbers);
    return (unevenness(numbers, draw.range) * (draw.floatPlaces ? 2 : 1)) / draw.range;
  },
};
