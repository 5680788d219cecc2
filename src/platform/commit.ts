import type { Committed, Request } from './messages.ts';
import { send } from './send.ts';

/** Commits an upload and waits for it, however long that takes. */
export async function commitUpload(request: Request<'commit-staged'>): Promise<Committed> {
  for (;;) {
    const committed = await send('commit-staged', request);
    if (committed) return committed;
  }
}
