import type { SessionReport } from '../../core/audit/report.ts';
import type { Batch, Observation } from '../../core/observation.ts';
import { commitmentsOf, rulesFor } from '../../sites/rules.ts';
import type { Batches, SessionFile } from '../session-file.ts';

/** Takes the server seeds that may still be in use out of a batch. It returns the same batch if there is none. */
export type SeedFilter = (batch: Batch) => Batch;

type IsLive = (seed: string, item: Observation & { hash?: string }) => boolean;

export async function liveSeedFilter(file: SessionFile, report: SessionReport): Promise<SeedFilter> {
  const isLive = await liveSeedTest(file, report);
  const holdsLiveSeed = (item: Observation) =>
    'serverSeed' in item && item.serverSeed !== undefined && isLive(item.serverSeed, item);
  return (batch) => {
    if (!batch.items.some(holdsLiveSeed)) return batch;
    return { ...batch, items: batch.items.flatMap((item) => (holdsLiveSeed(item) ? seedless(item) : item)) };
  };
}

function seedless(item: Observation): Observation[] {
  if (item.kind !== 'round' && item.kind !== 'detail') return [];
  const { serverSeed: _, ...rest } = item;
  return [rest];
}

async function liveSeedTest(file: SessionFile, report: SessionReport): Promise<IsLive> {
  if (report.seedLive) return () => true;
  const hashesOf = rememberLast(commitmentsOf);

  if (rulesFor(file.site, report.method)?.seeding === 'per-bet') {
    const promised = await unplayedPromise(file.read());
    // A seed that comes with its bet is spent.
    return (seed, item) => item.kind === 'reveal' && hashesOf(seed).some((hash) => hash === promised);
  }

  const retired = await retiredPairs(file.read());
  return (seed, item) => {
    const hashes = hashesOf(seed);
    if (hashes.some((hash) => hash === file.hash)) return false;
    const known = hashes.find((hash) => retired.has(hash));
    if (known) return !retired.get(known);
    // It fits no pair that was seen. Presented for this session, it is the evidence of a swapped seed.
    return item.kind === 'reveal' && !!item.hash && item.hash !== file.hash && !retired.get(item.hash);
  };
}

/** For each hash that was active or promised: whether another one was active after it was last seen. */
async function retiredPairs(batches: Batches): Promise<Map<string, boolean>> {
  const lastSeen = new Map<string, { at: number; owner: string }>();
  const active = new Map<string, { at: number; hash: string }>();
  const promised = new Set<string>();
  for await (const { items, skew = 0 } of batches) {
    for (const item of items) {
      if (item.kind !== 'pair' && item.kind !== 'rotation' && item.kind !== 'round') continue;
      if (item.kind === 'pair' && item.nextHash) promised.add(item.nextHash);
      // The player's word on an old change says nothing of which pair is in use now.
      if (!item.hash || item.source === 'typed') continue;
      const at = item.at + skew;
      const owner = `${item.account}\n${item.scope}`;
      if (at >= (lastSeen.get(item.hash)?.at ?? 0)) lastSeen.set(item.hash, { at, owner });
      if (at >= (active.get(owner)?.at ?? 0)) active.set(owner, { at, hash: item.hash });
    }
  }
  const retired = new Map([...promised].map((hash) => [hash, false]));
  for (const [hash, { owner }] of lastSeen) retired.set(hash, active.get(owner)?.hash !== hash);
  return retired;
}

/** Where each bet has its own seed: the hash that was promised last, unless its bet has been played. */
async function unplayedPromise(batches: Batches): Promise<string | undefined> {
  let promised: string | undefined;
  for await (const { items } of batches) {
    for (const item of items) {
      if (item.kind === 'pair') promised = item.hash;
      else if (item.kind === 'round' && !item.open && (item.hash ?? promised) === promised)
        promised = undefined;
    }
  }
  return promised;
}

/** An import repeats one seed on every round. */
function rememberLast(compute: (seed: string) => string[]): (seed: string) => string[] {
  let last: { seed: string; hashes: string[] } | undefined;
  return (seed) => {
    if (last?.seed !== seed) last = { seed, hashes: compute(seed) };
    return last.hashes;
  };
}
