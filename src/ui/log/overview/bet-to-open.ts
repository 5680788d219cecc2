import { decodeState } from '../../../core/audit/report.ts';
import type { Observation, ObservationOf } from '../../../core/observation.ts';
import { betAddress } from '../../../sites/bet-address.ts';
import { readSlice, readTable } from '../../../store/read.ts';
import type { Session } from '../../../store/session.ts';

export interface BetToOpen {
  round: ObservationOf<'round'>;
  address: string | undefined;
}

/** How many observations are looked through. */
const FAR_ENOUGH = 20_000;

/** Where each bet has its own seed: the positions of those that still lack it. */
async function waitingPositions({ key }: Session): Promise<number[]> {
  const table = await readTable(key);
  if (!table) return [];
  return [...table.states.entries()]
    .filter(([, code]) => decodeState(code).state === 'waiting')
    .map(([index]) => table.first.get(index));
}

/** A leading ~ marks an id that the casino did not give. */
const isNamedBet = (item: Observation): item is ObservationOf<'round'> =>
  item.kind === 'round' && !item.id.startsWith('~') && !item.idAssumed;

/**
 * A bet whose details show the seed that the session waits for. Seeds can change unseen, so bets before the first
 * reading of its hash, and long after it, may be another pair's. The surest is one that names the hash, or else
 * the first that was sent after that reading.
 */
export async function betToOpen(session: Session): Promise<BetToOpen | undefined> {
  const { site, hash, report } = session;
  const waiting = report?.isSeedPerBet && new Set(await waitingPositions(session));
  const [start = 0] = waiting || [];
  const readAt = report?.committed?.at ?? Number.POSITIVE_INFINITY;
  let position = start;
  let lastBefore: BetToOpen | undefined;
  for await (const { items, origin, placed = 'here' } of readSlice(session, start)) {
    for (const [index, round] of items.entries()) {
      if (!isNamedBet(round) || (placed !== 'here' && placed !== 'guest')) continue;
      if (waiting ? !waiting.has(position + index) : round.continued || (round.hash ?? hash) !== hash)
        continue;
      const bet = { round, address: betAddress(site, origin, round) };
      const isAfterReading = placed === 'here' && round.at - (round.took ?? 0) >= readAt;
      if (waiting || round.hash !== undefined || isAfterReading) return bet;
      lastBefore = bet;
    }
    position += items.length;
    if (position - start > FAR_ENOUGH) break;
  }
  return lastBefore;
}
