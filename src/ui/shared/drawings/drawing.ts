import type { Differences } from '../../../core/differences.ts';
import type { GameId } from '../../../core/games/catalogue.ts';
import type { Outcome, Params } from '../../../core/play.ts';
import type { Board } from '../../../core/rules.ts';
import { formatList } from '../../../words/list.ts';
import { t } from '../../../words/t.ts';

export interface DrawingProps {
  game: GameId;
  params: Params;
  outcome: Outcome;
  /** The other side of a comparison that failed. Whatever contradicts it is marked. */
  against?: Outcome;
  /** What the rule objects to in that comparison. */
  differences: Differences;
  /** What the rule pays for this result under these terms. */
  pays?: number;
  /** How the site numbers its tiles. */
  board?: Board | undefined;
}

export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}

export function range(length: number, first = 0): number[] {
  return Array.from({ length }, (_, index) => first + index);
}

/** Only two values that were both seen can differ. */
export function differ<T>(one: T | undefined, other: T | undefined): boolean {
  return one !== undefined && other !== undefined && one !== other;
}

/** The entries that only one of two lists holds. */
export function unshared(one: readonly number[] | undefined, other: readonly number[] | undefined): number[] {
  if (!one || !other) return [];
  return [...one.filter((entry) => !other.includes(entry)), ...other.filter((entry) => !one.includes(entry))];
}

/** A list's text alternative. Its places count from 1. */
export function describe(entries: string[], differing: readonly number[]): string {
  const places = formatList(differing.map((place) => String(place + 1)));
  return differing.length > 0 ? t('drawListDiffers', formatList(entries), places) : formatList(entries);
}

/** "Level: easy", and a further term if there is one. */
export function levelText({ difficulty }: Params, term?: string | false): string | undefined {
  return [difficulty && t('drawLevel', difficulty), term].filter(Boolean).join(' · ') || undefined;
}
