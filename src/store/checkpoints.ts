import type { Snapshot } from '../core/audit/snapshot.ts';
import { database, writing } from './database.ts';
import type { Session } from './session.ts';

/** `madeBy` names the release and rules, since no other can use the fold. */
export async function readCheckpoint(
  { key, incarnation }: Session,
  madeBy: string,
): Promise<Snapshot | undefined> {
  const checkpoint = await (await database()).get('checkpoints', key);
  return checkpoint?.madeBy === madeBy && checkpoint.incarnation === incarnation
    ? checkpoint.fold
    : undefined;
}

export function writeCheckpoint(
  { key, incarnation }: Session,
  madeBy: string,
  fold: Snapshot,
): Promise<void> {
  return writing(
    ['sessions', 'checkpoints'],
    async (transaction) => {
      // A session that was deleted meanwhile must leave nothing behind.
      if (!(await transaction.objectStore('sessions').getKey(key))) return;
      await transaction.objectStore('checkpoints').put({ incarnation, madeBy, fold }, key);
    },
    'relaxed',
  );
}

export function dropCheckpoint({ key }: Session): Promise<void> {
  return writing(
    ['checkpoints'],
    (transaction) => transaction.objectStore('checkpoints').delete(key),
    'relaxed',
  );
}
