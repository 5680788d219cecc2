import type { Batch, Fact, Source } from '../core/observation.ts';

/** A batch of what the player supplied, or of what the background itself noticed. */
export function ownBatch(site: string, facts: Fact[], origin = '', source: Source = 'typed'): Batch {
  const items = facts.map((fact, seq) => ({ ...fact, seq, at: Date.now(), source }));
  return { recorder: crypto.randomUUID(), origin, site, adapterVersion: 0, items };
}
