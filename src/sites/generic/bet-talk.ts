import type { Fact, FactOf } from '../../core/observation.ts';
import { hashIn } from '../toolkit/seed-text.ts';
import { revealsSeedOf } from './given-seeds.ts';
import type { Talk } from './message.ts';
import type { PairInUse } from './pair-in-use.ts';
import { seedFieldsOf } from './seed-fields.ts';

type Round = FactOf<'round'>;
export type DealtFrom = Pick<Round, 'hash' | 'clientSeed' | 'sentClientSeed' | 'nonce'>;

/** Reads the seeds of a bet or one of its steps, which may open a pair and, where each bet has its own, close it. */
export function readBetTalk(
  talk: Talk,
  pair: PairInUse,
  roundOf: (seeds: DealtFrom) => Round | undefined,
): Fact[] {
  for (const { name, path, value } of talk.reply.leaves) {
    if (name === 'seed hash' && value === pair.hash) pair.hashPaths.add(path);
  }
  const reply = seedFieldsOf(talk.reply, false, pair.hashPaths);
  const request = seedFieldsOf(talk.request, false);
  // A hash with a vague name is a commitment if its seed is beside it.
  const unnamed = talk.reply.leaves.find(
    ({ name, value }) =>
      /^(seed )?hash$|^hashed seed$/.test(name) && revealsSeedOf(talk, hashIn(String(value))),
  );
  const plain = reply.hash.plain ?? (unnamed && hashIn(String(unnamed.value)));
  reply.hash.plain = plain;
  const revealsPair = revealsSeedOf(talk, pair.hash);
  const revealsOwn = plain === pair.hash ? revealsPair : revealsSeedOf(talk, plain);
  pair.revealed ||= revealsPair;
  const misfit = pair.given.misfit(talk, reply, pair);
  // Beside the seed of the pair in use, another hash is the next one.
  const plainIsNext =
    plain !== undefined &&
    plain !== pair.hash &&
    !revealsOwn &&
    pair.hash !== undefined &&
    (revealsPair || misfit !== undefined);
  const own = plainIsNext ? undefined : plain;
  const ends = revealsPair || revealsOwn || misfit !== undefined;

  const opens = own !== undefined && own !== pair.hash && !pair.isRetired(own);
  // The pair was changed elsewhere, and the client seed may have gone with it.
  if (opens && pair.hash && !pair.revealed) pair.clientSeed = undefined;
  const facts = opens ? pair.changeTo(own) : [];
  pair.revealed ||= revealsOwn && own === pair.hash;
  const sent = request.clientSeed.plain;
  const stated = reply.clientSeed.plain ?? (ends ? reply.clientSeed.previous : undefined) ?? sent;
  const changed = opens ? undefined : pair.changedClientSeed;
  pair.clientSeed = stated ?? pair.clientSeed;
  const nonce =
    reply.nonce.plain ??
    request.nonce.plain ??
    reply.nonce.next ??
    reply.nonce.new ??
    (ends ? (reply.nonce.previous ?? reply.stamp) : undefined);
  pair.lastNonce = nonce ?? pair.lastNonce;
  const reading = opens ? pair.reading() : [];
  // A seed that does not fit may be that of a later hash, which another tab or device was given.
  const namesHash = [own, reply.hash.previous, request.hash.plain].includes(pair.hash);
  const round = roundOf({
    hash: own ?? (revealsPair || (ends && namesHash) ? pair.hash : undefined),
    clientSeed: stated ?? changed,
    sentClientSeed: sent ?? (changed === pair.clientSeed ? changed : undefined),
    nonce,
  });
  // A hash that arrives together with the result committed to nothing, and the order has to show that.
  facts.push(...(round?.open ? [...reading, round] : [...(round ? [round] : []), ...reading]));

  const following = plainIsNext ? plain : ends ? (reply.hash.new ?? reply.hash.next) : undefined;
  if (misfit && following && following !== pair.hash) pair.offered = { seed: misfit, namesHash };
  // Every reply may repeat an earlier pair's seed as the previous one. That says nothing of this pair.
  else if (misfit && misfit === reply.serverSeed.plain) {
    if (own) facts.push({ kind: 'reveal', serverSeed: misfit, hash: own });
    else pair.offered = { seed: misfit, namesHash };
  }
  if (following && following !== pair.hash && !pair.isRetired(following)) {
    facts.push(...pair.changeTo(following));
    pair.clientSeed = reply.clientSeed.new ?? reply.clientSeed.next ?? pair.clientSeed;
    facts.push(...pair.reading());
  }
  return facts;
}
