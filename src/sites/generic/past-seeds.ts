import { createLRU } from 'lru.min';
import type { Fact } from '../../core/observation.ts';
import { commitmentsOf, cutHash } from '../../core/schemes/commitment.ts';
import { type FlatJson, findLeaf, flagIn, flatten, hasLeaf } from '../toolkit/flat-json.ts';
import { isObject } from '../toolkit/json.ts';
import { hashIn, isSeedLike } from '../toolkit/seed-text.ts';
import { addIfNew } from './add-if-new.ts';
import { commitsWithOthers, isStandIn } from './commitment.ts';
import type { ParsedExchange } from './exchange.ts';
import type { PairInUse } from './pair-in-use.ts';
import { seedFieldsOf } from './seed-fields.ts';

const MAX_ENTRIES = 50;
const PAST_ROUTE = /\b(revealed|previous|past|old|retired)\b/;

export const isUnhashing = ({ route }: ParsedExchange): boolean => /unhash/.test(route);

/** The hash whose seed a request asks for, as `/unhash/HASH`, `/reveal` with a hash and `GET /seeds?hash=` do. */
export function askedHash(exchange: ParsedExchange): string | undefined {
  const { route, request, isWrite } = exchange;
  if (!/unhash|\b(reveal|look ?up)\b/.test(route) && (isWrite || !/seed|fair/.test(route))) return undefined;
  const { hash, serverSeed } = seedFieldsOf(request, true);
  const named = route.split(' ').map(hashIn).findLast(Boolean) ?? hash.plain;
  // Such a page may call the hash a server seed. Anywhere else that is sent only to a calculator.
  if (isUnhashing(exchange)) return named ?? request.texts.map(hashIn).find(Boolean);
  return serverSeed.plain === undefined ? named : undefined;
}

/** The answer to such a request need not say whose seed it is. */
const bareSeedIn = (reply: FlatJson): string | undefined =>
  findLeaf(reply, /^((unhashed|revealed|plain)( seed)?|seed)$/, (value) =>
    typeof value === 'string' && isSeedLike(value) ? value : undefined,
  );

function entriesOf({ route, request, reply, isWrite }: ParsedExchange): FlatJson[] {
  const isOneBet =
    !isWrite && /\b(verify|details?|bets?|rolls?)\b/.test(route) && !hasLeaf(request, /seed|amount|bet$/);
  if (isOneBet && hasLeaf(reply, /^server seed$/)) return [reply];
  if (!/seed|fair|history|bets/.test(route)) return [];
  const entries: unknown[] = reply.leaves.flatMap(({ value }) => (Array.isArray(value) ? value : []));
  return entries.slice(0, MAX_ENTRIES).flatMap((entry) => (isObject(entry) ? flatten(entry) : []));
}

/** A history may have the pair in use too, with anything in the place of its seed. A fresh page does not know that pair. */
function isPast(hash: string, entry: FlatJson, { route }: ParsedExchange, pair: PairInUse): boolean {
  if (pair.hash) return hash !== pair.hash && cutHash(hash) !== pair.hash;
  return (
    PAST_ROUTE.test(route) ||
    hasLeaf(entry, /^(revealed|rotated|retired) at$/) ||
    findLeaf(entry, /^(is )?(seed )?revealed$/, flagIn) === true
  );
}

/** Reads the seeds that a site gives for earlier hashes: in a history, in a bet's details or on request. */
export class PastSeeds {
  readonly #seen = createLRU<string, true>({ max: 1000 });

  /** A seed that fits travels as a candidate, so these are the ones that do not. */
  read(exchange: ParsedExchange, candidates: string[], pair: PairInUse): Fact[] {
    if (candidates.length === 0) return [];
    const asked = askedHash(exchange);
    return (asked ? [exchange.reply] : entriesOf(exchange)).flatMap((entry): Fact | [] => {
      const fields = seedFieldsOf(entry, /seed/.test(exchange.route));
      const tense = fields.serverSeed.previous ? 'previous' : 'plain';
      const serverSeed = fields.serverSeed[tense] ?? (asked && bareSeedIn(entry));
      const hash = fields.hash[tense] ?? asked;
      if (!serverSeed || !hash || !(asked ? hash === asked : isPast(hash, entry, exchange, pair))) return [];
      if (!addIfNew(this.#seen, `${hash} ${serverSeed}`) || isStandIn(serverSeed, [hash])) return [];
      // A log of rotations may put each old seed beside the new hash.
      const hashes = [hash, ...candidates.map(hashIn)];
      if (commitmentsOf(serverSeed).some((own) => hashes.includes(own)) || pair.knows(serverSeed)) return [];
      return commitsWithOthers(serverSeed, hash, entry) ? [] : { kind: 'reveal', serverSeed, hash };
    });
  }
}
