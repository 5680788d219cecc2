import { createLRU } from 'lru.min';
import type { SentBet, SentRotation } from '../adapter.ts';
import { findLeaf, hasLeaf } from '../toolkit/flat-json.ts';
import { addIfNew } from './add-if-new.ts';
import type { ParsedExchange } from './exchange.ts';
import { gameOf } from './game-names.ts';
import { hasStake } from './purpose.ts';
import { seedFieldsOf } from './seed-fields.ts';
import { betIn } from './terms.ts';

const MAX_SHAPES = 200;

const shapeOf = ({ route, request }: ParsedExchange): string =>
  `${route}\n${request.leaves.map(({ path }) => path)}`;

/** Tells a bet by its request alone, so that one which is refused or lost can be recorded. */
export class BetRequests {
  /** By the address and the keys of a request that was answered with a round: that round's game. */
  readonly #games = new Map<string, string>();
  readonly #answered = createLRU<string, true>({ max: 200 });

  /** A request that the page sent again under the same key, and that got the same reply, is one bet. */
  isRepeat({ request, reply }: ParsedExchange): boolean {
    const key = findLeaf(request, /^(idempotency key|request id|client bet id)$/, (value) => value);
    return key !== undefined && !addIfNew(this.#answered, JSON.stringify([request.leaves, reply.leaves]));
  }

  learn(exchange: ParsedExchange, game: string): void {
    if (this.#games.size < MAX_SHAPES) this.#games.set(shapeOf(exchange), game);
  }

  /** `soundsLikeBet`: its words alone would make it one. */
  betIn(exchange: ParsedExchange, soundsLikeBet: boolean): SentBet | undefined {
    const { request } = exchange;
    const known = this.#games.get(shapeOf(exchange));
    // A page's server actions share one address, and a withdrawal has an amount too.
    const signs = exchange.isPositional
      ? [known, hasStake(exchange) && request.leaves.length > 1]
      : [known, hasStake(exchange), soundsLikeBet];
    if (signs.filter(Boolean).length < 2) return undefined;
    const sentClientSeed = seedFieldsOf(request, false).clientSeed.plain;
    return { ...betIn(known ?? gameOf(exchange), request), sentClientSeed };
  }
}

/** Whether a request asks for a new server seed, and not only for another client seed. */
export const asksRotation = ({ isWrite, route }: ParsedExchange): boolean =>
  isWrite &&
  !/\bclient\b/.test(route) &&
  /\brotate\b|^(?=.*\b(seeds?|fair|fairness)\b).*\b(reset|regenerate|randomi[sz]e|new|change)\b/.test(route);

/** The same, or only for another client seed. */
export const asksSeeds = (exchange: ParsedExchange): boolean =>
  asksRotation(exchange) ||
  (exchange.isWrite &&
    /\bseeds?\b/.test(exchange.route) &&
    !/verif|check/.test(exchange.route) &&
    hasLeaf(exchange.request, /^(new )?client seed$/));

export function rotationIn(exchange: ParsedExchange): SentRotation | undefined {
  const { clientSeed } = seedFieldsOf(exchange.request, false);
  return asksSeeds(exchange)
    ? { rotates: true, sentClientSeed: clientSeed.new ?? clientSeed.plain }
    : undefined;
}
