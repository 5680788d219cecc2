import { isOver } from '../core/chains/walk.ts';
import { type Stride, WalkedLinks } from '../core/sittings/walked-links.ts';
import { database, startingWith, writing } from './database.ts';
import type { Session } from './session.ts';

/** How far the walk of a session has come, in hashes. `total` is the most that it can take. */
export interface WalkProgress {
  state: 'running' | 'cancelled';
  done: number;
  total: number;
}

/** What this browser's walks have shown of a site's chains. Only the background adds to it, and never from a file. */
export async function readLinks(site: string): Promise<WalkedLinks> {
  return new WalkedLinks(await (await database()).getAll('strides', startingWith(site)));
}

/** Keeps a stride, unless the session that asked for it has been deleted. */
export function saveStride({ key, site }: Session, stride: Stride): Promise<unknown> {
  return writing(
    ['sessions', 'strides'],
    async (transaction) =>
      (await transaction.objectStore('sessions').getKey(key)) &&
      transaction.objectStore('strides').put({ ...stride, site }),
    'relaxed',
  );
}

/** One of the sessions that wait for a walk which the player has not cancelled. */
export async function sessionToWalk(): Promise<Session | undefined> {
  return (await database()).getFromIndex('sessions', 'walking', 1);
}

/** Undefined if the session waits for no walk. Each change is announced as `walking`. */
export async function walkProgress({
  site,
  report,
  walkCancelled,
}: Session): Promise<WalkProgress | undefined> {
  const [walk] = report?.sitting?.walks ?? [];
  if (!walk) return undefined;
  const reached = (await readLinks(site)).follow(walk);
  const done = isOver(walk, reached) ? walk.limit : reached.steps;
  return { state: walkCancelled ? 'cancelled' : 'running', done, total: walk.limit };
}
