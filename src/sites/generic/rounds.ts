import { storedValues } from '../../core/kept-values.ts';
import type { Outcome, Sent } from '../../core/play.ts';
import type { ResultField, Values } from '../../core/result-fields.ts';
import type { Round } from '../toolkit/facts.ts';
import { type FlatJson, findLeaf, hasLeaf, numberIn } from '../toolkit/flat-json.ts';
import { type BoardSize, listIn } from './board.ts';
import type { ParsedExchange } from './exchange.ts';
import { gameNamedIn, gameOf, hasSteps, ROLL } from './game-names.ts';
import { gameValuesOf } from './game-values.ts';
import { BetIds, idIn, maybeResumed, namesId, plainId, repliedId, resumedId } from './ids.ts';
import { CASH_OUT, MinesRound, pickIn } from './mines.ts';
import { isOpenAfter, saysOpen } from './progress.ts';
import { hasStake, POLL_ROUTE, type Purpose, SEED_ROUTE, START_ROUTE } from './purpose.ts';
import { quoteOf } from './quotes.ts';
import type { DealtFrom } from './seeds-in-bets.ts';
import { Settlements } from './settlement.ts';
import { Fractions, STAKE_FIELD } from './stakes.ts';
import { betIn } from './terms.ts';

/** The latest round of this page. */
interface InPlay {
  round: Round;
  siteId: string | undefined;
  /** The request that placed it, if that was seen, and what it asked for, if that is sure. */
  placed?: { route: string; request: FlatJson; bet: Sent | undefined };
  mines?: MinesRound;
}

const RAISE = /\b(double|split|insur\w+)\b/;
const RESULT = /^(result|outcome|lucky number|(result|outcome) (value|number|multiplier))$/;

function outcomeOf(game: string, reply: FlatJson): Outcome | undefined {
  const number = findLeaf(reply, ROLL, numberIn) ?? findLeaf(reply, RESULT, numberIn);
  if (number === undefined) return undefined;
  if (game === 'dice') return { roll: number };
  return game === 'limbo' ? { result: number } : undefined;
}

/** Every number and list of a reply. Few of them are stored. */
function valuesOf({ leaves }: FlatJson, size?: BoardSize): Values {
  return Object.fromEntries(
    leaves.flatMap(({ path, value }) => {
      const read = numberIn(value) ?? listIn(value, size)?.numbers;
      return read === undefined ? [] : [[path, read]];
    }),
  );
}

/** Turns bets and their later steps into rounds. */
export class Rounds {
  readonly #fields: () => ResultField[] | undefined;
  readonly #ids = new BetIds();
  readonly #settlements = new Settlements();
  readonly #fractions = new Fractions();
  #last: InPlay | undefined;

  /** `fields` gives those that the site's method reads. */
  constructor(fields: () => ResultField[] | undefined) {
    this.#fields = fields;
  }

  /** Whether an exchange belongs to the latest round, though its own words may make it a bet or nothing at all. */
  continues(exchange: ParsedExchange, purpose: Purpose): boolean {
    const { route, request, reply, isWrite } = exchange;
    if (!this.#last) return false;
    const { round, siteId, placed } = this.#last;
    const game = gameNamedIn(route);
    if ((game ?? round.game) !== round.game || SEED_ROUTE.test(route)) return false;
    const isNamed = namesId(exchange, siteId);
    // A crash that the player sits out ends in an answer to the page's polling, or in an event.
    if (!isWrite || POLL_ROUTE.test(route))
      return (
        round.open === true && isNamed && (saysOpen(reply) === false || /\b(crashed|busted)$/.test(route))
      );
    const isLikeBet = route === placed?.route || START_ROUTE.test(route);
    if (hasStake(exchange)) return round.open === true && (isNamed || RAISE.test(route)) && !isLikeBet;
    if (round.open && pickIn(request) !== undefined) return true;
    if (isLikeBet && !(round.open && isNamed)) return false;
    // After `start` with a stake, `flip` without one is no second bet.
    if (!round.open) return isNamed && placed?.bet?.amount !== undefined;
    return isNamed || game !== undefined || purpose === 'bet' || route.includes(round.game);
  }

  /** `/reveal` may open a tile or give up the seed. It is a step if it names a tile or a round, or one is in play. */
  takesSteps(exchange: ParsedExchange): boolean {
    const { mines, round } = this.#last ?? {};
    if (mines && round?.open) return true;
    if (hasLeaf(exchange.request, STAKE_FIELD)) return false;
    const namesRound = pickIn(exchange.request) !== undefined || idIn(exchange.request) !== undefined;
    return (
      namesRound ||
      ((round !== undefined || hasSteps(gameOf(exchange))) && !/\breveal\b/.test(exchange.route))
    );
  }

  /** The pick or the cash-out that a request asks of the mines round in play. */
  stepIn(exchange: ParsedExchange): Sent | undefined {
    return this.#last?.mines?.stepIn(exchange);
  }

  start(whole: ParsedExchange, dealtFrom: DealtFrom): Round {
    const exchange = this.#inCoins(whole);
    const { route, request } = exchange;
    const game = gameOf(exchange);
    const sentId = idIn(request);
    const isMaybeStep = sentId !== undefined && !hasStake(exchange) && this.#last === undefined;
    const siteId = isMaybeStep ? sentId : repliedId(exchange);
    const id = this.#ids.of(game, siteId, sentId);
    const bet = exchange.isAmbiguous ? undefined : betIn(game, request);
    const inPlay: InPlay = {
      round: { kind: 'round', id: isMaybeStep ? maybeResumed(id) : id, game, params: {}, ...dealtFrom },
      siteId: siteId?.text,
      placed: { route, request, bet },
      mines: game === 'mines' ? new MinesRound(Number(bet?.amount) > 0) : undefined,
    };
    return { ...this.#advance(inPlay, exchange), sent: bet };
  }

  /** Undefined for a step of a round that was not seen to start and cannot be told. */
  step(whole: ParsedExchange, dealtFrom: DealtFrom): Round | undefined {
    const exchange = this.#inCoins(whole);
    const last = this.#last;
    const isOther = last !== undefined && isOfOtherRound(exchange, last);
    // A round that has ended takes no more picks: these belong to one whose start was missed.
    const hasEnded =
      last?.mines &&
      !last.round.open &&
      (last.round.outcome?.mines || pickIn(exchange.request) !== undefined);
    const inPlay = last && !isOther && !hasEnded ? continued(last, dealtFrom) : resumed(exchange, dealtFrom);
    if (!inPlay || (hasEnded && !isOther && CASH_OUT.test(exchange.route))) return undefined;
    const round = this.#advance(inPlay, exchange);
    const isAssumed = inPlay.mines !== undefined && !namesId(exchange, plainId(round.id));
    return { ...round, sent: inPlay.mines?.stepIn(exchange), idAssumed: isAssumed || undefined };
  }

  #inCoins(exchange: ParsedExchange): ParsedExchange {
    const fractions = this.#fractions;
    fractions.learn(exchange.reply);
    return {
      ...exchange,
      request: fractions.inCoins(exchange.request),
      reply: fractions.inCoins(exchange.reply),
    };
  }

  #advance(inPlay: InPlay, exchange: ParsedExchange): Round {
    const { round: known, placed, mines } = inPlay;
    const { game } = known;
    const state = mines?.add(exchange) ?? {
      params: {},
      outcome: known.outcome ?? outcomeOf(game, exchange.reply),
      open: isOpenAfter(exchange, game, known.continued === true) || undefined,
    };
    const { params, payout, ...stake } = this.#settlements.read(
      placed?.bet ?? { game, params: {} },
      { ...exchange, request: placed?.bet ? placed.request : exchange.request },
      state.outcome?.roll ?? state.outcome?.result,
    );
    const named = gameValuesOf(game, exchange, known.continued && (known.values ?? {}));
    const round: Round = {
      ...known,
      ...state,
      ...stake,
      params: { ...params, ...state.params },
      payout: state.open ? undefined : (payout ?? known.payout),
      values: storedValues(
        game,
        {
          ...known.values,
          ...valuesOf(exchange.reply, mines?.size),
          ...named,
        },
        this.#fields(),
      ),
    };
    round.quote = quoteOf(round, exchange, named);
    this.#last = { ...inPlay, round };
    return round;
  }
}

function isOfOtherRound(exchange: ParsedExchange, { round, siteId }: InPlay): boolean {
  if ((gameNamedIn(exchange.route) ?? round.game) !== round.game && round.game !== 'unknown') return true;
  const named = idIn(exchange.request) ?? idIn(exchange.reply);
  return named !== undefined && siteId !== undefined && !namesId(exchange, siteId);
}

function continued(inPlay: InPlay, dealtFrom: DealtFrom): InPlay {
  const { round } = inPlay;
  const seeds = {
    nonce: round.nonce ?? dealtFrom.nonce,
    hash: round.hash ?? dealtFrom.hash,
    // The client seed may have been changed since the round began.
    clientSeed: round.clientSeed ?? (dealtFrom.sentClientSeed ? undefined : dealtFrom.clientSeed),
  };
  return { ...inPlay, round: { ...round, ...seeds, continued: true } };
}

function resumed(exchange: ParsedExchange, { hash }: DealtFrom): InPlay | undefined {
  const siteId = idIn(exchange.request) ?? repliedId(exchange);
  const named = gameOf(exchange);
  const game = named === 'unknown' && hasLeaf(exchange.reply, /mine|bomb/) ? 'mines' : named;
  if (!siteId && !hasSteps(game)) return undefined;
  return {
    round: { kind: 'round', id: resumedId(siteId), game, params: {}, hash, continued: true },
    siteId: siteId?.text,
    mines: game === 'mines' ? new MinesRound(false) : undefined,
  };
}
