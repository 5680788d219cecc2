import { attribute } from '../attribution/attribute.ts';
import type { Excerpt, Reading } from '../attribution/excerpt.ts';
import { hashInName, OTHER_TAB } from '../journal/names.ts';
import { instant, type Note, type Run, stretch } from '../journal/parts.ts';
import { joined, type Range, rangeWith } from '../journal/ranges.ts';
import { byTime, type TimedObservation } from '../moment.ts';
import type { Batch, Observation, Placed } from '../observation.ts';
import { commitmentsOf } from '../schemes/commitment.ts';
import type { AuditContext } from './context.ts';
import { IMPORTED } from './round-columns.ts';
import { keepRounds } from './timeline.ts';

/** Which of a file's bets are its session's, and what is known of those that are not. */
export interface Membership {
  rounds: Uint32Array;
  /** Its tab may have been another account's. */
  isAccountUnsure(round: number): boolean;
  /** The first bet that a later pair dealt. */
  next?: { hash?: string; nonce: number };
  /** Another session's bets that this pair may have dealt. */
  suspects: TimedObservation<'detail'>[];
}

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

  *of(context: Omit<AuditContext, 'membership'>): Generator<number, Membership> {
    const { columns, rounds } = context;
    if (this.ranges.has(undefined) && this.ranges.size === 1) return yield* placeReleased(context);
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

/**
 * A file of the first releases does not say how its bets are placed, and may hold some that a later pair dealt. It is
 * attributed as a journal of its own, in which a round's number is its position.
 */
function* placeReleased(context: Omit<AuditContext, 'membership'>): Generator<number, Membership> {
  const { hash, columns, merged, rules, method, isListed, rounds: all } = context;
  const suspects = columns
    .observations('detail')
    .filter(
      ({ recorder, item }) => recorder.startsWith(OTHER_TAB) && columns.ids.find(item.id) === undefined,
    );
  const unsure = unsureTabsOf(context);
  const isAccountUnsure = (round: number): boolean => unsure.has(columns.recorders.get(round) ?? '');
  if (rules?.seeding === 'per-bet') return { rounds: all, isAccountUnsure, suspects };

  const steps = attribute(
    { notes: notesOf(context), runs: runsOf(context) },
    { rulesFor: (chosen) => (isListed || (chosen && method) ? rules : undefined) },
  );
  let step = steps.next();
  for (
    ;
    !step.done;
    step = steps.next(typeof step.value === 'number' ? undefined : excerptOf(context, step.value))
  ) {
    if (typeof step.value === 'number') yield 0;
  }
  const isOwn = (name: string): boolean => name === hash || !hashInName(name);
  const gone = step.value.shares.filter(({ name }) => !isOwn(name)).sort((a, b) => a.from - b.from);
  const [next] = gone;
  return {
    rounds: next ? keepRounds(all, (round) => !rangeWith(gone, round)) : all,
    isAccountUnsure,
    next: next && { hash: next.name, nonce: merged.nonce(next.from) },
    suspects,
  };
}

/** Bets only ever moved on to later pairs, so earlier pairs' sightings are left out. The file's own is never without one. */
function notesOf({ hash, columns }: Pick<AuditContext, 'hash' | 'columns'>): Note[] {
  const observations = columns.observations('pair', 'rotation', 'reveal', 'detail', 'scheme');
  const isOwn = ({ item }: TimedObservation): boolean =>
    (item.kind === 'pair' || item.kind === 'rotation') && item.hash === hash;
  const first = observations.find((timed) => isOwn(timed) && timed.item.source !== 'typed');
  const began = first?.time ?? columns.time.get(0);
  const notes = observations.flatMap(({ item, ...timed }): Note | [] => {
    const isSighting = item.kind === 'pair' || item.kind === 'rotation';
    if (isSighting && timed.time < began) return [];
    const seed = 'serverSeed' in item ? item.serverSeed : undefined;
    const bet = item.kind === 'detail' ? columns.ids.find(item.id) : undefined;
    // The file is one account's, whichever tabs it came from.
    const owned = { ...item, account: item.account && 'own', scope: undefined };
    return { ...timed, item: owned, bet, fits: seed === undefined ? undefined : commitmentsOf(seed) };
  });
  if (hash === undefined || first) return notes;
  const account = notes.find(({ item }) => item.account)?.item.account;
  const item: Observation = { kind: 'rotation', hash, account, seq: 0, at: 0, source: 'markup' };
  return [{ ...instant('', 0, Number.NEGATIVE_INFINITY), position: -1, item }, ...notes];
}

function runsOf({ columns, commit }: Pick<AuditContext, 'columns' | 'commit'>): Run[] {
  const runs: Run[] = [];
  let alike: string | undefined;
  for (let round = 0; round < columns.size; round++) {
    if (columns.has(round, IMPORTED)) continue;
    const moment = columns.moment(round);
    const { recorder, seq, time } = moment;
    const { hash, serverSeed, clientSeed } = columns.terms.get(round) ?? {};
    let run = runs.at(-1);
    if (run?.to !== round || run.recorder !== recorder || alike !== (hash ?? serverSeed)) {
      const names = hash ? [hash] : serverSeed === undefined ? undefined : commit(serverSeed);
      const [began, ended] = [instant(recorder, seq, time), instant(recorder, seq, time)];
      run = { from: round, to: round, recorder, seq, bets: 0, began, ended, names, clientSeed };
      runs.push(run);
      alike = hash ?? serverSeed;
    }
    run.to++;
    run.bets++;
    const nonce = columns.nonce.get(round);
    if (nonce >= 0) run.nonces = [run.nonces?.[0] ?? nonce, nonce];
    stretch(run, moment);
  }
  return runs;
}

function excerptOf({ columns, rounds }: Pick<AuditContext, 'columns' | 'rounds'>, reading: Reading): Excerpt {
  const ranges = joined(reading.ranges);
  return {
    columns,
    rounds: keepRounds(rounds, (round) => rangeWith(ranges, round) !== undefined),
    positionOf: (round) => round,
    each(some, visit) {
      for (const { from, to } of some) for (let round = from; round < to; round++) visit(round, round);
    },
  };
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
