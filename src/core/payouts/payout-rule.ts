import {
  approximate,
  compareExactly,
  type Difference,
  decimalPlaces,
  isClearlyWithin,
  MAX_STAKE,
  numberOf,
  percentAfter,
  type Ratio,
} from '../money.ts';
import type { Params, Play } from '../play.ts';
import type { Period } from '../returns/offer.ts';
import type { PayoutCheck, PayoutRule } from '../rules.ts';
import type { Pricing } from './pricing.ts';

/** How far a site's own arithmetic may stray from the exact figure. The parts add up. */
export interface Rounding {
  /** A share of the figure, for floating point. */
  relative: number;
  /** The last place that the site keeps of a multiplier before it multiplies the stake. */
  multiplier?: number;
  /** The last place that it keeps of an amount. */
  amount: number;
  /** A payout with no more than `places` decimals, on a stake of at least `fromStake`, was cut to them. */
  coarse?: { places: number; fromStake: number };
}

export interface PayoutTerms {
  pricing: Pricing;
  /**
   * A percentage. A list says that the edge varies: a round's own `edge` counts, and one without it is held
   * against those that the site is known to have used, the usual one first.
   */
  edge: number | readonly [number, ...number[]];
  rounding: Rounding;
  /** The third party that the figures come from. */
  table?: string;
  period?: Period;
}

export const NOT_CHECKED: PayoutCheck = Object.freeze({ status: 'not-checked' });

/** Whether a rule's prizes are known for a bet of that time. */
export const holdsAt = ({ period }: { period?: Period }, at = Number.NaN): boolean =>
  !period || (at >= period.from && at <= period.until);

function comparePayout(shown: string, amount: string, stake: number, ratio: Ratio, rounding: Rounding) {
  const expected = stake * approximate(ratio);
  const slack = expected === 0 ? 0 : expected * rounding.relative + stake * (rounding.multiplier ?? 0);
  if (isClearlyWithin(numberOf(shown), expected, slack + rounding.amount)) return undefined;
  const { coarse } = rounding;
  if (coarse && stake >= coarse.fromStake && decimalPlaces(shown) <= coarse.places) {
    // Cutting loses less than one unit, never a whole one.
    return compareExactly(shown, amount, ratio, 0.999_999 * 10 ** -coarse.places);
  }
  return compareExactly(shown, amount, ratio, slack + rounding.amount);
}

function compareMultiplier(shown: string, ratio: Ratio, rounding: Rounding) {
  const expected = approximate(ratio);
  const slack = expected * rounding.relative + (rounding.multiplier ?? 0);
  if (isClearlyWithin(numberOf(shown), expected, slack)) return undefined;
  // A multiplier may be cut or rounded for display, to two places at the least.
  return compareExactly(shown, '1', ratio, slack + 10 ** -Math.max(2, decimalPlaces(shown)));
}

function describe(found: Difference, subject: PayoutCheck['subject'], shown: string): PayoutCheck {
  const { share, ...figures } = found;
  return { ...figures, subject, shown, ...(share !== undefined && { impliedReturn: share }) };
}

/** Only a shortfall counts: some sites list their steps before the edge. The last one shows it best. */
function checkSteps({ pricing, rounding }: PayoutTerms, play: Play, edge: number): PayoutCheck {
  const steps = play.steps ?? [];
  const safe = pricing.safePicks?.(play.params, play.outcome ?? {}) ?? steps.length;
  let check = NOT_CHECKED;
  for (let step = Math.min(safe, steps.length); step >= 1; step--) {
    const shown = steps[step - 1] as string;
    const ratio = pricing.offers?.(play.params, step, edge);
    if (!ratio || numberOf(shown) === 0) continue;
    const found = compareMultiplier(shown, ratio, rounding);
    if (found?.status === 'short') return { ...describe(found, 'step', shown), step };
    check = { status: 'match' };
  }
  return check;
}

function checkSettlement({ pricing, rounding }: PayoutTerms, play: Play, edge: number): PayoutCheck {
  const { amount, payout, multiplier, outcome } = play;
  const ratio = outcome && pricing.pays(play.params, outcome, edge);
  if (!ratio) return NOT_CHECKED;
  const stake = numberOf(amount);
  if (stake > MAX_STAKE) return NOT_CHECKED;
  const paid = amount !== undefined && payout !== undefined;
  const ofPayout = paid ? comparePayout(payout, amount, stake, ratio, rounding) : undefined;
  if (paid && ofPayout) return describe(ofPayout, 'payout', payout);
  // On a loss, and while a round is open, sites leave all sorts of things in the multiplier.
  const stillPicking = pricing.offers !== undefined && payout === undefined;
  if (multiplier === undefined || stillPicking || approximate(ratio) === 0) {
    return paid ? { status: 'match' } : NOT_CHECKED;
  }
  const found = compareMultiplier(multiplier, ratio, rounding);
  const counts = found && (found.status === 'short' || !paid);
  return counts ? describe(found, 'multiplier', multiplier) : { status: 'match' };
}

function checkAtEdge(terms: PayoutTerms, play: Play & { open?: true }, edge: number): PayoutCheck {
  let check = play.open ? NOT_CHECKED : checkSettlement(terms, play, edge);
  if (play.steps && check.status !== 'short') {
    const steps = checkSteps(terms, play, edge);
    // Right steps say nothing of a payout that could not be judged.
    if (steps.status === 'short' || (check === NOT_CHECKED && play.payout === undefined)) check = steps;
  }
  if (check === NOT_CHECKED) return check;
  if (check.impliedReturn !== undefined) {
    check.impliedReturn = Math.round(check.impliedReturn * percentAfter(edge) * 100) / 100;
  }
  if (terms.table) check.table = terms.table;
  return check;
}

function checkPlay(terms: PayoutTerms, play: Play): PayoutCheck {
  if (play.payout === undefined && play.multiplier === undefined && !play.steps) return NOT_CHECKED;
  if (terms.pricing.isGuess?.(play.params)) return NOT_CHECKED;
  if (typeof terms.edge === 'number') return checkAtEdge(terms, play, terms.edge);
  const { edge } = play.params;
  if (edge !== undefined) return edge >= 0 && edge < 100 ? checkAtEdge(terms, play, edge) : NOT_CHECKED;
  const checks = terms.edge.map((known) => checkAtEdge(terms, play, known));
  const agreed = checks.every(({ status }) => status === checks[0]?.status);
  return checks.find(({ status }) => agreed || status === 'match') ?? NOT_CHECKED;
}

export function payoutRule(terms: PayoutTerms): PayoutRule {
  const { pricing, edge } = terms;
  const edgeOf = (params: Params) => (typeof edge === 'number' ? edge : (params.edge ?? edge[0]));
  const asNumber = (ratio: Ratio | undefined) => ratio && approximate(ratio);
  return {
    basis: terms.table ? 'third-party' : 'site',
    highestEdge: typeof edge === 'number' ? undefined : Math.max(...edge),
    period: terms.period,
    check: (play) => (holdsAt(terms, play.at) ? checkPlay(terms, play) : NOT_CHECKED),
    multiplier: (params, outcome) => asNumber(pricing.pays(params, outcome, edgeOf(params))),
    stepMultiplier: (params, step) => asNumber(pricing.offers?.(params, step, edgeOf(params))),
    winChance: (params) => pricing.winChance(params, edgeOf(params)),
    odds: (params, outcome) => pricing.odds(params, outcome, edgeOf(params)),
  };
}

/** For a site that is not known to pay this way: it gives the odds and the usual prize, and accuses no one. */
export function guessedPayout(pricing: Pricing, edge: PayoutTerms['edge']): PayoutRule {
  const rule = payoutRule({ pricing, edge, rounding: { relative: 0, amount: 0 } });
  return { ...rule, basis: 'guess', check: () => NOT_CHECKED };
}
