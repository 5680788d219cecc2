import memoizeOne from 'memoize-one';
import { commitmentsOf } from '../schemes/commitment.ts';
import type { LiveSeedWatch, Outliner, Seeding } from './seeding.ts';

/** One server seed and one client seed deal many rounds, told apart by a nonce, until the player rotates them. */
export const PAIR: Seeding = {
  hasNonce: true,
  hasSeedPerRound: false,
  outliner,
  // Only an import names its session. Attribution finds that of every recorded bet.
  sessionsOf:
    () =>
    ({ session = '', ended }) => ({ name: session, openUntil: ended.time }),
  // A pair's readings are notes of the outline, and in no run.
  openPromiseIn: () => undefined,
  watchLiveSeeds: watchPairs,
};

function outliner(commit: (seed: string) => string[]): Outliner {
  const namesOf: Outliner['namesOf'] = ({ hash, serverSeed, source }) => {
    if (source === 'typed') return undefined;
    if (hash !== undefined) return [hash];
    return serverSeed === undefined ? undefined : commit(serverSeed);
  };
  return {
    state: [],
    namesOf,
    traitsOf(item) {
      const { account, scope } = item;
      if (item.kind !== 'round') return { account, scope };
      const names = namesOf(item);
      return { account, scope, names, clientSeed: names && item.clientSeed };
    },
    extend() {},
  };
}

/** A pair is in use, or yet to be used, until another one was active after it was last seen. */
function watchPairs(ownHash: string | undefined): LiveSeedWatch {
  const hashesOf = memoizeOne(commitmentsOf);
  const lastSeen = new Map<string, { at: number; owner: string }>();
  const active = new Map<string, { at: number; hash: string }>();
  /** By hash: when it was last promised. */
  const promised = new Map<string, number>();
  let rotatedAt = 0;
  function isRetired(hash: string): boolean {
    const seen = lastSeen.get(hash);
    if (seen) return active.get(seen.owner)?.hash !== hash;
    // A promised pair that was never seen has had its turn once a rotation has gone past it.
    return rotatedAt > (promised.get(hash) ?? rotatedAt);
  }
  return {
    mayBeLive: ({ serverSeed }) => !hashesOf(serverSeed).some((hash) => hash === ownHash),
    follow(item, skew) {
      if (item.kind !== 'pair' && item.kind !== 'rotation' && item.kind !== 'round') return;
      if (item.kind === 'pair' && item.nextHash)
        promised.set(item.nextHash, Math.max(item.at + skew, promised.get(item.nextHash) ?? 0));
      // The player's word on an old change says nothing of which pair is in use now.
      if (!item.hash || item.source === 'typed') return;
      const at = item.at + skew;
      if (item.kind === 'rotation') rotatedAt = Math.max(rotatedAt, at);
      const owner = `${item.account}\n${item.scope}`;
      if (at >= (lastSeen.get(item.hash)?.at ?? 0)) lastSeen.set(item.hash, { at, owner });
      if (at >= (active.get(owner)?.at ?? 0)) active.set(owner, { at, hash: item.hash });
    },
    isLive(item) {
      const known = hashesOf(item.serverSeed).find((hash) => lastSeen.has(hash) || promised.has(hash));
      if (known) return !isRetired(known);
      // It fits no pair that was seen. Presented for this session, it is the evidence of a swapped seed.
      return item.kind === 'reveal' && !!item.hash && item.hash !== ownHash && !isRetired(item.hash);
    },
  };
}
