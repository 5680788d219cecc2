import { disagree } from '../../core/audit/merge.ts';
import type { StatedRound } from '../../core/check-round.ts';
import { groupBy } from '../../core/group-by.ts';
import type { ObservationOf } from '../../core/observation.ts';
import type { RecordedBet } from '../../formats/staging/stage-rounds.ts';
import { betsMeantBy } from '../../store/bets.ts';

/** An id that is a plain number may be a sheet's row number, so the result has to agree as well. */
function mayBeSame(row: StatedRound, bet: ObservationOf<'round'>): boolean {
  // The session of a typed server seed may be that of a slip.
  if (bet.typed && bet.typed !== 'clientSeed') return false;
  const stated = [
    [row.game, bet.game],
    [row.nonce, bet.nonce],
    [row.serverSeed, bet.serverSeed],
    [row.typed || bet.typed ? undefined : row.clientSeed, bet.clientSeed],
  ];
  if (stated.some(([one, other]) => one !== undefined && other !== undefined && one !== other)) return false;
  return !/^\d+$/.test(row.id ?? '') || !disagree(row.outcome ?? {}, bet.outcome ?? {});
}

/** By a row's id: the bet in the player's own log that has it, in any of its forms. */
export async function findRecorded(rows: StatedRound[]): Promise<Map<string, RecordedBet>> {
  const byId = groupBy(rows, ({ id = '' }) => id);
  const found = new Map<string, RecordedBet>();
  for (const { text, bet, session } of await betsMeantBy([...byId.keys()])) {
    const { site, hash, key, evidence } = session;
    if (!evidence && byId.get(text)?.every((row) => row.site === site && mayBeSame(row, bet)))
      found.set(text, { site, hash, key, id: bet.id });
  }
  return found;
}
