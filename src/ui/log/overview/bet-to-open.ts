import { isOwn } from '../../../core/attribution/slice.ts';
import { decodeState } from '../../../core/audit/report.ts';
import type { Observation, ObservationOf } from '../../../core/observation.ts';
import { betAddress } from '../../../sites/bet-address.ts';
import { readSlice, readTable } from '../../../store/read.ts';
import type { Session } from '../../../store/session.ts';

interface Bet {
  round: ObservationOf<'round'>;
  origin: string;
}

/** How many observations are looked through for a bet. */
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
 * Seeds can change unseen, so bets before the first reading of a hash, and long after it, may be another pair's.
 * The surest is one that names the hash, or else the first that was sent after that reading.
 */
async function surestBet(session: Session): Promise<Bet | undefined> {
  const { hash, report } = session;
  const waiting = report?.isSeedPerBet && new Set(await waitingPositions(session));
  const [start = 0] = waiting || [];
  const readAt = report?.committed?.at ?? Number.POSITIVE_INFINITY;
  let passed = start;
  let lastBefore: Bet | undefined;
  for await (const { items, origin, placed = 'here' } of readSlice(session, start)) {
    for (const [index, round] of items.entries()) {
      if (!isNamedBet(round) || !isOwn({ placed })) continue;
      if (waiting ? !waiting.has(passed + index) : round.continued || (round.hash ?? hash) !== hash) continue;
      const isAfterReading = placed === 'here' && round.at - (round.took ?? 0) >= readAt;
      if (waiting || round.hash !== undefined || isAfterReading) return { round, origin };
      lastBefore = { round, origin };
    }
    passed += items.length;
    if (passed - start > FAR_ENOUGH) break;
  }
  return lastBefore;
}

/** A bet whose details show the seed that the session waits for, under the id that the player knows it by. */
export async function betToOpen(session: Session) {
  const found = await surestBet(session);
  if (!found) return undefined;
  const { round, origin } = found;
  return {
    round: { ...round, id: round.otherId && !round.otherId.startsWith('~') ? round.otherId : round.id },
    address: betAddress(session.site, origin, round),
  };
}
