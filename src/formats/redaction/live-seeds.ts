import type { SessionReport } from '../../core/audit/report.ts';
import type { Batch, Observation } from '../../core/observation.ts';
import { seedingOf } from '../../core/seedings/catalogue.ts';
import type { LiveSeedWatch, WithServerSeed } from '../../core/seedings/seeding.ts';
import { SHARED } from '../../core/seedings/shared.ts';
import { withoutRounds } from '../../core/trust/proof.ts';
import { rulesFor } from '../../sites/rules.ts';
import type { SessionFile, Subject } from '../session-file.ts';

/** Takes the server seeds that may still be in use out of a batch. */
export type SeedFilter = (batch: Batch) => Batch;

export interface LiveSeeds {
  filter: SeedFilter;
  holdsLiveSeeds: boolean;
}

const hasServerSeed = (item: Observation): item is WithServerSeed =>
  'serverSeed' in item && item.serverSeed !== undefined;

/** Takes a file's batches in order. Only after the last does it know which seeds are live. */
export class LiveSeedSearch {
  readonly #watch: LiveSeedWatch;
  /** One for each way in which a seed was shown, however many rounds repeat it. */
  readonly #doubtful = new Map<string, WithServerSeed>();

  /** The session's hash, if its seed is live. A proof may have taken its rounds before that showed. */
  readonly #liveHash: string | undefined;

  constructor(file: Subject, report: SessionReport) {
    this.#liveHash = report.seedLive ? file.hash : undefined;
    this.#watch = watchFor(file, report);
  }

  add({ items, skew = 0 }: Batch): void {
    for (const item of items) {
      this.#watch.follow(item, skew);
      if (hasServerSeed(item) && this.#watch.mayBeLive(item))
        this.#doubtful.set(`${item.kind} ${item.hash} ${item.serverSeed}`, item);
    }
  }

  finish(): LiveSeeds {
    const [watch, liveHash] = [this.#watch, this.#liveHash];
    const isLive = (item: Observation) => hasServerSeed(item) && watch.mayBeLive(item) && watch.isLive(item);
    const filter: SeedFilter = (batch) => {
      if (liveHash === undefined && !batch.items.some(isLive)) return batch;
      const spent = (item: Observation): Observation[] | Observation => {
        if (item.kind === 'scheme' && liveHash) return withoutRounds(item, ({ hash }) => hash === liveHash);
        return isLive(item) ? seedless(item) : item;
      };
      return { ...batch, items: batch.items.flatMap(spent) };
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

function watchFor({ site, hash }: Subject, { seedLive, method, sitting }: SessionReport): LiveSeedWatch {
  if (seedLive) return { mayBeLive: () => true, follow() {}, isLive: () => true };
  return (sitting ? SHARED : seedingOf(rulesFor(site, method))).watchLiveSeeds(hash);
}
