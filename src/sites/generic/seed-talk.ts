import type { Fact } from '../../core/observation.ts';
import { revealsSeedOf } from './given-seeds.ts';
import type { Talk } from './message.ts';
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
  // Sites count from 0 or 1, and give the last nonce or the next.
  return nonce.previous < (counted ?? pair.bets) - 1 || nonce.previous > (counted ?? nonce.previous) + 2;
}

/** The pair that another device began, where the reply names it. The latest bets may have been dealt from it. */
function readPairBetween({ hash, clientSeed }: SeedFields, pair: PairInUse): Fact[] {
  if (!hash.previous || pair.isRetired(hash.previous)) return [];
  const facts = pair.changeTo(hash.previous);
  pair.clientSeed = clientSeed.previous;
  return [...facts, ...pair.reading()];
}

/** The hash that a reply leaves in use. `describesOld`: its fields without a tense speak of the pair that it ends. */
function hashInUse(talk: Talk, { hash, serverSeed }: SeedFields, pair: PairInUse) {
  const isBesideOwnSeed = revealsSeedOf(talk, hash.plain);
  const isBesideOtherSeed = talk.acts && hash.plain === pair.hash && serverSeed.plain !== undefined;
  const describesOld = isBesideOwnSeed || isBesideOtherSeed;
  const takesNext = (describesOld || !hash.plain) && (talk.acts || pair.revealed || !pair.hash);
  return {
    describesOld,
    hash: hash.new ?? (takesNext ? hash.next : undefined) ?? (describesOld ? undefined : hash.plain),
  };
}

/** Reads an exchange that is not a bet: the pair in use, a rotation, a new client seed, or nothing of ours. */
export function readSeedTalk(talk: Talk, pair: PairInUse): Fact[] {
  const isAboutSeeds =
    /seed|fair|rotate|hash|commit/.test(talk.route) ||
    talk.reply.leaves.some(({ name }) => /seed/.test(name));
  const reply = seedFieldsOf(talk.reply, isAboutSeeds, pair.hashPaths);
  pair.revealed ||= revealsSeedOf(talk, pair.hash);
  const misfit = pair.given.misfit(talk, reply, pair);
  const { hash, describesOld } = hashInUse(talk, reply, pair);
  if (hash && pair.isRetired(hash)) return [];

  const changes = hash !== undefined && hash !== pair.hash;
  if (
    misfit &&
    !changes &&
    REVEAL_ROUTE.test(talk.route) &&
    talk.request.leaves.length === 0 &&
    reply.serverSeed.plain === misfit
  ) {
    return [{ kind: 'reveal', serverSeed: misfit, hash: pair.hash }];
  }
  const isRotation = talk.acts && (changes || (!hash && ROTATION_ROUTE.test(talk.route)));
  const isElsewhere = isRotation && wasRotatedElsewhere(reply, pair);
  const facts = isElsewhere ? readPairBetween(reply, pair) : [];
  if (misfit && isRotation && !isElsewhere) {
    pair.offered = { seed: misfit, namesHash: [reply.hash.previous, reply.hash.plain].includes(pair.hash) };
  } else if (hash && !changes) {
    pair.offered = undefined;
  }

  const asked = seedFieldsOf(talk.request, false).clientSeed;
  const sent = talk.acts ? (asked.new ?? asked.plain) : undefined;
  const clientSeed = reply.clientSeed.new ?? (describesOld ? undefined : reply.clientSeed.plain) ?? sent;
  const counter = reply.nonce.new ?? (describesOld ? undefined : reply.nonce.plain) ?? reply.nonce.next;
  // A rotation that names its hash says that the count starts at 0, and here it may not.
  const rotation = {
    hash: counter ? undefined : hash,
    sentClientSeed: sent === pair.clientSeed ? undefined : sent,
  };
  const isRetired = !hash && asksRotation(talk) && (pair.revealed || misfit || /\brotate\b/.test(talk.route));
  if (isRetired) facts.push(...pair.retire(rotation.sentClientSeed));
  if (hash) facts.push(...pair.changeTo(hash, talk.acts ? rotation : undefined));
  else if (clientSeed === undefined) return facts;
  pair.clientSeed = clientSeed ?? pair.clientSeed;
  if (!hash && (isRotation || pair.revealed)) return facts;
  if (pair.bets === 0) pair.counter = counter ?? pair.counter;
  return [...facts, ...pair.reading(hash && reply.hash.next !== hash ? reply.hash.next : undefined)];
}
