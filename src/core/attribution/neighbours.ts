import type { Note } from '../journal/outline-contents.ts';
import { isTrace, TRACES } from '../journal/traces.ts';
import type { Attribution, DecidedBorder } from './attribute.ts';
import type { Suspect } from './divide.ts';
import type { JournalIndex } from './journal-index.ts';
import { nameOf, type Pair } from './pairs.ts';

/** A pair with its neighbours, whether it was sighted or only dealt some bets between two that were. */
export interface Neighbourhood {
  name: string;
  history: Pair['history'];
  pair?: Pair;
  /** The pair that it replaced, or may have. */
  before?: Pair;
  after?: Pair;
  /** The bets of neighbouring pairs that bear on it, and those that it may have dealt. */
  elsewhere: number[];
  suspects: number[];
}

/** The latest reading of each sort says all that a later pair needs. */
export function latestReadings(
  { readings }: Pick<Pair, 'readings'>,
  until = Number.POSITIVE_INFINITY,
): Note<'pair'>[] {
  const earlier = readings.filter(({ time }) => time <= until);
  return [...new Map(earlier.map((note) => [`${note.item.source} ${!note.item.nextHash}`, note])).values()];
}

export function neighbourhoodsOf({
  pairs,
  decidedBorders,
  unlinked,
  journalIndex,
}: Attribution): Neighbourhood[] {
  const neighbourhoods = new Map<Pair, Neighbourhood>();
  for (const [history, own] of pairs) {
    own.forEach((pair, index) => {
      const previous = own[index - 1];
      // With an unlinked pair between them, the rotation may have ended that one, so the older promise does not bind
      // it.
      const before = previous
        ? unlinked.after.has(previous)
          ? undefined
          : previous
        : unlinked.before.get(pair);
      const after = unlinked.after.get(pair)?.[0] ?? own[index + 1];
      const next = [after, ...(unlinked.after.get(pair) ?? [])].map((one) => one && nameOf(one));
      const deleted = [...new Set([pair.promised, ...next])]
        .filter((name = '') => journalIndex.deletions.has(name))
        .flatMap((name) => journalIndex.firsts.get(name) ?? []);
      const elsewhere = deleted.map(({ position }) => position);
      neighbourhoods.set(pair, { name: nameOf(pair), history, pair, before, after, elsewhere, suspects: [] });
    });
  }
  for (const own of journalIndex.suspects.size > 0 ? pairs.values() : []) {
    own.forEach((pair, index) => {
      const [others = [], next] = [unlinked.after.get(pair), own[index + 1]];
      addSuspects(
        deletedSuspects(pair, next ? [...others, next] : others, journalIndex),
        others,
        next,
        neighbourhoods,
      );
    });
  }
  const between = decidedBorders.flatMap((border) => neighbourhoodsAt(border, neighbourhoods));
  return [...neighbourhoods.values(), ...between];
}

/** By session: the bet with which its pair took over, at each border where it did. */
export function firstBetsOf({ decidedBorders }: Attribution): Map<string, number[]> {
  const firsts = new Map<string, number[]>();
  for (const { earlier, shares } of decidedBorders) {
    const met = new Set([earlier && nameOf(earlier)]);
    for (const { name, from } of shares) {
      if (!met.has(name)) firsts.set(name, [...(firsts.get(name) ?? []), from]);
      met.add(name);
    }
  }
  return firsts;
}

/** Gives the neighbourhoods of the pairs that only bets show, and tells each pair at the border of its neighbours' bets. */
function neighbourhoodsAt(
  { history, earlier, later, unlinked, shares, suspects }: DecidedBorder,
  neighbourhoods: Map<Pair, Neighbourhood>,
): Neighbourhood[] {
  const sighted = new Map(
    [earlier, ...unlinked, later].flatMap((pair) =>
      pair ? [[nameOf(pair), neighbourhoods.get(pair)] as const] : [],
    ),
  );
  const between: Neighbourhood[] = [];
  let previous = earlier && neighbourhoods.get(earlier);
  for (const { name, from } of shares) {
    let neighbourhood = sighted.get(name);
    if (!neighbourhood) {
      neighbourhood = { name, history, before: earlier, elsewhere: [], suspects: [] };
      sighted.set(name, neighbourhood);
      between.push(neighbourhood);
      // It shows that the promised pair had its turn.
      if (later && name === earlier?.promised) neighbourhoods.get(later)?.elsewhere.push(from);
    }
    if (neighbourhood !== previous) previous?.elsewhere.push(from);
    previous = neighbourhood;
  }
  const last = between.at(-1);
  if (last && unlinked.length === 0) last.after = later;
  addSuspects(suspects, unlinked, later, neighbourhoods);
  return between;
}

/** The traces of the suspects between a pair and those that may have followed it. */
function deletedSuspects(pair: Pair, followers: Pair[], journalIndex: JournalIndex): Suspect[] {
  const names = new Set([pair.promised, ...[pair, ...followers].map(nameOf)]);
  const traces = [...names].flatMap((name) => journalIndex.suspects.get(name) ?? []);
  const early = traces
    .filter(isTrace(TRACES.earlySuspect))
    .flatMap((trace) =>
      followers.filter(({ first }) => trace.time < first.time).map((one) => ({ ...trace, of: nameOf(one) })),
    );
  return [...traces, ...early];
}

/** The positions of the suspects from before the pair that may have dealt them was first shown. */
export function earlySuspectsOf({ decidedBorders }: Attribution): Set<number> {
  return new Set(
    decidedBorders.flatMap(({ suspects }) => suspects.flatMap(({ of, position }) => (of ? position : []))),
  );
}

function addSuspects(
  suspects: Suspect[],
  unlinked: Pair[],
  next: Pair | undefined,
  neighbourhoods: Map<Pair, Neighbourhood>,
): void {
  for (const pair of new Set(next ? [...unlinked, next] : unlinked)) {
    const neighbourhood = neighbourhoods.get(pair);
    const end = neighbourhood?.after?.first.time ?? Number.POSITIVE_INFINITY;
    const possible = suspects.filter(({ of, time, took }) =>
      of === undefined
        ? unlinked.includes(pair) && time - took <= end && time >= pair.first.time
        : of === neighbourhood?.name,
    );
    neighbourhood?.suspects.push(...possible.map(({ position }) => position));
  }
}
