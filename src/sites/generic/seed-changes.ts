// What an exchange that is not a bet says of the seeds: the pair in use, a rotation, a new client seed, or nothing.

import type { Fact } from '../../core/observation.ts';
import { hasLeaf } from '../toolkit/flat-json.ts';
import { revealsSeedOf } from './commitment.ts';
import type { ParsedExchange } from './exchange.ts';
import type { PairInUse } from './pair-in-use.ts';
import { asksRotation } from './requests.ts';
import { type SeedFields, seedFieldsOf } from './seed-fields.ts';

const ROTATION_ROUTE = /\b(rotate|reveal|reset|regenerate|randomi[sz]e|new|change|refresh)\b/;
const REVEAL_ROUTE = /\breveal( server)?( seed)?$/;

/** The pair that the site retired is not the one played here: it has another client seed, or other bets. */
function wasRotatedElsewhere({ nonce, hash, clientSeed }: SeedFields, pair: PairInUse): boolean {
  if (hash.previous === pair.hash) return false;
  if (pair.clientSeed && clientSeed.previous && clientSeed.previous !== pair.clientSeed) return true;
  const counted = pair.lastNonce ?? pair.counter;
  if (nonce.previous === undefined) return false;
  // Sites count from 0 or 1, and give the last nonce or the next: after nonce 7, any of 6 to 9 is this pair's.
  return nonce.previous < (counted ?? pair.bets) - 1 || nonce.previous > (counted ?? nonce.previous) + 2;
}

/** The pair that another device began, where the reply names it. The latest bets may have been dealt from it. */
function readPairBetween({ hash, clientSeed }: SeedFields, pair: PairInUse): Fact[] {
  if (!hash.previous || pair.isRetired(hash.previous)) return [];
  const facts = pair.changeTo(hash.previous);
  pair.clientSeed = clientSeed.previous;
  return [...facts, ...pair.pairFacts()];
}

/** What the fields of a reply mean, given the pair that was in use before it. */
interface SeedReply {
  reply: SeedFields;
  /** The hash that it leaves in use, if it names that. */
  hash?: string;
  /** Its fields without a tense speak of the pair that it ends, as in `{ serverSeed, serverSeedHash, nextHash }`. */
  describesOld: boolean;
  unfitSeed?: string;
  /** The request changed the server seed. */
  isRotation: boolean;
}

function readSeedReply(exchange: ParsedExchange, pair: PairInUse): SeedReply {
  const isAboutSeeds = /seed|fair|rotate|hash|commit/.test(exchange.route) || hasLeaf(exchange.reply, /seed/);
  const reply = seedFieldsOf(exchange.reply, isAboutSeeds, pair.hashPaths);
  pair.revealed ||= revealsSeedOf(exchange, pair.hash);
  const unfitSeed = pair.unfitSeedIn(exchange, reply);

  const { plain, next } = reply.hash;
  const isBesideOtherSeed = exchange.isWrite && plain === pair.hash && reply.serverSeed.plain !== undefined;
  const describesOld = revealsSeedOf(exchange, plain) || isBesideOtherSeed;
  const takesNext = (describesOld || !plain) && (exchange.isWrite || pair.revealed || !pair.hash);
  const hash = reply.hash.new ?? (takesNext ? next : undefined) ?? (describesOld ? undefined : plain);
  const isRotation = exchange.isWrite && (hash ? hash !== pair.hash : ROTATION_ROUTE.test(exchange.route));
  return { reply, hash, describesOld, unfitSeed, isRotation };
}

/** `/reveal` with no argument can only be asking for the seed of the pair in use. */
const revealsPairInUse = (
  exchange: ParsedExchange,
  { reply, hash, unfitSeed }: SeedReply,
  pair: PairInUse,
): boolean =>
  REVEAL_ROUTE.test(exchange.route) &&
  exchange.request.leaves.length === 0 &&
  reply.serverSeed.plain === unfitSeed &&
  (hash === undefined || hash === pair.hash);

/** A HAR may begin after the hash was shown. The rotation that ends that pair is then the first to name it. */
function readUnseenPair({ reply, describesOld }: SeedReply, pair: PairInUse): Fact[] {
  if (pair.bets === 0) return [];
  const tense = describesOld ? 'plain' : 'previous';
  const [hash, clientSeed] = [reply.hash[tense], reply.clientSeed[tense] ?? pair.clientSeed];
  return readPairBetween({ ...reply, hash: { previous: hash }, clientSeed: { previous: clientSeed } }, pair);
}

/** Settles which pair the reply ends, and whether a seed that does not fit is held against it. */
function takeOldPair(seeds: SeedReply, pair: PairInUse): Fact[] {
  const { reply, hash, unfitSeed, isRotation } = seeds;
  if (isRotation && !pair.hash) return readUnseenPair(seeds, pair);
  if (isRotation && wasRotatedElsewhere(reply, pair)) return readPairBetween(reply, pair);
  if (isRotation && unfitSeed) {
    const namesHash = [reply.hash.previous, reply.hash.plain].includes(pair.hash);
    pair.unfitSeed = { seed: unfitSeed, namesHash };
  }
  // The pair is still in use, so no seed that was given earlier can have been meant as its own.
  if (hash && hash === pair.hash) pair.unfitSeed = undefined;
  return [];
}

function takeNewPair(exchange: ParsedExchange, seeds: SeedReply, pair: PairInUse): Fact[] {
  const { reply, hash, describesOld, unfitSeed, isRotation } = seeds;
  const asked = seedFieldsOf(exchange.request, false).clientSeed;
  const sent = exchange.isWrite ? (asked.new ?? asked.plain) : undefined;
  const sentClientSeed = sent === pair.clientSeed ? undefined : sent;
  const clientSeed = reply.clientSeed.new ?? (describesOld ? undefined : reply.clientSeed.plain) ?? sent;
  const counter = reply.nonce.new ?? (describesOld ? undefined : reply.nonce.plain) ?? reply.nonce.next;

  // A rotation that names its hash says that the count starts at 0, and here it may not.
  const rotation = exchange.isWrite ? { hash: counter ? undefined : hash, sentClientSeed } : undefined;
  const isRetired =
    asksRotation(exchange) && (pair.revealed || unfitSeed || /\brotate\b/.test(exchange.route));
  const facts = hash ? pair.changeTo(hash, rotation) : isRetired ? pair.retire(sentClientSeed) : [];
  pair.clientSeed = clientSeed ?? pair.clientSeed;

  // Without a hash, only a new client seed for a pair that is still live is worth recording.
  if (!hash && (clientSeed === undefined || isRotation || pair.revealed)) return facts;
  if (pair.bets === 0) pair.counter = counter ?? pair.counter;
  return [...facts, ...pair.pairFacts(hash && reply.hash.next !== hash ? reply.hash.next : undefined)];
}

export function readSeedChange(exchange: ParsedExchange, pair: PairInUse): Fact[] {
  const seeds = readSeedReply(exchange, pair);
  const { hash, unfitSeed } = seeds;
  if (hash && pair.isRetired(hash)) return [];
  if (unfitSeed && revealsPairInUse(exchange, seeds, pair))
    return [{ kind: 'reveal', serverSeed: unfitSeed, hash: pair.hash }];
  return [...takeOldPair(seeds, pair), ...takeNewPair(exchange, seeds, pair)];
}
