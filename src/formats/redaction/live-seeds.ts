import type { SessionReport } from '../../core/audit/report.ts';
import type { Batch, Observation } from '../../core/observation.ts';
import { commitmentsOf, rulesFor } from '../../sites/rules.ts';
import { rememberLast } from '../remember-last.ts';
import type { SessionFile, Subject } from '../session-file.ts';

/** Takes the server seeds that may still be in use out of a batch. It returns the same batch if there is none. */
export type SeedFilter = (batch: Batch) => Batch;

export interface LiveSeeds {
  filter: SeedFilter;
  holdsLiveSeeds: boolean;
}

type Seeded = Observation & { serverSeed: string; hash?: string };

const isSeeded = (item: Observation): item is Seeded => 'serverSeed' in item && item.serverSeed !== undefined;

/** Follows a record, and can then tell which of its seeds may still be in use. */
interface Watch {
  /** False for a seed that is spent whatever the record goes on to say. */
  mayBeLive(item: Seeded): boolean;
  follow(item: Observation, skew: number): void;
  isLive(item: Seeded): boolean;
}

/** Takes a file's batches in order. Only after the last does it know which seeds are live. */
export class LiveSeedSearch {
  readonly #watch: Watch;
  /** One for each way in which a seed was shown, however many rounds repeat it. */
  readonly #doubtful = new Map<string, Seeded>();

  constructor(file: Subject, report: SessionReport) {
    this.#watch = watchFor(file, report);
  }

  add({ items, skew = 0 }: Batch): void {
    for (const item of items) {
      this.#watch.follow(item, skew);
      if (isSeeded(item) && this.#watch.mayBeLive(item))
        this.#doubtful.set(`${item.kind} ${item.hash} ${item.serverSeed}`, item);
    }
  }

  finish(): LiveSeeds {
    const watch = this.#watch;
    const isLive = (item: Observation) => isSeeded(item) && watch.mayBeLive(item) && watch.isLive(item);
    const filter: SeedFilter = (batch) => {
      if (!batch.items.some(isLive)) return batch;
      return { ...batch, items: batch.items.flatMap((item) => (isLive(item) ? seedless(item) : item)) };
    };
    return { filter, holdsLiveSeeds: [...this.#doubtful.values()].some(isLive) };
  }
}

export async function findLiveSeeds(file: SessionFile, report: SessionReport): Promise<LiveSeeds> {
  const search = new LiveSeedSearch(file, report);
  for await (const batch of file.read()) search.add(batch);
  return search.finish();
}

export const liveSeedFilter = async (file: SessionFile, report: SessionReport): Promise<SeedFilter> =>
  (await findLiveSeeds(file, report)).filter;

function seedless(item: Observation): Observation[] {
  if (item.kind !== 'round' && item.kind !== 'detail') return [];
  const { serverSeed: _, ...rest } = item;
  return [rest];
}

function watchFor({ site, hash }: Subject, { seedLive, method }: SessionReport): Watch {
  if (seedLive) return { mayBeLive: () => true, follow() {}, isLive: () => true };
  return rulesFor(site, method)?.seeding === 'per-bet' ? watchPromises() : watchPairs(hash);
}

/** A pair is in use, or yet to be used, until another one was active after it was last seen. */
function watchPairs(ownHash: string | undefined): Watch {
  const hashesOf = rememberLast(commitmentsOf);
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

/** Where each bet has its own seed, only the one promised last is live, and only until its bet has been played. */
function watchPromises(): Watch {
  let promised: string | undefined;
  return {
    // A seed that comes with its bet is spent.
    mayBeLive: ({ kind }) => kind === 'reveal',
    follow(item) {
      if (item.kind === 'pair') promised = item.hash;
      else if (item.kind === 'round' && !item.open && (item.hash ?? promised) === promised)
        promised = undefined;
    },
    isLive: ({ serverSeed }) => commitmentsOf(serverSeed).some((hash) => hash === promised),
  };
}
