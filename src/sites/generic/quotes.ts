// What a bet's exchanges say of its price: the settings that choose its table, where it landed, and its multiplier.
import { wordsOf } from '../../core/key-words.ts';
import type { Quote } from '../../core/offer.ts';
import type { Round } from '../toolkit/facts.ts';
import { decimalIn, type FlatJson, findLeaf, wholeIn } from '../toolkit/flat-json.ts';
import { aboutBet, type ParsedExchange } from './exchange.ts';
import { percentIn } from './stated-offers.ts';
import { each } from './turn.ts';

const RISK = /^(risk|difficulty)( (level|mode))?$/;
const ROWS = /^((num|number of|total) )?(rows|lines|pins)( count)?$|^row count$/;
const SEGMENTS = /^((num|number of|total) )?(segments|sectors)( count)?$|^segment count$/;
const PICKS = /^(picks|numbers|tiles|selections?|(selected|picked|chosen)( (numbers|tiles))?)$/;
const MULTIPLIER = /^((payout|win|current) )?(multiplier|multi|mult)$/;
const [KENO_NUMBERS, KENO_DRAWN] = [40, 10];

const wordIn = (value: unknown) =>
  (/^[\w -]{1,20}$/.test(String(value)) && wordsOf(String(value))) || undefined;
const kenoNumbers = (value: unknown) =>
  each(value, (entry) => (Number(entry) <= KENO_NUMBERS ? wholeIn(entry) : undefined));

/** `named` holds what `gameValuesOf` found. */
function tableTerms(game: string, bodies: FlatJson, named: Round['values'] = {}): Quote {
  const risk = findLeaf(bodies, RISK, wordIn);
  const { $result, $path } = named;
  if (game === 'wheel') return { params: { risk, segments: findLeaf(bodies, SEGMENTS, wholeIn) } };
  if (game === 'plinko') {
    const path = Array.isArray($path) ? $path : undefined;
    // A slot may be counted from 1, so only a path tells it.
    const outcome = path && { slot: path.filter(Boolean).length };
    return { params: { risk, rows: findLeaf(bodies, ROWS, wholeIn) ?? path?.length }, outcome };
  }
  const [picks, drawn] = [findLeaf(bodies, PICKS, kenoNumbers), kenoNumbers($result)];
  // Another board has other chances.
  return game === 'keno' && picks && drawn?.length === KENO_DRAWN
    ? { params: { risk, picks }, outcome: { drawn } }
    : {};
}

/**
 * The payout is then the price, whatever multiplier stands beside it. One that lacks just the stake is the profit, and
 * one that is far off is in another unit.
 */
function isPaidLess({ amount, payout }: Round, multiplier: number): boolean {
  const share = Number(payout) / Number(amount);
  const rounding = 0.011 / Math.min(1, Number(amount));
  const short = multiplier - share;
  return short > rounding && short < multiplier / 2 && Math.abs(short - 1) > rounding;
}

/** `round` has all that this exchange has added to it, but for its quote. */
export function quoteOf(round: Round, exchange: ParsedExchange, named: Round['values']): Quote | undefined {
  const { game, params, quote: earlier, outcome } = round;
  const reply = aboutBet(exchange.reply);
  const sent = exchange.isAmbiguous ? [] : exchange.request.leaves;
  const isPriced = game === 'dice' ? params.target !== undefined : /^(mines|plinko|keno|wheel)$/.test(game);
  const stated = isPriced ? findLeaf(reply, MULTIPLIER, decimalIn) : undefined;
  const steps = earlier?.steps ?? [];
  const isStep = stated !== undefined && round.open && outcome?.safe?.length === steps.length + 1;
  const quote: Quote = {
    ...(earlier ?? tableTerms(game, { ...reply, leaves: [...sent, ...reply.leaves] }, named)),
    percent: reply.leaves.map(percentIn).find(Boolean) ?? earlier?.percent,
    multiplier: round.open || isPaidLess(round, Number(stated)) ? undefined : stated,
    steps: isStep ? [...steps, stated] : earlier?.steps,
  };
  return Object.values(quote).some(Boolean) ? quote : undefined;
}
