import * as v from 'valibot';
import type { Arrival } from '../../core/journal/admit.ts';
import { type Observation, ObservationSchema } from '../../core/observation.ts';
import type { Candidate } from './sequencer.ts';

const StampSchema = v.object({ seq: v.pipe(v.number(), v.safeInteger(), v.minValue(0)) });

/** What a page may not claim, or what is malformed, is kept as a gap. */
export function validated(sent: unknown, now: number): Observation | [] {
  const read = v.safeParse(ObservationSchema, sent);
  if (read.success) {
    const { source, kind } = read.output;
    if ((source === 'markup' || source === 'traffic') && kind !== 'scheme') return read.output;
  }
  if (!v.is(StampSchema, sent)) return [];
  return { kind: 'gap', reason: 'unreadable', seq: sent.seq, at: now, source: 'traffic' };
}

/** What a recorder has handed over, checked and in its order. */
export function arrivalsOf(items: unknown[], candidates: Candidate[], now: number): Arrival[] {
  return [
    ...items.flatMap((item) => validated(item, now)).map((item) => ({ item })),
    ...candidates.map(({ text, seq, source, at = now }) => ({
      item: { kind: 'reveal' as const, serverSeed: text, seq, at, source },
      isCandidate: true,
    })),
  ].sort((a, b) => a.item.seq - b.item.seq);
}
