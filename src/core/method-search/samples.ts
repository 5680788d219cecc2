import type { Batch, ObservationOf } from '../observation.ts';

/** A recorded round with the seeds that it should have been dealt from. */
export interface Sample {
  round: ObservationOf<'round'>;
  serverSeed: string;
  clientSeed: string;
  /** How many bets the pair had had before it, for a round whose nonce the site did not state. */
  place: number;
}

/** Of each game: enough to tell a coin's method from luck. The audit then checks every round. */
export const MAX_SAMPLES = 120;
const MAX_BATCHES = 2000;

/** The first rounds of each game in a revealed session. */
export async function samplesOf(
  { hash, serverSeed }: { hash: string; serverSeed: string },
  batches: AsyncIterable<Batch> | Iterable<Batch>,
): Promise<Sample[]> {
  const samples = new Map<string, Sample>();
  const counts = new Map<string, number>();
  let clientSeed = '';
  let place = 0;
  let left = MAX_BATCHES;
  for await (const { items } of batches) {
    for (const item of items) {
      if (item.kind === 'pair' && item.hash === hash) {
        // A HAR may show the pair only after its bets.
        if (clientSeed === '')
          for (const sample of samples.values()) sample.clientSeed ||= item.clientSeed ?? '';
        clientSeed = item.clientSeed ?? clientSeed;
        place = Math.max(place, item.counter ?? 0);
      }
      if (item.kind !== 'round') continue;
      const earlier = samples.get(item.id);
      if (earlier) {
        earlier.round = { ...earlier.round, ...item };
        earlier.clientSeed = earlier.round.clientSeed ?? earlier.clientSeed;
      }
      if (earlier || item.continued) continue;
      const count = counts.get(item.game) ?? 0;
      counts.set(item.game, count + 1);
      if (count < MAX_SAMPLES) {
        samples.set(item.id, { round: item, serverSeed, clientSeed: item.clientSeed ?? clientSeed, place });
      }
      place++;
    }
    if (--left === 0) break;
  }
  return [...samples.values()];
}

/** Samples by the game that they were recorded under, in the order given. */
export function byGame(samples: readonly Sample[]): Map<string, Sample[]> {
  const games = new Map<string, Sample[]>();
  for (const sample of samples) {
    const group = games.get(sample.round.game) ?? [];
    if (group.length < MAX_SAMPLES) group.push(sample);
    games.set(sample.round.game, group);
  }
  return games;
}
