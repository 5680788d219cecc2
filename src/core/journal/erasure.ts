import { latestReadings } from '../attribution/places.ts';
import type { View } from '../attribution/sessions.ts';
import { isOwn } from '../attribution/slice.ts';
import type { Observation } from '../observation.ts';
import { hashInName, type JournalBatch } from './names.ts';
import { isKind, type Note, type Parts } from './parts.ts';
import { joined, type Range, rangeAt, rangeWith, within, without } from './ranges.ts';

/** What deleting a session does to its journal. */
export interface Erasure {
  erased: Range[];
  /** Bets and look-ups of the session that a neighbour's verdict rests on. Only their hash and seed stay. */
  bared: Range[];
  /** It keeps the bets of neighbours from being placed with the deleted pair. */
  mark?: Omit<JournalBatch, 'site'>;
}

/** Everything goes that no other session needs, but a pair in use keeps its hash for the bets to come. */
export function erasureOf(
  { notes, runs }: Parts,
  length: number,
  views: readonly View[],
  name: string,
): Erasure {
  const deleted = views.find((view) => view.name === name);
  const own = joined(deleted?.slice.filter(isOwn) ?? []);
  const marks = notes.filter(isKind('gap')).filter(({ item }) => item.reason === 'deleted');
  const others = joined(views.flatMap((view) => (view === deleted ? [] : view.slice)));
  const bets = joined([
    ...within(runs, own),
    ...notes.filter(({ bet }) => bet !== undefined && rangeWith(own, bet)).map(at),
  ]);

  const readings = notes.filter(isKind('pair')).filter(({ item }) => deleted?.isInUse && item.hash === name);
  const latest = latestReadings({ readings });
  const promise = runs.findLast(
    ({ session, promise }) => deleted?.isInUse && session === name && promise,
  )?.promise;
  // Without what suspends its promise, the next rotation would seem to break it.
  const since = Math.min(...latest.map(({ time, took }) => time - took));
  const promised = new Set(readings.map(({ item }) => item.nextHash));
  const excuses = notes.filter(({ item, time, fits = [] }) =>
    item.kind === 'gap'
      ? item.reason !== 'deleted' && time >= since
      : item.kind === 'reveal' && fits.some((hash) => promised.has(hash)),
  );
  const scheme = notes.findLast(isKind('scheme'));
  const needed = joined([
    ...without(others, marks.map(at)),
    ...[...latest, ...excuses, promise, scheme].flatMap((kept) => (kept ? at(kept) : [])),
  ]);
  const left = notes.filter(({ position }) => rangeWith(needed, position));
  const hashes = new Set(
    left.flatMap(({ item }) => ['hash' in item && item.hash, item.kind === 'pair' && item.nextHash]),
  );
  const isRemembered = (session = ''): boolean =>
    hashes.has(session) ||
    (!hashInName(session) && views.some((view) => view.name === session && view.isInUse));
  const keptMarks = marks.filter(({ under }) => under !== name && isRemembered(under));
  const promises = runs.flatMap((run) => (run.promise ? at(run.promise) : []));

  // An import can be dated at any time.
  const recorded = runs.filter(({ isImported }) => !isImported).map(({ ended }) => ended);
  const time = [...notes.filter(({ item }) => item.source !== 'imported'), ...recorded].reduce(
    (last, { time }) => Math.max(last, time),
    0,
  );
  const item: Observation = { kind: 'gap', reason: 'deleted', seq: length, at: time, source: 'typed' };
  return {
    erased: without([{ from: 0, to: length }], joined([...needed, ...keptMarks.map(at)])),
    bared: without(within(bets, others), promises),
    mark: isRemembered(name)
      ? { recorder: `deleted-${time}-${length}`, origin: '', adapterVersion: 0, under: name, items: [item] }
      : undefined,
  };
}

const at = ({ position }: Pick<Note, 'position'>): Range => rangeAt(position);

export function bare(item: Observation): Observation {
  const { seq, at, source } = item;
  const { hash, serverSeed } = item.kind === 'round' || item.kind === 'detail' ? item : {};
  return { kind: 'detail', id: 'deleted', hash, serverSeed, seq, at, source };
}
