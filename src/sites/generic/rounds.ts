import { storedValues } from '../../core/kept-values.ts';
import type { FactOf } from '../../core/observation.ts';
import type { Outcome, Sent } from '../../core/play.ts';
import type { ResultField } from '../../core/result-fields.ts';
import type { DealtFrom } from './bet-talk.ts';
import { BetIds, idIn, plainId, resumedId } from './ids.ts';
import { aboutBet, find, flagIn, type Message, names, numberIn, type Talk } from './message.ts';
import { CASH_OUT, MinesRound, mineCountIn, pickIn } from './mines.ts';
import { GAMES, STAKE } from './purpose.ts';
import { Settlements } from './settlement.ts';
import { betIn } from './terms.ts';
import { valuesOf } from './values.ts';

type Round = FactOf<'round'>;

/** The latest round of this page. */
interface InPlay {
  round: Round;
  siteId: string | undefined;
  /** The request that placed it, if that was seen, and what it asked for. */
  placed?: { request: Message; bet: Sent };
  mines?: MinesRound;
}

const ROLL = /^((dice|final) )?(roll|rolled)( (result|value|number))?$|^dice (result|value)$/;
const RESULT = /^(result|outcome|lucky number|(result|outcome) (value|number|multiplier))$/;

export function gameOf(talk: Talk): string {
  const named = GAMES.exec(talk.route.replace(/\bmine(sweeper)?\b/, 'mines'))?.[0];
  if (named) return named;
  if (mineCountIn(talk) !== undefined) return 'mines';
  return /\broll\b/.test(talk.route) || names(talk.reply, ROLL) ? 'dice' : 'unknown';
}

function outcomeOf(game: string, reply: Message): Outcome | undefined {
  const number = find(reply, ROLL, numberIn) ?? find(reply, RESULT, numberIn);
  if (number === undefined) return undefined;
  if (game === 'dice') return { roll: number };
  return game === 'limbo' ? { result: number } : undefined;
}

/** Whether the site says that a bet is not settled. A table, unlike a bet, is always active. */
function saysOpen(reply: Message): boolean {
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
  continues(talk: Talk): boolean {
    const { mines, round, siteId } = this.#last ?? {};
    if (!mines || !round?.open || !talk.acts || names(talk.request, STAKE)) return false;
    return (
      pickIn(talk.request) !== undefined || (siteId !== undefined && idIn(talk.request)?.text === siteId)
    );
  }

  /** `/reveal` may open a tile or give up the seed. It is a step if it names a tile or a round, or one is in play. */
  takesSteps(talk: Talk): boolean {
    const { mines, round } = this.#last ?? {};
    if (mines && round?.open) return true;
    if (names(talk.request, STAKE)) return false;
    const namesRound = pickIn(talk.request) !== undefined || idIn(talk.request) !== undefined;
    return (
      namesRound || ((round !== undefined || gameOf(talk) === 'mines') && !/\breveal\b/.test(talk.route))
    );
  }

  /** The pick or the cash-out that a request asks of the mines round in play. */
  stepIn(talk: Talk): Sent | undefined {
    return this.#last?.mines?.stepIn(talk);
  }

  start(talk: Talk, dealtFrom: DealtFrom): Round {
    const game = gameOf(talk);
    const siteId = idIn(talk.reply);
    const id = this.#ids.of(game, siteId, idIn(talk.request));
    const bet = talk.isCrossed ? undefined : betIn(game, talk.request);
    const inPlay: InPlay = {
      round: { kind: 'round', id, game, params: {}, ...dealtFrom },
      siteId: siteId?.text,
      placed: bet && { request: talk.request, bet },
      mines: game === 'mines' ? new MinesRound(Number(bet?.amount) > 0) : undefined,
    };
    return { ...this.#advance(inPlay, talk), sent: bet };
  }

  /** Undefined for a step of a round that was not seen to start and cannot be told. */
  step(talk: Talk, dealtFrom: DealtFrom): Round | undefined {
    const named = idIn(talk.request) ?? idIn(talk.reply);
    const last = this.#last;
    const isOther = named !== undefined && last?.siteId !== undefined && named.text !== last.siteId;
    // A round that has ended takes no more picks: these belong to one whose start was missed.
    const hasEnded =
      last?.mines && !last.round.open && (last.round.outcome?.mines || pickIn(talk.request) !== undefined);
    const inPlay = last && !isOther && !hasEnded ? continued(last, dealtFrom) : resumed(talk, dealtFrom);
    if (!inPlay || (hasEnded && !isOther && CASH_OUT.test(talk.route))) return undefined;
    const round = this.#advance(inPlay, talk);
    const isAssumed = inPlay.mines !== undefined && named?.text !== plainId(round.id);
    return { ...round, sent: inPlay.mines?.stepIn(talk), idAssumed: isAssumed || undefined };
  }

  #advance(inPlay: InPlay, talk: Talk): Round {
    const { round: known, placed, mines } = inPlay;
    const { game } = known;
    const state = mines?.add(talk) ?? {
      params: {},
      outcome: known.outcome ?? outcomeOf(game, talk.reply),
      open: (game === 'dice' || game === 'limbo') && saysOpen(talk.reply) ? (true as const) : undefined,
    };
    const { params, payout, ...stake } = this.#settlements.read(
      placed?.bet ?? { game, params: {} },
      { ...talk, request: placed?.request ?? talk.request },
      state.outcome?.roll ?? state.outcome?.result,
    );
    const round: Round = {
      ...known,
      ...state,
      ...stake,
      params: { ...params, ...state.params },
      payout: state.open ? undefined : (payout ?? known.payout),
      values: storedValues(game, { ...known.values, ...valuesOf(talk.reply, mines?.size) }, this.#fields()),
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

function resumed(talk: Talk, { hash }: DealtFrom): InPlay | undefined {
  const siteId = idIn(talk.request) ?? idIn(talk.reply);
  const named = gameOf(talk);
  const game = named === 'unknown' && names(talk.reply, /mine|bomb/) ? 'mines' : named;
  if (!siteId && game !== 'mines') return undefined;
  return {
    round: { kind: 'round', id: resumedId(siteId), game, params: {}, hash, continued: true },
    siteId: siteId?.text,
    mines: game === 'mines' ? new MinesRound(false) : undefined,
  };
}
