// `gameId: 7` may name this bet, or the table that every bet is made at. Two bets with one id would be merged, so
// a round takes the site's id only when that is surely its own. Otherwise it gets `~7~` and something random.

import { createLRU } from 'lru.min';
import type { FlatJson } from '../toolkit/flat-json.ts';
import { addIfNew } from './add-if-new.ts';
import { aboutBet, type ParsedExchange } from './exchange.ts';
import { STAKE_FIELD } from './stakes.ts';

export interface SiteId {
  text: string;
  /** It is called the id of a bet, and not of a game or a round. */
  namesBet: boolean;
}

/** How many different ids in a row show that a game's ids are those of its bets. */
const PROOF = 3;
const RESUMED = '~resumed';

const isId = (value: unknown) => /^(?=.*\d)[\w-]{1,64}$/.test(String(value));

/** `data.id` is the bet's if the bet's stake or payout stands beside it. A short `id` at the top may number the message. */
function bareIdIn(reply: FlatJson): SiteId | undefined {
  const { leaves } = aboutBet(reply);
  const id = leaves.findLast(
    ({ name, context, value }) => name === 'id' && isId(value) && (context || String(value).length >= 8),
  );
  const namesBet = leaves.some(
    ({ name, context }) => context === id?.context && (STAKE_FIELD.test(name) || /^payout\b/.test(name)),
  );
  return id && { text: String(id.value), namesBet };
}

/** The id in a reply, unless it only repeats the request's own, as that of a JSON-RPC call does. */
export function repliedId({ request, reply }: ParsedExchange): SiteId | undefined {
  const bare = bareIdIn(reply);
  return (
    idIn(reply) ??
    (request.leaves.some(({ path, value }) => path === 'id' && String(value) === bare?.text)
      ? undefined
      : bare)
  );
}

/** The id that is called a bet's, a round's or a game's. */
export function idIn({ leaves }: FlatJson): SiteId | undefined {
  const ids = leaves.flatMap(({ name, context, value }) => {
    const of = /^(bet|roll|round|game|play|hand) (?:id|uuid)$/.exec(
      name === 'id' ? `${context.split(' ').at(-1)} id` : name,
    );
    return of && isId(value) ? { text: String(value), namesBet: of[1] === 'bet' || of[1] === 'roll' } : [];
  });
  return ids.find(({ namesBet }) => namesBet) ?? ids[0];
}

/** A leading tilde marks an id that is not the site's. */
const standIn = (siteId = '') =>
  `~${siteId}~${crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36)}`;

/** The id for the steps of a round that began before this page did. The background joins them to their start. */
export const resumedId = (id: SiteId | undefined): string =>
  (id?.namesBet ? id.text : standIn(id?.text)) + RESUMED;

/** The id for a bet that may instead be the end of a round that began before this page did. */
export const maybeResumed = (id: string): string => id + RESUMED;

/** An id without the mark of a resumed round. */
export const plainId = (id: string): string => (id.endsWith(RESUMED) ? id.slice(0, -RESUMED.length) : id);

/** What the site called the round with this id. It is empty if the site named none. */
export const siteIdOf = (id: string): string | undefined => id.replace(/^~/, '').split('~')[0];

/** Under any name: a round may have one id from its start, and get another beside it once it is settled. */
export const namesId = ({ request, reply }: ParsedExchange, id: string | undefined): boolean =>
  [...request.leaves, ...reply.leaves].some(
    ({ name, value }) => /\b(uu)?id$/.test(name) && String(value) === id,
  );

export class BetIds {
  readonly #seen = createLRU<string, true>({ max: 1000 });
  /** By game: how many new ids have come in a row. */
  readonly #runs = new Map<string, number>();

  /** `sent`: the id in the request, which was there before the bet. A bet's id that comes again is for the audit. */
  of(game: string, id: SiteId | undefined, sent: SiteId | undefined): string {
    if (!id || id.text === sent?.text) return standIn(id?.text);
    if (id.namesBet) return id.text;
    const run = addIfNew(this.#seen, id.text) ? (this.#runs.get(game) ?? 0) + 1 : Number.NEGATIVE_INFINITY;
    this.#runs.set(game, run);
    return run >= PROOF ? id.text : standIn(id.text);
  }
}
