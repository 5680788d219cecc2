// An edge that is taken at every step leaves 99%, 98.01%, 97.03% and so on. One that is taken once leaves 99% each time.
import type { Claim } from './offer.ts';

/** What a ladder returns at one step, as shares of the stake. */
export interface Rung {
  step: number;
  low: number;
  high: number;
}

/** Less than this share for each step is the rounding of a site that cuts its multiplier as it goes. */
const LEAST_FALL = 0.0005;
/** An edge that is taken at each step is taken at the first. Some sites list that one before their edge. */
const NO_EDGE = 0.9999;

const fallsTo = (a: Rung, b: Rung): boolean => b.high < a.low * (1 - LEAST_FALL * (b.step - a.step));
const overlap = (a: Rung, b: Rung): boolean => a.low <= b.high && b.low <= a.high;

/** What each step keeps, if all keep the same. */
const perStep = ({ step, low, high }: Rung): Rung => ({
  step,
  low: low ** (1 / step),
  high: high ** (1 / step),
});

/** Whether the rungs of one round fall all the way. A level ladder with one short step, or with a cap, does not. */
export function fallsThroughout(rungs: readonly Rung[]): boolean {
  const [first, last] = [rungs[0], rungs.at(-1)];
  if (!first || !last || first.low >= NO_EDGE) return false;
  if (!rungs.some((rung) => rung.step < last.step && fallsTo(rung, last))) return false;
  const mean = (first.low - last.high) / first.low / (last.step - first.step);
  return rungs.slice(1).every((next, at) => {
    const rung = rungs[at] as Rung;
    return 1 - next.low / rung.high >= (Math.max(mean, LEAST_FALL) * (next.step - rung.step)) / 4;
  });
}

/**
 * For a rung that is all that its round shows. It falls if it is a power of the claim, or of what another round's step
 * keeps, and no other round returns the same at another step: 98% at steps 2 and 5 is one fixed edge, not 99% twice.
 */
export function fallsBeside(
  rung: Rung,
  others: readonly Rung[],
  claim: Pick<Claim, 'percent'> | undefined,
): boolean {
  if (rung.step < 2) return false;
  const own = perStep(rung);
  const elsewhere = others.filter(({ step }) => step !== rung.step);
  if (elsewhere.some((other) => overlap(other, rung) && !overlap(perStep(other), own))) return false;
  const claimed = Number(claim?.percent) / 100;
  return [...elsewhere, { step: 1, low: claimed, high: claimed }].some(
    (other) =>
      overlap(perStep(other), own) && (other.step < rung.step ? fallsTo(other, rung) : fallsTo(rung, other)),
  );
}
