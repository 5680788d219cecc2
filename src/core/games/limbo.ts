import { percentAfter, times } from '../money.ts';
import type { Pricing } from '../payouts/pricing.ts';
import { wagerPricing } from '../payouts/threshold.ts';
import type { DrawOf } from '../schemes/spec.ts';
import { type Stream, spanOf } from '../schemes/stream.ts';
import type { Game } from './game.ts';
import { alike, assign, type Code, code, join, print } from './shapes/code.ts';
import { asDecimal } from './shapes/notation.ts';

type Limbo = DrawOf<'limbo'>;

const DEFAULT_STEPS = 2 ** 24;
/** A few units in the last place of a double. */
const DOUBLE_NOISE = 2 ** -50;
const SCALES = [1, 10, 100, 1e3, 1e4, 1e5, 1e6];

const scaleOf = (draw: Limbo) => SCALES[draw.places] as number;
/** Rounding to the nearest is cutting after this has been added. */
const liftOf = (draw: Limbo) => (draw.nearest ? 0.5 / scaleOf(draw) : 0);
/** Without the dust of binary division: an edge of 0.1 leaves 0.999. */
export const returnOf = ({ edge }: Pick<Limbo, 'edge'>) => Math.round(percentAfter(edge) * 1e9) / 1e11;

export function uncutResult(float: number, draw: Limbo): number {
  const paidBack = returnOf(draw);
  const steps = draw.steps ?? DEFAULT_STEPS;
  switch (draw.formula) {
    case 'inverse':
      return paidBack / Math.max(float, Number.EPSILON);
    case 'complement':
      return paidBack / (1 - float);
    case 'shifted':
      return paidBack / (1 - float) + (1 - paidBack);
    case 'steps':
      return (steps / (Math.floor(float * steps) + 1)) * paidBack;
    case 'smooth-steps':
      return (steps / (float * steps + 1)) * paidBack;
    case 'discounted':
      return (Math.floor(99 / (1 - float) + 1) / 100) * paidBack;
  }
}

function arithmetic(float: number, draw: Limbo): string {
  const paidBack = returnOf(draw);
  const steps = draw.steps ?? DEFAULT_STEPS;
  return {
    inverse: `${paidBack} ÷ ${float}`,
    complement: `${paidBack} ÷ (1 − ${float})`,
    shifted: `${paidBack} ÷ (1 − ${float}) + ${draw.edge / 100}`,
    steps: `${paidBack} × ${steps} ÷ (${Math.floor(float * steps)} + 1)`,
    'smooth-steps': `${paidBack} × ${steps} ÷ (${float * steps} + 1)`,
    discounted: `${paidBack} × ${Math.floor(99 / (1 - float) + 1) / 100}`,
  }[draw.formula];
}

/** Whole steps in a value, where floating point may have left it just short of one. */
export function cut(value: number, scale: number): number {
  const scaled = value * scale;
  return Math.floor(scaled + Math.min(scaled * DOUBLE_NOISE, 0.25));
}

function isShownAs(result: number | undefined, shown: number, scale: number): boolean {
  if (result === undefined) return false;
  if (cut(shown, scale) / scale === result) return true;
  return shown === Math.fround(result) && Math.abs(shown - result) * scale < 0.5;
}

/** Why the round ends at once, as arithmetic, if it does. */
export function bustOf(stream: Stream, float: number, { bust }: Limbo): string | undefined {
  if (bust === undefined || bust === 'unknown') return undefined;
  const { every, digits } = bust;
  if (digits === undefined) return float < 1 / every ? `${float} < 1 ÷ ${every}` : undefined;
  return stream.leadingModulo(digits, every) === 0
    ? `${stream.digestHex().slice(0, digits)} mod ${every} = 0`
    : undefined;
}

/** Whether a site that may have limits of its own could have shown this in place of what was dealt. */
function mayBeLimit(result: number, dealt: number, { bust, mayCap }: Limbo): boolean {
  if (result > dealt) return mayCap === true && result === 1.01;
  return (bust === 'unknown' && result === 1) || (mayCap === true && result >= 100 && result % 50 === 0);
}

function resultCode(draw: Limbo, float?: Code): Code {
  const { bust } = draw;
  if (bust === undefined || bust === 'unknown')
    return join('\n', float && assign('f', float), assign('result', limboCode(draw, float && 'f')));
  const { every, digits } = bust;
  const isBust =
    digits === undefined
      ? alike(`f < 1 / ${every}`)
      : code(
          `int(next(make_digests())[:${digits}], 16) % ${every} == 0`,
          `BigInt("0x" + makeDigests().next().value.slice(0, ${digits})) % ${every}n === 0n`,
        );
  const { python, javascript } = limboCode(draw, 'f');
  return join(
    '\n',
    assign('f', float ?? alike('fraction()')),
    assign(
      'result',
      code(`1 if ${isBust.python} else ${python}`, `${isBust.javascript} ? 1 : ${javascript}`),
    ),
  );
}

/** The result of the next float, as an expression of a recheck program. */
export function limboCode(
  { formula, edge, places, steps = DEFAULT_STEPS, max, nearest }: Limbo,
  float = 'fraction()',
): Code {
  const back = returnOf({ edge });
  const uncut = {
    inverse: `${back} / max(fraction(), 2 ** -52)`,
    complement: `${back} / (1 - fraction())`,
    shifted: `(${back} / (1 - fraction()) + (1 - ${back}))`,
    steps: `${steps} / (math.floor(fraction() * ${steps}) + 1) * ${back}`,
    'smooth-steps': `${steps} / (fraction() * ${steps} + 1) * ${back}`,
    discounted: `math.floor(99 / (1 - fraction()) + 1) / 100 * ${back}`,
  }[formula].replace('fraction()', float);
  const scaled = nearest ? `(${uncut} * ${10 ** places} + 0.5)` : `${uncut} * ${10 ** places}`;
  // The last factor lifts a product that floating point left just short of a whole step.
  const result = `max(1, math.floor(${scaled} * (1 + 2 ** -50)) / ${10 ** places})`;
  return alike(max === undefined ? result : `min(${max}, ${result})`);
}

/** `float` stands in for the next float. */
export const limboProgram = (draw: Limbo, float?: Code): Code =>
  join('\n', resultCode(draw, float), print('result', alike('result')));

export function resultOfFloat(
  stream: Stream,
  float: number,
  draw: Limbo,
): { result: number; alsoShownAs?: number } {
  const bust = bustOf(stream, float, draw);
  if (bust !== undefined) {
    if (stream.trace) stream.note({ gives: 1, formula: `${bust} → 1` });
    return { result: 1 };
  }
  const uncut = uncutResult(float, draw);
  const scale = scaleOf(draw);
  const lifted = uncut + liftOf(draw);
  const steps = cut(lifted, scale);
  const result = Math.min(Math.max(steps / scale, 1), draw.max ?? Number.POSITIVE_INFINITY);
  if (stream.trace) stream.note({ gives: result, formula: `${arithmetic(float, draw)} = ${uncut}` });
  if (result !== steps / scale) return { result, alsoShownAs: steps / scale };
  // On the very edge of a step, the order in which a site multiplies decides which side it shows.
  const onEdge = lifted * scale * (1 - DOUBLE_NOISE) < steps;
  return onEdge ? { result, alsoShownAs: (steps - 1) / scale } : { result };
}

export const limbo: Game<'target', 'result', Limbo> = {
  draws: ['limbo'],
  result: 'result',
  settings: [{ name: 'target', kind: 'number', min: 1, decides: 'payout' }],
  problem: (_terms, { edge }) => (edge >= 0 && edge < 100 ? undefined : 'edge'),
  deal: (stream, draw) => resultOfFloat(stream, stream.float(), draw),
  shows: (shown) => shown.result !== undefined,
  fits(dealt, { result = Number.NaN }, draw) {
    const scale = scaleOf(draw);
    return isShownAs(dealt.result, result, scale) || isShownAs(dealt.alsoShownAs, result, scale);
  },
  // A site may show the result before it is raised to 1, but no edge is above a half.
  canGive: ({ result = 1 }) => result >= 0.5,
  doubt: (dealt, { result = 0 }, _terms, draw) =>
    result !== dealt.result && mayBeLimit(result, dealt.result ?? 0, draw) ? 'method-unconfirmed' : undefined,
  wins({ target }, { result }) {
    if (target === undefined || result === undefined) return undefined;
    // Not every site is known to pay a result that only equals the target.
    return result < target ? false : result - target > 0.0099 || undefined;
  },
  falseFitChance({ result = 1 }, _terms, { draw, numbers }) {
    const scale = scaleOf(draw);
    const low = cut(result, scale) / scale;
    const shift = (draw.formula === 'shifted' ? 1 - returnOf(draw) : 0) + liftOf(draw);
    const reaching = (value: number) => (value <= 1 ? 1 : returnOf(draw) / (value - shift));
    // A 32-bit float just below a step fits that step as well.
    const high = Math.max(low + (low === result ? 1 : 2) / scale, 1 + 1 / scale);
    const beyond = draw.max !== undefined && high > draw.max ? 0 : reaching(high);
    const stepped = draw.formula === 'steps' || draw.formula === 'smooth-steps';
    const grain = 1 / spanOf(numbers) + (stepped ? 1 / (draw.steps ?? DEFAULT_STEPS) : 0);
    const bust = typeof draw.bust === 'object' && low <= 1 ? 1 / draw.bust.every : 0;
    // The discount can bring two steps of the first cut into one, and rounds some to either side.
    const merged = draw.formula === 'discounted' ? 3 : 1;
    return merged * (reaching(low) - beyond) + bust + 2 * grain + DOUBLE_NOISE;
  },
  notation: asDecimal('result'),
  program: (_terms, draw) => limboProgram(draw),
};

/** Limbo pays its target. The edge is either in the result already, or raises the result that wins. */
export function reachTarget(edgeIn: 'result' | 'threshold'): Pricing {
  return wagerPricing(({ target }, edge) => {
    if (target === undefined || target <= 1) return undefined;
    const paidBack = percentAfter(edge) / 100;
    const threshold = target / paidBack;
    return {
      chance: paidBack / target,
      prize: times(target),
      wins({ result }) {
        if (result === undefined) return undefined;
        if (edgeIn === 'result') return result >= target;
        // The result is cut to six places, so the last one cannot decide.
        return Math.abs(result - threshold) <= 1e-6 ? undefined : result > threshold;
      },
    };
  });
}
