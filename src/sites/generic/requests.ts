import { createLRU } from 'lru.min';
import type { SentBet, SentRotation } from '../adapter.ts';
import { addIfNew } from './add-if-new.ts';
import { find, names, numberIn, type Talk } from './message.ts';
import { STAKE } from './purpose.ts';
import { gameOf } from './rounds.ts';
import { seedFieldsOf } from './seed-fields.ts';
import { betIn } from './terms.ts';

const MAX_SHAPES = 200;

const shapeOf = ({ route, request }: Talk): string => `${route}\n${request.leaves.map(({ path }) => path)}`;

/** Tells a bet by its request alone, so that one which is refused or lost can be recorded. */
export class BetRequests {
  /** By the address and the keys of a request that was answered with a round: that round's game. */
  readonly #games = new Map<string, string>();
  readonly #answered = createLRU<string, true>({ max: 200 });

  /** A request that the page sent again under the same key, and that got the same reply, is one bet. */
  isRepeat({ request, reply }: Talk): boolean {
    const key = find(request, /^(idempotency key|request id|client bet id)$/, (value) => value);
    return key !== undefined && !addIfNew(this.#answered, JSON.stringify([request.leaves, reply.leaves]));
  }

  learn(talk: Talk, game: string): void {
    if (this.#games.size < MAX_SHAPES) this.#games.set(shapeOf(talk), game);
  }

  /** `soundsLikeBet`: its words alone would make it one. */
  betIn(talk: Talk, soundsLikeBet: boolean): SentBet | undefined {
    const { request } = talk;
    const known = this.#games.get(shapeOf(talk));
    const hasStake = find(request, STAKE, numberIn) !== undefined;
    // A page's server actions share one address, and a withdrawal has an amount too.
    const signs = talk.isPositional
      ? [known, hasStake && request.leaves.length > 1]
      : [known, hasStake, soundsLikeBet];
    if (signs.filter(Boolean).length < 2) return undefined;
    const sentClientSeed = seedFieldsOf(request, false).clientSeed.plain;
    return { ...betIn(known ?? gameOf(talk), request), sentClientSeed };
  }
}

/** Whether a request asks for a new server seed, and not only for another client seed. */
export const asksRotation = ({ acts, route }: Talk): boolean =>
  acts &&
  !/\bclient\b/.test(route) &&
  /\brotate\b|^(?=.*\b(seeds?|fair|fairness)\b).*\b(reset|regenerate|randomi[sz]e|new|change)\b/.test(route);

/** The same, or only for another client seed. */
export const asksSeeds = (talk: Talk): boolean =>
  asksRotation(talk) ||
  (talk.acts &&
    /\bseeds?\b/.test(talk.route) &&
    !/verif|check/.test(talk.route) &&
    names(talk.request, /^(new )?client seed$/));

export function rotationIn(talk: Talk): SentRotation | undefined {
  const { clientSeed } = seedFieldsOf(talk.request, false);
  return asksSeeds(talk) ? { rotates: true, sentClientSeed: clientSeed.new ?? clientSeed.plain } : undefined;
}
