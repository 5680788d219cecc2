// Builds the facts that every adapter records.

import type { Fact, FactOf } from '../../core/observation.ts';
import type { Params } from '../../core/play.ts';
import type { GameState } from './game-state.ts';
import { isSeedLike } from './seed-text.ts';

export type Pair = FactOf<'pair'>;
export type Round = FactOf<'round'>;

export const UNREADABLE: Fact = { kind: 'gap', reason: 'unreadable' };

/** A bet takes its nonce even when its state cannot be read, so it is a round either way. */
export function roundFacts(round: Omit<Round, 'kind' | 'params'>, state: GameState | undefined): Fact[] {
  const fact: Round = { kind: 'round', params: {}, ...round, ...state };
  if (round.sent && !round.sent.step && round.sent.game === round.game)
    fact.params = settledParams(round.sent.params, fact.params);
  if (round.open) fact.payout = fact.multiplier = undefined;
  return state ? [fact] : [fact, UNREADABLE];
}

/** A bet's settings as its reply gives them. What that leaves out, or garbles, stands as it was sent. */
export const settledParams = (sent: Params | undefined, replied: Params): Params => ({
  ...sent,
  ...Object.fromEntries(Object.entries(replied).filter(([, value]) => value !== undefined)),
});

export function rotationFacts(pair: Pair | undefined, sentClientSeed: string | undefined): Fact[] {
  const rotation: Fact = {
    kind: 'rotation',
    hash: pair?.hash,
    sentClientSeed,
    account: pair?.account,
    scope: pair?.scope,
  };
  return pair ? [rotation, pair] : [rotation];
}

/** A seed that the site presents for a hash. Some sites repeat the hash in its place until the reveal. */
export function revealFacts(serverSeed: string | undefined, hash: string | undefined): Fact[] {
  return hash && serverSeed && isSeedLike(serverSeed) && serverSeed.toLowerCase() !== hash
    ? [{ kind: 'reveal', serverSeed, hash }]
    : [];
}

/** A past bet that the player looked up, and its seed if that is out. */
export function lookUpFacts(detail: Omit<FactOf<'detail'>, 'kind' | 'id'>, id: string | undefined): Fact[] {
  const { serverSeed, hash } = detail;
  const isSeed = serverSeed && isSeedLike(serverSeed) && serverSeed.toLowerCase() !== hash;
  const fact: Fact[] = id
    ? [{ ...detail, kind: 'detail', id, serverSeed: isSeed ? serverSeed : undefined }]
    : [];
  return [...fact, ...revealFacts(serverSeed, hash)];
}
