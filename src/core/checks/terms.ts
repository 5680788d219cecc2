import { isSameSet } from '../games/shapes/counting.ts';
import { decimalPlaces } from '../money.ts';
import type { Params, Play, Sent } from '../play.ts';
import type { Difference } from '../verdict.ts';
import { choicesOf } from './choices.ts';

type Value = Params[keyof Params];

/** The settings that a site may round to a hundredth. */
const LINES = ['target', 'lower', 'upper', 'secondLower', 'secondUpper'] as const;

const isLine = (field: string): boolean => LINES.some((line) => line === field);

function isKept(field: keyof Params, sent: Value, settled: Value): boolean {
  if (typeof sent === 'number' && typeof settled === 'number' && isLine(field)) {
    return Math.abs(sent - settled) < 0.0099 + sent * 1e-7;
  }
  if (Array.isArray(sent) && Array.isArray(settled))
    return isSameSet<unknown>([...new Set<unknown>(sent)], settled);
  if (typeof sent !== 'object' || typeof settled !== 'object') return sent === settled;
  const [asked, given] = [new Map(Object.entries(sent)), new Map(Object.entries(settled))];
  return [...asked.keys(), ...given.keys()].every(
    (place) => Math.abs(Number(asked.get(place) ?? 0) - Number(given.get(place) ?? 0)) < 1e-4,
  );
}

function textOf(value: Value): string {
  if (Array.isArray(value)) return value.join(', ');
  if (typeof value !== 'object') return String(value);
  const shares = Object.entries(value);
  return shares
    .map(([place, share]) => (share < 1 ? `${place} (${Math.round(share * 100)}%)` : place))
    .join(', ');
}

/** "over 50.5": a direction says little without its target. */
const directionOf = ({ condition, target }: Params): string => `${condition} ${target ?? ''}`.trim();

/** The first setting that was settled otherwise than it was sent. One that the reply leaves out stands as sent. */
export function compareSettings(sent: Sent, { params }: Play): Difference | undefined {
  if (sent.params.condition && params.condition && sent.params.condition !== params.condition) {
    return { field: 'condition', expected: directionOf(sent.params), settled: directionOf(params) };
  }
  // A second range is not left out of a request that has one, and it lowers the prize.
  if (
    sent.params.lower !== undefined &&
    sent.params.secondLower === undefined &&
    params.secondLower !== undefined
  )
    return { field: 'secondLower', settled: textOf(params.secondLower) };
  // These grow with each step.
  const choices = choicesOf(sent.game)?.term ?? 'stepCount';
  let field: keyof Params;
  for (field in sent.params) {
    const asked = sent.params[field];
    const settled = params[field];
    if (asked === settled || asked === undefined || settled === undefined || field === choices) continue;
    if (!isKept(field, asked, settled)) return { field, expected: textOf(asked), settled: textOf(settled) };
  }
  return undefined;
}

/** A stake may be cut to eight places or, if that costs it less than 1%, to the cent. */
function isSameStake(sent: string, settled: string): boolean {
  const apart = Math.abs(Number(sent) - Number(settled));
  if (apart < 1e-8 + Number(sent) * 1e-12) return true;
  return apart < 0.01 && apart < Number(sent) / 100 && decimalPlaces(settled) <= 2;
}

/** `raises` counts the steps that may each have added as much again. */
export function compareStake(
  sent: Sent,
  play: Play & { displayAmount?: string },
  raises = 0,
): Difference | undefined {
  const { amount, currency } = sent;
  if (currency !== undefined && play.currency !== undefined && currency !== play.currency) {
    return { field: 'currency', expected: currency, settled: play.currency };
  }
  const settled = play.displayAmount ?? play.amount;
  if (amount === undefined || settled === undefined || amount === settled) return undefined;
  const times = Number(settled) / Number(amount);
  if (times > 1 && times <= 1 + raises + 1e-9) return undefined;
  return isSameStake(amount, settled) ? undefined : { field: 'amount', expected: amount, settled, currency };
}

/**
 * The settings to judge a round by, once the reply has kept to them: those sent, so that a target of 50.5002 cannot
 * stand in for 50.5. Only a target that the site had to round, such as 49.505, is taken from the reply.
 */
export function settingsAsSent(sent: Sent, answered: Params): Params {
  const { target, lower, upper } = sent.params;
  if (target === answered.target && lower === answered.lower && upper === answered.upper) return answered;
  let params = answered;
  for (const line of LINES) {
    const asked = sent.params[line];
    if (asked === undefined || asked === params[line]) continue;
    const isWhole = Math.abs(asked * 100 - Math.round(asked * 100)) < 1e-6;
    if (isWhole || params[line] === undefined) params = { ...params, [line]: asked };
  }
  return params;
}
