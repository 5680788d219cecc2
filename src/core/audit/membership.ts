import { OTHER_TAB } from '../journal/names.ts';
import { type Range, rangeWith } from '../journal/ranges.ts';
import { byTime, type TimedObservation } from '../moment.ts';
import type { Batch, Observation, Placed } from '../observation.ts';
import type { AuditContext, Membership, SeedingAudit } from './context.ts';

/** Notes how the batches of a file say that their bets are placed. */
export class MembershipReader {
  private readonly ranges = new Map<Placed | undefined, Range[]>();

  /** Returns the batch as the columns take it: a neighbour's bet is no round of this session, only a word of one. */
  admit(batch: Batch, from: number): Batch {
    const ranges = this.ranges.get(batch.placed) ?? [];
    this.ranges.set(batch.placed, ranges);
    const last = ranges.at(-1);
    if (last?.to === from) last.to += batch.items.length;
    else ranges.push({ from, to: from + batch.items.length });
    if (batch.placed !== 'elsewhere' && batch.placed !== 'suspect') return batch;
    return { ...batch, items: batch.items.map(asMention) };
  }

  *of(context: Omit<AuditContext, 'membership'>, audit: SeedingAudit): Generator<number, Membership> {
    const { columns, rounds } = context;
    if (this.ranges.has(undefined) && this.ranges.size === 1) return yield* inFirstRelease(context, audit);
    const mentioned = (placed: Placed): TimedObservation<'detail'>[] =>
      columns
        .observations('detail')
        .filter(({ position }) => rangeWith(this.ranges.get(placed) ?? [], position));
    const unsure = this.ranges.get('guest') ?? [];
    const began = rounds[0] === undefined ? columns.observations('pair').at(-1) : columns.moment(rounds[0]);
    const [first, ...more] = mentioned('elsewhere').filter((timed) => !began || byTime(began, timed) < 0);
    const told =
      first && [first, ...more.filter(({ item }) => item.id === first.item.id)].map(({ item }) => item);
    return {
      rounds,
      isAccountUnsure: (round) => rangeWith(unsure, columns.first.get(round)) !== undefined,
      next: told && {
        hash: told.find(({ hash }) => hash)?.hash,
        nonce: told.find(({ nonce }) => nonce !== undefined)?.nonce ?? Number.NaN,
      },
      suspects: mentioned('suspect'),
    };
  }
}

function asMention(item: Observation): Observation {
  if (item.kind === 'detail') return item;
  const { seq, at, source, took, lag } = item;
  const { id = '', nonce, hash } = item.kind === 'round' ? item : {};
  return { kind: 'detail', id, nonce, hash, seq, at, source, took, lag };
}

/** A file of the first releases does not say how its bets are placed. */
function* inFirstRelease(
  context: Omit<AuditContext, 'membership'>,
  audit: SeedingAudit,
): Generator<number, Membership> {
  const { columns, rounds } = context;
  const suspects = columns
    .observations('detail')
    .filter(
      ({ recorder, item }) => recorder.startsWith(OTHER_TAB) && columns.ids.find(item.id) === undefined,
    );
  const unsure = unsureTabsOf(context);
  const isAccountUnsure = (round: number): boolean => unsure.has(columns.recorders.get(round) ?? '');
  const own = audit.withoutLaterBets ? yield* audit.withoutLaterBets(context) : { rounds };
  return { ...own, isAccountUnsure, suspects };
}

/** The documents that showed a hash which is not known to have led to this one, and never this one. */
function unsureTabsOf({ hash, columns }: Pick<AuditContext, 'hash' | 'columns'>): Set<string> {
  const readings = columns.observations('pair');
  const opening = columns
    .observations('rotation')
    .find(({ item }) => item.hash === hash && item.source !== 'typed');
  const unsure = new Set(readings.flatMap(({ item, recorder }) => (item.account ? [] : recorder)));
  const first = readings.find(({ item }) => item.hash === hash);
  for (const reading of readings) {
    const { item, position, recorder } = reading;
    const isLater = first !== undefined && byTime(first, reading) <= 0;
    if (isLater || item.nextHash === hash || position < (opening?.position ?? 0)) unsure.delete(recorder);
  }
  return unsure;
}
