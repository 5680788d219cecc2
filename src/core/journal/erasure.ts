import { latestReadings } from '../attribution/neighbours.ts';
import type { DerivedSession } from '../attribution/sessions.ts';
import { isOwn } from '../attribution/slice.ts';
import type { TwoAccountsProof } from '../attribution/unlinked-pairs.ts';
import type { Observation } from '../observation.ts';
import type { OpenPromise, Seeding } from '../seedings/seeding.ts';
import { hashInName, type JournalBatch } from './names.ts';
import { standingOffers } from './offers.ts';
import { isKind, latestScheme, type Note, type OutlineContents } from './outline-contents.ts';
import { joined, type Range, rangeAt, rangeWith, within, without } from './ranges.ts';
import { isTrace, TRACES, traceOf, trailTraceOf } from './traces.ts';

/** What deleting a session does to its journal. */
export interface Erasure {
  name: string;
  erased: Range[];
  /** Bets and look-ups of the session that are still needed. Only a trace of them stays. */
  traced: Range[];
  /** Where each bet has its own seed: the session's trail of promises. */
  links: Range[];
  /** By position: the id for the trace of a bet that another pair may have dealt. */
  suspects: Map<number, string>;
  /** It keeps the bets of neighbours from being placed with the deleted pair, and two accounts apart. */
  mark?: Omit<JournalBatch, 'site'>;
}

/** Everything goes that no other session needs, but a pair in use keeps its hash for the bets to come. */
export function erasureOf(
  contents: OutlineContents,
  length: number,
  derived: readonly DerivedSession[],
  name: string,
  seeding: Seeding,
): Erasure {
  const { notes, runs } = contents;
  const deleted = derived.find((session) => session.name === name);
  const neighbours = derived.filter((session) => session !== deleted);
  const own = joined(deleted?.slice.filter(isOwn) ?? []);
  const bets = joined([
    ...within(runs, own),
    ...notes.filter(({ bet }) => bet !== undefined && rangeWith(own, bet)).map(at),
  ]);

  const marks = notes.filter(isKind('gap')).filter(({ item }) => item.reason === 'deleted');
  const others = joined(neighbours.flatMap(({ slice, remains = [] }) => without(slice, remains)));
  const proofs = [...new Set(neighbours.flatMap(({ accountClues }) => accountClues?.proofs ?? []))];
  const ownRuns = runs.filter(({ to }) => rangeWith(own, to - 1));
  const scheme = latestScheme(notes);
  const needed = joined([
    ...without(others, marks.map(at)),
    ...neighbours.flatMap(({ accountClues }) => accountClues?.positions ?? []).map(rangeAt),
    ...within(notes.filter(isTrace(TRACES.apart)).map(at), joined(proofs.flatMap(({ shownBy }) => shownBy))),
    ...(deleted?.isInUse ? openPromiseOf(name, notes, seeding.openPromiseIn(ownRuns)) : []),
    ...notes.filter((note) => note === scheme).map(at),
    ...(deleted?.isInUse ? standingOffers(notes).map(at) : []),
  ]);

  const left = notes.filter(({ position }) => rangeWith(needed, position));
  const hashes = new Set(
    left.flatMap(({ item }) => ['hash' in item && item.hash, item.kind === 'pair' && item.nextHash]),
  );
  const isStillNamed = (session = ''): boolean =>
    hashes.has(session) ||
    (!hashInName(session) && derived.some((one) => one.name === session && one.isInUse));
  // A mark keeps the trace of its pair's first bet, by which the return of the deleted bets is known.
  const firsts = notes.filter(isTrace(TRACES.first));
  const kept = joined([
    ...needed,
    ...[...marks, ...firsts].filter(({ under }) => under !== name && isStillNamed(under)).map(at),
    ...(isStillNamed(name) ? (deleted?.firstBets ?? []) : []).map(rangeAt),
  ]);

  const time = lastTimeIn(contents);
  const items = apartTraces(proofs.filter(({ shownBy }) => within(shownBy, bets).length > 0));
  if (isStillNamed(name))
    items.push({ kind: 'gap', reason: 'deleted', seq: length, at: time, source: 'typed' });
  const head = { recorder: `deleted-${time}-${length}`, origin: '', adapterVersion: 0, under: name };
  const suspects = neighbours
    .flatMap(({ slice }) => slice.filter(({ placed }) => placed === 'suspect'))
    .flatMap(({ from, to }) => Array.from({ length: to - from }, (_, index) => from + index));
  const early = new Set(deleted?.earlySuspects);
  return {
    name,
    erased: without([{ from: 0, to: length }], kept),
    traced: within(bets, kept),
    links: joined(ownRuns.filter(({ session, isImported }) => session && !isImported)),
    suspects: new Map(
      suspects.map((position) => [position, early.has(position) ? TRACES.earlySuspect : TRACES.suspect]),
    ),
    mark: items.length > 0 ? { ...head, items } : undefined,
  };
}

/** What an erasure leaves of the observation at a position, which is the batch's only one. */
export function leftOf(
  { name, erased, traced, links, suspects }: Erasure,
  batch: JournalBatch,
  position: number,
): JournalBatch | undefined {
  if (rangeWith(erased, position)) return undefined;
  if (!rangeWith(traced, position)) return batch;
  if (rangeWith(links, position)) return { ...batch, items: batch.items.map(trailTraceOf) };
  return { ...batch, under: name, items: batch.items.map((item) => traceOf(item, suspects.get(position))) };
}

const at = ({ position }: Pick<Note, 'position'>): Range => rangeAt(position);

/** An import can be dated at any time, so it does not count. */
function lastTimeIn({ notes, runs }: OutlineContents): number {
  const recorded = runs.filter(({ isImported }) => !isImported).map(({ ended }) => ended);
  return [...notes.filter(({ item }) => item.source !== 'imported'), ...recorded].reduce(
    (last, { time }) => Math.max(last, time),
    0,
  );
}

const apartTraces = (proofs: TwoAccountsProof[]): Observation[] =>
  proofs
    .toSorted((a, b) => a.time - b.time)
    .map(({ hash, time }, seq) => ({
      kind: 'detail',
      id: TRACES.apart,
      hash,
      seq,
      at: time,
      source: 'typed',
    }));

/**
 * What a session in use must leave for the bets to come: its hash, its promise and whatever suspends that. Without the
 * last, the next rotation or bet would seem to break it.
 */
function openPromiseOf(name: string, notes: readonly Note[], inRuns: OpenPromise | undefined): Range[] {
  const readings = notes.filter(isKind('pair')).filter(({ item }) => item.hash === name);
  const latest = latestReadings({ readings });
  const since = Math.min(...latest.map(({ time, took }) => time - took), ...(inRuns ? [inRuns.since] : []));
  const promised = new Set(readings.map(({ item }) => item.nextHash));
  const suspending = notes.filter(({ item, time, fits = [] }) =>
    item.kind === 'gap'
      ? item.reason !== 'deleted' && time >= since
      : item.kind === 'reveal' && fits.some((hash) => promised.has(hash)),
  );
  return [...[...latest, ...suspending].map(({ position }) => rangeAt(position)), ...(inRuns?.ranges ?? [])];
}
