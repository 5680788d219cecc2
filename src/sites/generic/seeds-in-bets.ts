// What a bet, or a step of one, says of the seeds. It may open a pair, and where each bet has its own seed it closes
// it too: `{ roll, serverSeed, serverSeedHash, nextServerSeedHash }` does both.
import type { Fact } from '../../core/observation.ts';
import type { Round } from '../toolkit/facts.ts';
import { hashIn } from '../toolkit/seed-text.ts';
import { revealsSeedOf } from './commitment.ts';
import type { ParsedExchange } from './exchange.ts';
import type { PairInUse } from './pair-in-use.ts';
import { type SeedFields, seedFieldsOf } from './seed-fields.ts';

export type DealtFrom = Pick<Round, 'hash' | 'clientSeed' | 'sentClientSeed' | 'nonce'>;

/** What the fields of one bet mean, given the pair that was in use before it. */
interface BetSeeds {
  request: SeedFields;
  reply: SeedFields;
  /** The hash that this bet was dealt from, if the reply names it. */
  ownHash?: string;
  /** The hash that takes over after this bet. */
  nextHash?: string;
  /** The reply holds the seed of the pair that was in use. */
  revealsPair: boolean;
  /** The reply holds the seed of `ownHash`. */
  revealsOwn: boolean;
  unfitSeed?: string;
  /** The reply gives up a seed, fitting or not, so its fields called "previous" speak of this bet. */
  endsPair: boolean;
}

/** A field called only `hash` is a commitment if its seed is beside it. Otherwise it is usually the bet's digest. */
function provenHashIn(exchange: ParsedExchange): string | undefined {
  return exchange.reply.leaves
    .filter(({ name }) => /^(seed )?hash$|^hashed seed$/.test(name))
    .map(({ value }) => hashIn(String(value)))
    .find((hash) => revealsSeedOf(exchange, hash));
}

function readBetSeeds(exchange: ParsedExchange, pair: PairInUse): BetSeeds {
  for (const { name, path, value } of exchange.reply.leaves) {
    if (name === 'seed hash' && value === pair.hash) pair.hashPaths.add(path);
  }
  const request = seedFieldsOf(exchange.request, false);
  const reply = seedFieldsOf(exchange.reply, false, pair.hashPaths);
  reply.hash.plain ??= provenHashIn(exchange);
  const named = reply.hash.plain;

  const revealsPair = revealsSeedOf(exchange, pair.hash);
  const revealsOwn = named === pair.hash ? revealsPair : revealsSeedOf(exchange, named);
  pair.revealed ||= revealsPair;
  const unfitSeed = pair.unfitSeedIn(exchange, reply);
  const endsPair = revealsPair || revealsOwn || unfitSeed !== undefined;
  const seeds = { request, reply, revealsPair, revealsOwn, unfitSeed, endsPair };

  // With hash A in use, `{ serverSeed: a, serverSeedHash: B }` gives up A's seed and promises B.
  const isNext = endsPair && !revealsOwn && named && pair.hash && named !== pair.hash;
  if (isNext) return { ...seeds, nextHash: named };
  return { ...seeds, ownHash: named, nextHash: endsPair ? (reply.hash.new ?? reply.hash.next) : undefined };
}

function openPair(hash: string, pair: PairInUse): Fact[] {
  // A pair that goes without giving up its seed was changed elsewhere, and the client seed may have gone with it.
  if (pair.hash && !pair.revealed) pair.clientSeed = undefined;
  return pair.changeTo(hash);
}

/** A seed that does not fit may be that of a later hash, which another tab or device was given, unless this holds. */
const namesPair = ({ ownHash, reply, request }: BetSeeds, pair: PairInUse): boolean =>
  [ownHash, reply.hash.previous, request.hash.plain].includes(pair.hash);

function nonceOf({ request, reply, endsPair }: BetSeeds): number | undefined {
  const stated = reply.nonce.plain ?? request.nonce.plain ?? reply.nonce.next ?? reply.nonce.new;
  return stated ?? (endsPair ? (reply.nonce.previous ?? reply.largeNonce) : undefined);
}

/** Gives the seeds to record with the round, and brings the pair up to date with them. */
function takeBet(seeds: BetSeeds, pair: PairInUse, changedClientSeed: string | undefined): DealtFrom {
  const { request, reply, ownHash, revealsPair, revealsOwn, endsPair } = seeds;
  const sent = request.clientSeed.plain;
  const stated = reply.clientSeed.plain ?? (endsPair ? reply.clientSeed.previous : undefined) ?? sent;
  const nonce = nonceOf(seeds);
  pair.revealed ||= revealsOwn && ownHash === pair.hash;
  pair.clientSeed = stated ?? pair.clientSeed;
  pair.lastNonce = nonce ?? pair.lastNonce;
  return {
    hash: ownHash ?? (revealsPair || (endsPair && namesPair(seeds, pair)) ? pair.hash : undefined),
    clientSeed: stated ?? changedClientSeed,
    sentClientSeed: sent ?? (changedClientSeed === pair.clientSeed ? changedClientSeed : undefined),
    nonce,
  };
}

/** Only a seed that is given for the bet's own hash is recorded at once. Any other waits for the next hash. */
function takeUnfitSeed(seeds: BetSeeds, pair: PairInUse): Fact[] {
  const { unfitSeed: seed, ownHash, nextHash, reply } = seeds;
  const movesOn = nextHash !== undefined && nextHash !== pair.hash;
  // Every reply may repeat an earlier pair's seed as `previousServerSeed`. That says nothing of this pair.
  if (!seed || (!movesOn && seed !== reply.serverSeed.plain)) return [];
  if (!movesOn && ownHash) return [{ kind: 'reveal', serverSeed: seed, hash: ownHash }];
  pair.unfitSeed = { seed, namesHash: namesPair(seeds, pair) };
  return [];
}

function takeNextHash({ nextHash, reply }: BetSeeds, pair: PairInUse): Fact[] {
  if (!pair.isNew(nextHash)) return [];
  const facts = pair.changeTo(nextHash);
  pair.clientSeed = reply.clientSeed.new ?? reply.clientSeed.next ?? pair.clientSeed;
  return [...facts, ...pair.pairFacts()];
}

/** `roundOf` reads the rest of the exchange. Its round is placed among the seed facts in the order that they held. */
export function readSeedsInBet(
  exchange: ParsedExchange,
  pair: PairInUse,
  roundOf: (seeds: DealtFrom) => Round | undefined,
): Fact[] {
  const seeds = readBetSeeds(exchange, pair);
  const newHash = pair.isNew(seeds.ownHash) ? seeds.ownHash : undefined;
  const oldPair = newHash ? openPair(newHash, pair) : [];
  const dealtFrom = takeBet(seeds, pair, newHash ? undefined : pair.changedClientSeed);
  const newPair = newHash ? pair.pairFacts() : [];
  const round = roundOf(dealtFrom);
  // A hash that arrives together with the result committed to nothing, so it comes after a round that has ended.
  const played = round?.open ? [...newPair, round] : [round ?? [], newPair].flat();
  return [...oldPair, ...played, ...takeUnfitSeed(seeds, pair), ...takeNextHash(seeds, pair)];
}
