import type { Observation } from '../../core/observation.ts';
import { commitmentsOf } from '../../sites/rules.ts';
import { liveSeedFilter } from '../redaction/live-seeds.ts';
import type { HarSession, ReplayedHar } from './sessions.ts';

const seedIn = (item: Observation): string | undefined =>
  'serverSeed' in item ? item.serverSeed : undefined;

/** A seed beside the reading of its own pair needs no later bet to be live. */
async function isGivenAway({ hash, isInUse, result, read }: HarSession): Promise<boolean> {
  const { seedLive, revealedAt } = result.report;
  if (seedLive || !isInUse || revealedAt === undefined) return seedLive;
  for await (const { items } of read())
    if (items.some((item) => item.kind === 'pair' && item.hash === hash && item.at >= revealedAt))
      return true;
  return false;
}

/** The seeds in a HAR's journals that may still deal a round: those that no evidence file would hold. */
export async function liveSeedsIn({ journals, sessions }: ReplayedHar): Promise<string[]> {
  const spent = new Set<string | undefined>();
  const doubtful = new Set<string>();
  const givenAway = new Set<string | undefined>();
  for (const session of sessions) {
    if (await isGivenAway(session)) givenAway.add(session.hash);
    else spent.add(session.result.report.serverSeed);
    const filter = await liveSeedFilter(session, session.result.report);
    for await (const batch of session.read()) {
      const kept = new Set(filter(batch).items.map(seedIn));
      for (const seed of batch.items.map(seedIn))
        if (seed !== undefined && !kept.has(seed)) doubtful.add(seed);
    }
  }
  for (const { outline } of journals) {
    for (const { item } of outline.notes) {
      const seed = seedIn(item);
      if (seed !== undefined && commitmentsOf(seed).some((hash) => givenAway.has(hash))) doubtful.add(seed);
    }
  }
  return [...doubtful].filter((seed) => !spent.has(seed));
}
