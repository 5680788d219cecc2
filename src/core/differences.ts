import type { Outcome, Params } from './play.ts';
import type { GameRule } from './rules.ts';

/** Where a shown result contradicts the dealt one. The rule judges each part, so a mere rounding is never among them. */
export interface Differences {
  fields: (keyof Outcome)[];
  /** From 0, where the game's result is a list in a fixed order. */
  places: number[];
}

export const NO_DIFFERENCES: Differences = { fields: [], places: [] };

export function differencesOf(rule: GameRule, params: Params, dealt: Outcome, shown: Outcome): Differences {
  const contradicts = (part: Outcome) => rule.shows(part) && !rule.fits(dealt, part, params);
  const fields = (Object.keys(shown) as (keyof Outcome)[]).filter((field) =>
    contradicts({ [field]: shown[field] }),
  );
  const [due, seen] = [dealt[rule.result], shown[rule.result]];
  if (!Array.isArray(due) || !Array.isArray(seen)) return { fields, places: [] };
  // Each entry is tried behind the dealt ones before it, so that one wrong entry does not spoil the rest.
  const places = [...seen.slice(0, due.length).keys()].filter(
    (place) =>
      seen[place] !== due[place] && contradicts({ [rule.result]: [...due.slice(0, place), seen[place]] }),
  );
  return { fields, places };
}

/** For lists in any order: the places of those entries that `other` has no copy left for. */
export function unmatchedPlaces(list: readonly number[], other: readonly number[]): number[] {
  const left = [...other];
  return [...list.keys()].filter((place) => {
    const copy = left.indexOf(list[place] as number);
    if (copy >= 0) left.splice(copy, 1);
    return copy < 0;
  });
}

/** Which of a long bonus's spins to draw: the first, then those that differ, then the earliest. */
export function spinsToDraw(count: number, differing: readonly number[], most: number): number[] {
  const wanted = new Set([0, ...differing, ...Array(most).keys()]);
  return [...wanted]
    .filter((spin) => spin < count)
    .slice(0, most)
    .sort((a, b) => a - b);
}
