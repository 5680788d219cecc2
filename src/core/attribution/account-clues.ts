import { groupBy } from '../group-by.ts';
import type { Note, Run } from '../journal/outline-contents.ts';
import { firstWhere, type Range, rangeAt } from '../journal/ranges.ts';
import type { AccountHistory } from './accounts.ts';
import type { Attribution, Share } from './attribute.ts';
import type { JournalIndex } from './journal-index.ts';
import { nameOf, type Pair } from './pairs.ts';
import type { TwoAccountsProof } from './unlinked-pairs.ts';

/** A tab that was left open for longer must not keep the hashes of a whole log from being deleted. */
const LONGEST_BRIDGE = 8;

/**
 * Where no account is named, other pairs tell whose a session's pair and tabs are. Its audit does not read them, but
 * they must outlast a deletion.
 */
export interface AccountClues {
  /** Their first and last sighting in each tab, and their seeds. */
  positions: number[];
  proofs: TwoAccountsProof[];
}

/** By session. `shares` are in the journal's order. */
export function accountCluesOf(
  { pairs, unlinked, journalIndex }: Attribution,
  shares: readonly Share[],
): Map<string, AccountClues> {
  const near = new Map<string, Set<Pair>>();
  const add = (name: string, others: readonly Pair[]): void => {
    const known = near.get(name) ?? new Set();
    near.set(name, known);
    for (const other of others) known.add(other);
  };
  const positions = new Map<Pair, number[]>();
  const bridged = new Map<Pair, Pair[]>();
  for (const [history, own] of pairs) {
    if (history.account !== undefined) continue;
    const ties = tiesOf(history);
    own.forEach((pair, index) => {
      positions.set(pair, sightingsOf(pair, ties, journalIndex));
      add(nameOf(pair), own.slice(Math.max(0, index - 1), index + 2));
    });
    for (const bridge of bridgesOf(own)) {
      for (const pair of bridge) bridged.set(pair, [...new Set([...(bridged.get(pair) ?? []), ...bridge])]);
    }
    const indexOfHash = new Map(own.map(({ hash }, index) => [hash, index]));
    for (const run of history.runs) {
      const shown = history.shown.has(run) ? indexOfHash.get(history.shown.get(run)) : undefined;
      const around = [...pairsAround(run, own, shown), ...besideOf(run, history, own, unlinked)];
      const first = firstWhere(0, shares.length, (index) => (shares[index]?.to ?? 0) > run.from);
      const end = firstWhere(first, shares.length, (index) => (shares[index]?.from ?? 0) >= run.to);
      for (const { name } of shares.slice(first, end)) add(name, around);
    }
  }
  return new Map(
    [...near].map(([name, some]) => {
      const questions = [...new Set([...some].flatMap((pair) => unlinked.questions.get(pair) ?? []))];
      const all = new Set([
        ...some,
        ...[...some].flatMap((pair) => bridged.get(pair) ?? []),
        ...questions.flatMap(({ pairs }) => pairs),
      ]);
      const kept = [...all].flatMap((pair) => positions.get(pair) ?? []);
      return [name, { positions: kept, proofs: questions.flatMap(({ proof }) => proof ?? []) }];
    }),
  );
}

/** By session: what deletions have left under its name. A backup holds only what is in some slice. */
export function remainsOf({ pairs, journalIndex }: Attribution): Map<string | undefined, Range[]> {
  const readings = [...pairs.values()].flat().map((pair) => {
    const deletedAt = journalIndex.deletions.get(nameOf(pair))?.time ?? Number.NEGATIVE_INFINITY;
    return [
      nameOf(pair),
      pair.history.account ? [] : pair.readings.filter(({ time }) => time <= deletedAt),
    ] as const;
  });
  const firsts = [...journalIndex.firsts].filter(([name = '']) => journalIndex.deletions.has(name));
  const remains = new Map<string | undefined, Range[]>();
  for (const [name, notes] of [...readings, ...journalIndex.apart, ...firsts, ...journalIndex.suspects]) {
    remains.set(name, [...(remains.get(name) ?? []), ...notes.map(({ position }) => rangeAt(position))]);
  }
  return remains;
}

/** From the pair that a run's tab showed last, which ties it to its account, to the one that followed the run. */
function pairsAround({ began, ended }: Run, own: Pair[], shown = own.length): Pair[] {
  const begunBy = (time: number): number =>
    firstWhere(0, own.length, (index) => (own[index]?.first.time ?? 0) > time);
  return own.slice(Math.max(0, Math.min(shown, begunBy(began.time) - 1)), begunBy(ended.time) + 1);
}

const besideOf = (
  run: Run,
  history: AccountHistory,
  own: Pair[],
  unlinked: Attribution['unlinked'],
): Pair[] => (history.assumed.has(run) ? unlinked.beside(history, own, run) : []);

/**
 * A tab shows A and later D, while other tabs showed B and C. Only that tab may join A to D, so all four are kept.
 */
function bridgesOf(own: Pair[]): Pair[][] {
  const shown = new Map<string, number>();
  return own.flatMap(({ notes }, index) =>
    notes.flatMap(({ recorder, item }) => {
      if (item.kind === 'gap') return [];
      const from = shown.get(recorder) ?? index;
      shown.set(recorder, index);
      return index - from > 1 && index - from <= LONGEST_BRIDGE ? [own.slice(from, index + 1)] : [];
    }),
  );
}

/** By rotation: what its tab had shown since its last reading. Without that, it would be taken for the account used last. */
function tiesOf({ notes }: AccountHistory): Map<Note, Note[]> {
  const ties = new Map<Note, Note[]>();
  const shown = new Map<string, Note[]>();
  for (const note of notes) {
    const before = shown.get(note.recorder) ?? [];
    if (note.item.kind === 'pair') shown.set(note.recorder, [note]);
    if (note.item.kind !== 'rotation') continue;
    ties.set(note, before);
    shown.set(note.recorder, [...before, note]);
  }
  return ties;
}

function sightingsOf(
  { hash = '', notes, last }: Pair,
  ties: Map<Note, Note[]>,
  { seeds }: JournalIndex,
): number[] {
  const sightings = notes.filter(({ item }) => item.kind !== 'gap');
  const tabs = [...groupBy(sightings, ({ recorder }) => recorder).values()];
  const ends = tabs.flatMap((seen) => [...seen.slice(0, 1), ...seen.slice(-1)]);
  const tied = sightings.flatMap((note) => ties.get(note) ?? []);
  return [...ends, last, ...tied, seeds.get(hash)].flatMap((note) => note?.position ?? []);
}
