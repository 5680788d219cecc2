import type { Observation, ObservationOf } from '../observation.ts';
import { commitmentsOf } from '../schemes/commitment.ts';
import { isOffer } from './offers.ts';
import type { Outline } from './outline.ts';

export interface Arrival {
  item: Observation;
  /** A string that may be a seed. */
  isCandidate?: boolean;
}

/** Whether `admitted` has anything to decide. */
export const needsOutline = ({ item }: Arrival): boolean => item.kind === 'reveal' || item.kind === 'detail';

/** A look-up that says no more than what else its bet is called. It is no observation of its own. */
export function isOnlyOtherId(item: Observation): boolean {
  if (item.kind !== 'detail' || item.otherId === undefined) return false;
  const { nonce, hash, clientSeed, serverSeed, outcome } = item;
  return (nonce ?? hash ?? clientSeed ?? serverSeed ?? outcome) === undefined;
}

/**
 * What may be written of a delivery. A look-up is kept only if its bet was recorded, and any other seed only if it
 * bears on a hash of the player's: the rest may be a stranger's, or no seed at all. An offer is kept if it is new.
 */
export function admitted(outline: Outline, arrivals: readonly Arrival[]): Observation[] {
  const ids = new Set<string>();
  const hashes = new Map<string | undefined, boolean>();
  const isRevealed = (hash: string | undefined): boolean | undefined =>
    hashes.get(hash) ?? outline.hashes.get(hash ?? '');
  const isKnown = (hash: string | undefined): boolean => isRevealed(hash) !== undefined;

  const seedIn = (item: ObservationOf<'reveal' | 'detail'>, isCandidate = false): Observation | [] => {
    const { serverSeed, hash, seq, at, source } = item;
    if (serverSeed === undefined) return [];
    const fits = commitmentsOf(serverSeed);
    const fitting = fits.find(isKnown);
    const reveal =
      item.kind === 'reveal' ? item : { kind: 'reveal' as const, serverSeed, hash, seq, at, source };
    if (isKnown(hash) && !fits.includes(hash ?? '')) return reveal;
    if (fitting === undefined) {
      const mayBeOwn =
        item.kind === 'reveal' && !isCandidate && (outline.seeding.hasSeedPerRound || hash === undefined);
      return mayBeOwn && outline.hashes.size + hashes.size > 0 ? reveal : [];
    }
    if (isRevealed(fitting)) return [];
    hashes.set(fitting, true);
    return { ...reveal, hash: fitting };
  };

  const isNews = outline.offers.news();

  return arrivals.flatMap(({ item, isCandidate }) => {
    if (isOffer(item)) return isNews(item) ? item : [];
    if (item.kind === 'reveal') return seedIn(item, isCandidate);
    if (isOnlyOtherId(item)) return [];
    const isOwn = item.kind !== 'detail' || ids.has(item.id) || outline.bets.find(item.id) !== undefined;
    if (!isOwn) return seedIn(item);
    if (item.kind === 'round') ids.add(item.id);
    for (const hash of ['hash' in item && item.hash, item.kind === 'pair' && item.nextHash]) {
      if (hash && !isKnown(hash)) hashes.set(hash, false);
    }
    return item.kind === 'detail' ? { ...item, account: undefined } : item;
  });
}
