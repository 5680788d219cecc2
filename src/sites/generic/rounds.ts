import { storedValues } from '../../core/kept-values.ts';
import type { Outcome, Sent } from '../../core/play.ts';
import type { ResultField, Values } from '../../core/result-fields.ts';
import type { Round } from '../toolkit/facts.ts';
import { type FlatJson, findLeaf, flagIn, hasLeaf, numberIn } from '../toolkit/flat-json.ts';
import { type BoardSize, listIn } from './board.ts';
import { aboutBet, type ParsedExchange } from './exchange.ts';
import { BetIds, idIn, plainId, resumedId } from './ids.ts';
import { CASH_OUT, MinesRound, mineCountIn, pickIn } from './mines.ts';
import { GAMES, STAKE_FIELD } from './purpose.ts';
import type { DealtFrom } from './seeds-in-bets.ts';
import { Settlements } from './settlement.ts';
import { betIn } from './terms.ts';

/** The latest round of this page. */
interface InPlay {
  round: Round;
  siteId: string | undefined;
  /** The request that placed it, if that was seen, and what it asked for. */
  placed?: { request: FlatJson; bet: Sent };
  mines?: MinesRound;
}

const ROLL = /^((dice|final) )?(roll|rolled)( (result|value|number))?$|^dice (result|value)$/;
const RESULT = /^(result|outcome|lucky number|(result|outcome) (value|number|multiplier))$/;

export function gameOf(exchange: ParsedExchange): string {
  const named = GAMES.exec(exchange.route.replace(/\bmine(sweeper)?\b/, 'mines'))?.[0];
  if (named) return named;
  if (mineCountIn(exchange) !== undefined) return 'mines';
  return /\broll\b/.test(exchange.route) || hasLeaf(exchange.reply, ROLL) ? 'dice' : 'unknown';
}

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

/** Whether the site says that a bet is not settled. A table, unlike a bet, is always active. */
function saysOpen(reply: FlatJson): boolean {
  return aboutBet(reply).leaves.some(
    ({ name, context, value }) =>
      !context.endsWith('game') &&
      (/^(is )?active$/.test(name)
        ? flagIn(value)
        : /^(status|state)$/.test(name) && /^(active|pending|open|in.?progress)$/i.test(String(value))),
  );
}

/** Turns bets and their later steps into rounds. */
export class Rounds {
  readonly #fields: () => ResultField[] | undefined;
  readonly #ids = new BetIds();
  readonly #settlements = new Settlements();
  #last: InPlay | undefined;

  /** `fields` gives those that the site's method reads. */
  constructor(fields: () => ResultField[] | undefined) {
    this.#fields = fields;
  }

  /** Whether an exchange that names no stake belongs to the round in play. */
  continues(exchange: ParsedExchange): boolean {
    const { mines, round, siteId } = this.#last ?? {};
    if (!mines || !round?.open || !exchange.isWrite || hasLeaf(exchange.request, STAKE_FIELD)) return false;
    return (
      pickIn(exchange.request) !== undefined ||
      (siteId !== undefined && idIn(exchange.request)?.text === siteId)
    );
  }

  /** `/reveal` may open a tile or give up the seed. It is a step if it names a tile or a round, or one is in play. */
  takesSteps(exchange: ParsedExchange): boolean {
    const { mines, round } = this.#last ?? {};
    if (mines && round?.open) return true;
    if (hasLeaf(exchange.request, STAKE_FIELD)) return false;
    const namesRound = pickIn(exchange.request) !== undefined || idIn(exchange.request) !== undefined;
    return (
      namesRound ||
      ((round !== undefined || gameOf(exchange) === 'mines') && !/\breveal\b/.test(exchange.route))
    );
  }

  /** The pick or the cash-out that a request asks of the mines round in play. */
  stepIn(exchange: ParsedExchange): Sent | undefined {
    return this.#last?.mines?.stepIn(exchange);
  }

  start(exchange: ParsedExchange, dealtFrom: DealtFrom): Round {
    const game = gameOf(exchange);
    const siteId = idIn(exchange.reply);
    const id = this.#ids.of(game, siteId, idIn(exchange.request));
    const bet = exchange.isAmbiguous ? undefined : betIn(game, exchange.request);
    const inPlay: InPlay = {
      round: { kind: 'round', id, game, params: {}, ...dealtFrom },
      siteId: siteId?.text,
      placed: bet && { request: exchange.request, bet },
      mines: game === 'mines' ? new MinesRound(Number(bet?.amount) > 0) : undefined,
    };
    return { ...this.#advance(inPlay, exchange), sent: bet };
  }

  /** Undefined for a step of a round that was not seen to start and cannot be told. */
  step(exchange: ParsedExchange, dealtFrom: DealtFrom): Round | undefined {
    const named = idIn(exchange.request) ?? idIn(exchange.reply);
    const last = this.#last;
    const isOther = named !== undefined && last?.siteId !== undefined && named.text !== last.siteId;
    // A round that has ended takes no more picks: these belong to one whose start was missed.
    const hasEnded =
      last?.mines &&
      !last.round.open &&
      (last.round.outcome?.mines || pickIn(exchange.request) !== undefined);
    const inPlay = last && !isOther && !hasEnded ? continued(last, dealtFrom) : resumed(exchange, dealtFrom);
    if (!inPlay || (hasEnded && !isOther && CASH_OUT.test(exchange.route))) return undefined;
    const round = this.#advance(inPlay, exchange);
    const isAssumed = inPlay.mines !== undefined && named?.text !== plainId(round.id);
    return { ...round, sent: inPlay.mines?.stepIn(exchange), idAssumed: isAssumed || undefined };
  }

  #advance(inPlay: InPlay, exchange: ParsedExchange): Round {
    const { round: known, placed, mines } = inPlay;
    const { game } = known;
    const state = mines?.add(exchange) ?? {
      params: {},
      outcome: known.outcome ?? outcomeOf(game, exchange.reply),
      open: (game === 'dice' || game === 'limbo') && saysOpen(exchange.reply) ? (true as const) : undefined,
    };
    const { params, payout, ...stake } = this.#settlements.read(
      placed?.bet ?? { game, params: {} },
      { ...exchange, request: placed?.request ?? exchange.request },
      state.outcome?.roll ?? state.outcome?.result,
    );
    const round: Round = {
      ...known,
      ...state,
      ...stake,
      params: { ...params, ...state.params },
      payout: state.open ? undefined : (payout ?? known.payout),
      values: storedValues(
        game,
        { ...known.values, ...valuesOf(exchange.reply, mines?.size) },
        this.#fields(),
      ),
    };
    this.#last = { ...inPlay, round };
    return round;
  }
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
  const siteId = idIn(exchange.request) ?? idIn(exchange.reply);
  const named = gameOf(exchange);
  const game = named === 'unknown' && hasLeaf(exchange.reply, /mine|bomb/) ? 'mines' : named;
  if (!siteId && game !== 'mines') return undefined;
  return {
    round: { kind: 'round', id: resumedId(siteId), game, params: {}, hash, continued: true },
    siteId: siteId?.text,
    mines: game === 'mines' ? new MinesRound(false) : undefined,
  };
}
