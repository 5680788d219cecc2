import { nameInKey } from '../../core/journal/names.ts';
import { pack } from '../../core/journal/packing.ts';
import type { Staged } from '../../platform/messages.ts';

/** A shorter batch shares its page with others. */
const WHOLE_PAGE = 500;

/** A long batch of imported rows is packed here, as the page that the journal will hold. The background only stores it. */
export function asPage(part: Staged): Staged {
  const [batch, another] = part.batches;
  if (part.evidence || !batch || another || batch.items.length < WHOLE_PAGE) return part;
  const page = { ...batch, under: part.hash ?? nameInKey(part.key ?? '') };
  return {
    ...part,
    batches: [],
    page: { recorder: batch.recorder, count: batch.items.length, json: pack([page]) },
  };
}
