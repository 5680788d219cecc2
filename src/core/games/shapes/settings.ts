import type { Params } from '../../play.ts';
import type { Setting } from '../../rules.ts';

/** For a site whose edge changes over time or with the stake. */
export function edgeSetting(decides: Setting['decides'], initial: number): Setting {
  return { name: 'edge', kind: 'number', min: 0, max: 50, initial, decides };
}

export function riskSetting(tables: object): Setting {
  return { name: 'risk', kind: 'choice', values: Object.keys(tables), decides: 'payout' };
}

/** For a site with mines boards of several sizes. */
export const BOARD_SIZE_SETTINGS: readonly Setting[] = [
  { name: 'tiles', kind: 'choice', values: [25, 36, 49, 64], initial: 25, decides: 'outcome' },
  { name: 'mines', kind: 'number', min: 1, max: 63, initial: 3, decides: 'outcome' },
];

type Leveled = Pick<Params, 'difficulty'>;

/** Something for each level of a game. An unknown level, or none, finds nothing. */
export type Levels<V> = ReadonlyMap<string | undefined, V>;

export function levelSetting(levels: Levels<unknown>): Setting & { name: 'difficulty' } {
  return {
    name: 'difficulty',
    kind: 'choice',
    values: [...levels.keys()].map(String),
    initial: 'easy',
    decides: 'outcome',
  };
}

/** The settings of a game whose only one is its level. */
export function byLevel(levels: Levels<unknown>) {
  return {
    settings: [levelSetting(levels)],
    problem: ({ difficulty }: Leveled) => (levels.has(difficulty) ? undefined : ('difficulty' as const)),
  };
}

/** For terms in which the game has found no problem. */
export function atLevel<V>(levels: Levels<V>, { difficulty }: Leveled): V {
  const found = levels.get(difficulty);
  if (found === undefined) throw new RangeError('The setting "difficulty" is missing or out of range');
  return found;
}
