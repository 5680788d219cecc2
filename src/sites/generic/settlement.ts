import { createLRU } from 'lru.min';
// What a reply says of a bet's terms and payout. Another figure than was sent makes a warning, so it is passed on
// only where no change of unit, name or rounding explains it.
import type { Params, Play, Sent } from '../../core/play.ts';
import { type FlatJson, findLeaf, hasLeaf, type Leaf, numberIn } from '../toolkit/flat-json.ts';
import { aboutBet, type ParsedExchange } from './exchange.ts';
import { asDecimal, fractionOf, STAKE_FIELD, UNIT, unitBetween } from './stakes.ts';
import { boundIn, CHANCE, conditionIn, currencyIn, TARGET, targetByChance } from './terms.ts';

const PAYOUT = new RegExp(
  `^((total )?payout|winnings|prize|(payout|win|won|prize) amount|amount won)${UNIT}$`,
);
const PROFIT = new RegExp(`^(net )?profit( amount)?${UNIT}$`);
/** No site shows one of these as another name for a second. */
const COIN = /^(btc|eth|ltc|doge|usdt|usdc|trx|xrp|sol|bnb|bch|ada|eos|shib|ton)$/;

const isText = (value: unknown) => (typeof value === 'string' && /[a-z]/i.test(value)) || undefined;

function targetOf(
  { params }: Sent,
  { request, reply }: ParsedExchange,
  result: number | undefined,
): number | undefined {
  const { target: sent, condition } = params;
  const isByChance = hasLeaf(request, CHANCE) && !hasLeaf(request, TARGET);
  const stated = isByChance
    ? targetByChance(findLeaf(reply, CHANCE, numberIn), condition)
    : (findLeaf(reply, TARGET, numberIn) ?? reply.leaves.map(boundIn).find(Boolean)?.target);
  // Some sites call the roll the target.
  if (sent === undefined || stated === undefined || stated === result) return sent;
  // 50.5 may come back as 50.49, a step of the roll away, or in hundredths as 5050.
  return Math.abs(stated - sent) < 0.0101 || unitBetween(sent, stated) ? sent : stated;
}

function conditionOf({ params }: Sent, { request, reply }: ParsedExchange): Params['condition'] {
  // In a reply, `isOver` may say that the game is, unless the request had it too.
  const stated = reply.leaves
    .filter(
      ({ name, value }) => typeof value === 'string' || request.leaves.some((sent) => sent.name === name),
    )
    .map(conditionIn);
  return params.condition && (stated.find(Boolean) ?? params.condition);
}

/** In the reply's unit. `payout` is a multiplier where the request has one too, or beside a loss. */
function payoutOf(game: string, stake: number, { request, reply }: ParsedExchange): number | undefined {
  const stated = hasLeaf(request, /^payout$/) ? undefined : findLeaf(reply, PAYOUT, numberIn);
  const profit = findLeaf(reply, PROFIT, numberIn);
  const isAllOrNothing = /^(dice|limbo|mines)$/.test(game);
  if ((profit ?? stated ?? 0) < 0 && isAllOrNothing) return 0;
  // A profit of 0 is a loss at some sites, and a win that was rounded away at others.
  return stated ?? (profit && isAllOrNothing ? stake + profit : undefined);
}

/** Beside a stake in `betRaw`, `payoutRaw` is the payout. A plain `payout` may be in coins, unless the stake is restated. */
function inStakesUnit(request: FlatJson, reply: FlatJson): FlatJson {
  const fraction = fractionOf(request.leaves.find(({ name }) => STAKE_FIELD.test(name))?.name ?? '');
  const isAlike = ({ name }: Leaf) => fractionOf(name) === fraction;
  const isAmount = ({ name }: Leaf) => [STAKE_FIELD, PAYOUT, PROFIT].some((field) => field.test(name));
  const amounts = reply.leaves.filter(isAmount);
  const isRestated = !amounts.some(isAlike) && amounts.some(({ name }) => STAKE_FIELD.test(name));
  const isKept = (leaf: Leaf) => isRestated || !isAmount(leaf) || isAlike(leaf) || leaf.value === 0;
  return { ...reply, leaves: reply.leaves.filter(isKept) };
}

/** Reads replies against their requests, and learns from each how the site restates a stake and a currency. */
export class Settlements {
  /** By route: what one unit of the request's stake is in the reply. */
  readonly #units = new Map<string, number>();
  /** The currencies that a reply has called by the request's name. */
  readonly #echoed = createLRU<string, true>({ max: 100 });

  /** `request` is the one that placed the bet, and `result` is a roll or a limbo's multiplier. */
  read(
    sent: Sent,
    whole: ParsedExchange,
    result?: number,
  ): Pick<Play, 'params' | 'amount' | 'currency' | 'payout'> {
    const exchange = { ...whole, reply: inStakesUnit(whole.request, aboutBet(whole.reply)) };
    const route = exchange.route.replace(/\S*\d\S*/g, '');
    const amount = this.#amountOf(sent, exchange.reply, route);
    const unit = this.#units.get(route) ?? 1;
    const payout = payoutOf(sent.game, Number(amount) * unit, exchange);
    return {
      params: { target: targetOf(sent, exchange, result), condition: conditionOf(sent, exchange) },
      amount,
      currency: this.#currencyOf(sent, exchange.reply),
      payout: payout === undefined ? undefined : asDecimal(payout / unit),
    };
  }

  #amountOf({ amount }: Sent, reply: FlatJson, route: string): string | undefined {
    const sent = Number(amount);
    // A bare `amount` may be what was won, unless that stands beside it.
    const isPaidApart = hasLeaf(reply, PAYOUT) || hasLeaf(reply, PROFIT);
    const leaves = reply.leaves.filter(({ name }) => isPaidApart || !name.startsWith('amount'));
    const stated = findLeaf({ ...reply, leaves }, STAKE_FIELD, numberIn);
    if (!(sent > 0) || stated === undefined || stated < 0) return amount;
    const seen = unitBetween(sent, stated);
    if (seen === 1 || (seen && !this.#units.has(route))) this.#units.set(route, seen);
    const unit = this.#units.get(route);
    // Until the unit is known, a stake that is far off may be in another currency.
    if (!unit) return stated < sent && stated >= sent / 20 ? asDecimal(stated) : amount;
    return seen === unit ? amount : asDecimal(stated / unit);
  }

  #currencyOf({ game, currency: sent }: Sent, reply: FlatJson): string | undefined {
    const stated = currencyIn(game, reply);
    if (sent === undefined) return undefined;
    // Text that is no short word is not kept, but it is not the one that this site has been echoing.
    if (stated === undefined)
      return this.#echoed.has(sent) && findLeaf(reply, /^currency$/, isText) ? 'other' : sent;
    if (stated === sent) this.#echoed.set(sent, true);
    return this.#echoed.has(sent) || (COIN.test(sent) && COIN.test(stated)) ? stated : sent;
  }
}
