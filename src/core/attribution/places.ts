import type { Note } from '../journal/parts.ts';
import { isTrace, TRACES } from '../journal/traces.ts';
import type { Attribution, Crossing } from './attribute.ts';
import type { Facts } from './facts.ts';
import { nameOf, type Pair } from './pairs.ts';
import type { Suspect } from './suspects.ts';

/** A pair's place among its neighbours, whether it was sighted or only dealt some bets between two that were. */
export interface Place {
  name: string;
  line: Pair['line'];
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

export function placesOf({ pairs, crossings, rivals, facts }: Attribution): Place[] {
  const places = new Map<Pair, Place>();
  for (const [line, own] of pairs) {
    own.forEach((pair, index) => {
      const previous = own[index - 1];
      // With a rival between them, the rotation may have ended the rival's pair, so the older promise does not bind it.
      const before = previous ? (rivals.after.has(previous) ? undefined : previous) : rivals.before.get(pair);
      const after = rivals.after.get(pair)?.[0] ?? own[index + 1];
      const next = [after, ...(rivals.after.get(pair) ?? [])].map((one) => one && nameOf(one));
      const deleted = [...new Set([pair.promised, ...next])]
        .filter((name = '') => facts.deletions.has(name))
        .flatMap((name) => facts.firsts.get(name) ?? []);
      const elsewhere = deleted.map(({ position }) => position);
      places.set(pair, { name: nameOf(pair), line, pair, before, after, elsewhere, suspects: [] });
    });
  }
  for (const own of facts.suspects.size > 0 ? pairs.values() : []) {
    own.forEach((pair, index) => {
      const [others = [], next] = [rivals.after.get(pair), own[index + 1]];
      addSuspects(deletedSuspects(pair, next ? [...others, next] : others, facts), others, next, places);
    });
  }
  const between = crossings.flatMap((crossing) => placesAt(crossing, places));
  return [...places.values(), ...between];
}

/** By session: the bet with which its pair took over, at each border where it did. */
export function firstBetsOf({ crossings }: Attribution): Map<string, number[]> {
  const firsts = new Map<string, number[]>();
  for (const { earlier, shares } of crossings) {
    const met = new Set([earlier && nameOf(earlier)]);
    for (const { name, from } of shares) {
      if (!met.has(name)) firsts.set(name, [...(firsts.get(name) ?? []), from]);
      met.add(name);
    }
  }
  return firsts;
}

/** Gives the places of the pairs that only bets show, and tells each pair at the border of its neighbours' bets. */
function placesAt(
  { line, earlier, later, rivals, shares, suspects }: Crossing,
  places: Map<Pair, Place>,
): Place[] {
  const sighted = new Map(
    [earlier, ...rivals, later].flatMap((pair) => (pair ? [[nameOf(pair), places.get(pair)] as const] : [])),
  );
  const between: Place[] = [];
  let previous = earlier && places.get(earlier);
  for (const { name, from } of shares) {
    let place = sighted.get(name);
    if (!place) {
      place = { name, line, before: earlier, elsewhere: [], suspects: [] };
      sighted.set(name, place);
      between.push(place);
      // It shows that the promised pair had its turn.
      if (later && name === earlier?.promised) places.get(later)?.elsewhere.push(from);
    }
    if (place !== previous) previous?.elsewhere.push(from);
    previous = place;
  }
  const last = between.at(-1);
  if (last && rivals.length === 0) last.after = later;
  addSuspects(suspects, rivals, later, places);
  return between;
}

/** The traces of the suspects between a pair and those that may have followed it. */
function deletedSuspects(pair: Pair, followers: Pair[], facts: Facts): Suspect[] {
  const names = new Set([pair.promised, ...[pair, ...followers].map(nameOf)]);
  const traces = [...names].flatMap((name) => facts.suspects.get(name) ?? []);
  const early = traces
    .filter(isTrace(TRACES.earlySuspect))
    .flatMap((trace) =>
      followers.filter(({ first }) => trace.time < first.time).map((one) => ({ ...trace, of: nameOf(one) })),
    );
  return [...traces, ...early];
}

/** The positions of the suspects from before the pair that may have dealt them was first shown. */
export function earlySuspectsOf({ crossings }: Attribution): Set<number> {
  return new Set(
    crossings.flatMap(({ suspects }) => suspects.flatMap(({ of, position }) => (of ? position : []))),
  );
}

function addSuspects(
  suspects: Suspect[],
  rivals: Pair[],
  next: Pair | undefined,
  places: Map<Pair, Place>,
): void {
  for (const pair of new Set(next ? [...rivals, next] : rivals)) {
    const place = places.get(pair);
    const end = place?.after?.first.time ?? Number.POSITIVE_INFINITY;
    const possible = suspects.filter(({ of, time, took }) =>
      of === undefined
        ? rivals.includes(pair) && time - took <= end && time >= pair.first.time
        : of === place?.name,
    );
    place?.suspects.push(...possible.map(({ position }) => position));
  }
}
