import { numberOf, product } from '../../money.ts';
import type { Observation } from '../../observation.ts';
import type { Params } from '../../play.ts';
import { type Bet, isRow, type Sighting } from './record.ts';

type Round = Sighting['item'];

/** A site may cut a multiplier to two places. */
const ROUNDING = 0.01;

/** How a bet left its round, as the site tells it. */
export interface Exit {
  /** `target` is the automatic cash-out, and `cashOut` one by hand. */
  params: Pick<Params, 'target' | 'cashOut'>;
  /** Where it was cashed out, if that was before its target and by no request from this browser. */
  settledAt?: number;
  /** The site does not call that automatic, so another device may have asked, or a limit applied. */
  isUnasked?: boolean;
}

function impliedBy({ multiplier, amount, payout }: Round, stake = amount): number | undefined {
  const implied = numberOf(multiplier) || Number((numberOf(payout) / numberOf(stake)).toPrecision(12));
  return implied >= 1 && Number.isFinite(implied) ? implied : undefined;
}

export function exitOf(bet: Bet): Exit {
  const items = bet.sightings.map(({ item }) => item);
  const first = <T>(read: (item: Round) => T | undefined): T | undefined =>
    items.map(read).find((value) => value !== undefined);
  const target = first(({ params }) => params.target) ?? bet.placed?.item.sent?.params.target;
  const stated = first(({ cashOut }) => cashOut);
  if (isRow(bet)) return { params: { target, cashOut: first(({ params }) => params.cashOut) } };
  // Without the site's word on where it left, a low payout is a short one, unless the player may have chosen it.
  const stake = first(({ amount }) => amount);
  const mayBeByHand = bet.askedToCashOut || !bet.placed || target === undefined;
  const at =
    stated?.at ??
    (mayBeByHand ? first((item) => (item.open ? undefined : impliedBy(item, stake))) : undefined);
  if (at === undefined || at < 1 || at > (target ?? Number.POSITIVE_INFINITY) - ROUNDING + 1e-9)
    return { params: { target } };
  const isAutomatic = stated?.by === 'auto';
  if (target === undefined || bet.askedToCashOut || (mayBeByHand && !isAutomatic))
    return { params: { target, cashOut: at } };
  return { params: { target }, settledAt: at, isUnasked: !isAutomatic };
}

/** What the round adds to a bet. `result` is the one to pay it by, if the round is known to have ended. */
export interface Ending {
  exit: Exit;
  result?: number;
  dealtFrom: Pick<Params, 'salt' | 'beacon' | 'drandRound'>;
  /** What follows from the site's word, where it states no payout. */
  impliedPayout?: string;
}

/**
 * A site need not tell of a loss: a bet is lost if nothing took it out of a round that ended below its target. One that
 * `statesNoPayouts` at all only announces a cash-out, and its page credits the stake times that.
 */
export function impliedPayout(
  bet: Bet,
  { exit, result }: Ending,
  statesNoPayouts: boolean,
): string | undefined {
  const items = bet.sightings.map(({ item }) => item);
  if (items.some(({ payout, open }) => payout !== undefined && !open)) return undefined;
  const at = items.find(({ cashOut }) => cashOut)?.cashOut?.at;
  const stake = items.find(({ amount }) => amount !== undefined)?.amount;
  if (at !== undefined) return statesNoPayouts && stake !== undefined ? product(stake, at) : undefined;
  const { target = Number.POSITIVE_INFINITY, cashOut } = exit.params;
  return !bet.askedToCashOut && cashOut === undefined && result !== undefined && result < target
    ? '0'
    : undefined;
}

/** An export may hide the amounts, and a payout is then not missed. */
export function isPayoutUnseen(bet: Bet, ending: Ending): boolean {
  const items = bet.sightings.map(({ item }) => item);
  const isHidden = items.every(({ amount }) => amount === undefined);
  const settles = ({ open, payout }: Round): boolean => !open && (isHidden || payout !== undefined);
  return ending.impliedPayout === undefined && !items.some(settles);
}

/** By position: the observations of a bet as they would be had the site told of its round with it. */
export function completed(bet: Bet, ending: Ending): [number, Observation][] {
  const { exit, result, dealtFrom } = ending;
  const own = bet.sightings.filter(({ item }) => item.source !== 'imported');
  const last = own.every(({ item }) => item.open) && result !== undefined ? own.at(-1) : undefined;
  const stake = bet.sightings.find(({ item }) => item.amount !== undefined)?.item.amount;
  return bet.sightings.map((sighting) => {
    const { item, position } = sighting;
    const isEnd = !item.open || sighting === last;
    // A site may carry out a cash-out by hand by moving the target there.
    const isMoved = Math.abs((item.params.target ?? 0) - (exit.params.cashOut ?? Number.NaN)) < ROUNDING;
    const told = isMoved ? undefined : item.params.target;
    const target = (isEnd ? exit.settledAt : undefined) ?? told ?? exit.params.target;
    const params = { ...item.params, ...dealtFrom, ...exit.params, target };
    if (!isEnd) return [position, { ...item, params }];
    const payout = ending.impliedPayout ?? (item.open ? undefined : item.payout);
    const outcome = result === undefined ? undefined : { result };
    const multiplier = item.open ? undefined : item.multiplier;
    return [
      position,
      { ...item, params, outcome, amount: item.amount ?? stake, payout, multiplier, open: undefined },
    ];
  });
}
