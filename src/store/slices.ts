import { asRead, partOf, type Slice, sliceOf } from '../core/attribution/slice.ts';
import { joined, rangeAt } from '../core/journal/ranges.ts';
import type { Batch, Observation } from '../core/observation.ts';
import { type ChunkReader, readRanges } from './chunks.ts';
import { journalOf } from './journal.ts';
import type { Session } from './session.ts';

const wholeOf = ({ slice, length }: Session): Slice => slice ?? sliceOf({ here: [{ from: 0, to: length }] });

/** A session's observations from one position on, as it was when `session` was read. */
export async function* readSlice(session: Session, from = 0, reader?: ChunkReader): AsyncGenerator<Batch> {
  const { key, site, length } = session;
  const journal = journalOf(session);
  for await (const { batch, range } of readRanges(journal, partOf(wholeOf(session), from, length), reader)) {
    // A journal of one session says itself how its bets are placed, or does not know.
    yield { ...(journal === key ? batch : asRead(batch, range.placed)), site };
  }
}

/** The observations at some positions of a session, in the order asked for. */
export async function readAt(
  session: Session,
  positions: readonly number[],
): Promise<(Observation | undefined)[]> {
  const slice = wholeOf(session);
  const inJournal = positions.map((position) => partOf(slice, position, position + 1)[0]?.from ?? -1);
  const found = new Map<number, Observation>();
  const wanted = joined(inJournal.filter((position) => position >= 0).map(rangeAt));
  for await (const { position, batch } of readRanges(journalOf(session), wanted)) {
    for (const [index, item] of batch.items.entries()) found.set(position + index, item);
  }
  return inJournal.map((position) => found.get(position));
}
