import { type SettingName, SettingsSchema } from '../core/play.ts';
import { type Field, fieldOf, plainName } from './field-names.ts';

/** What a player can say that a column holds, the commonest first. `at` is the time, and `link` holds the seeds. */
export const MEANINGS = [
  'site',
  'game',
  'serverSeed',
  'serverSeedHash',
  'clientSeed',
  'nonce',
  'result',
  'amount',
  'payout',
  'multiplier',
  'currency',
  'id',
  'at',
  'link',
  ...(Object.keys(SettingsSchema.entries) as SettingName[]),
  'safe',
  'hit',
  'hands',
  'steps',
  'rotation',
  'distance',
  'method',
  'round',
  'unused',
] as const satisfies readonly (Field | 'unused')[];

export type Meaning = (typeof MEANINGS)[number];

/** By a column's name in any spelling, or by its place, such as `#3`. */
export type ColumnMeanings = Readonly<Record<string, Meaning>>;

const NO_COLUMN: Field[] = ['params', 'playerHands'];

/** A result goes by many fields, such as `roll` and `cards`, and they all mean one thing to a player. */
export function meaningOfField(field: Field | undefined): Meaning {
  if (field === undefined || NO_COLUMN.includes(field)) return 'unused';
  if (field === 'clock') return 'at';
  return MEANINGS.find((meaning) => meaning === field) ?? 'result';
}

/** `server-seed`, `Roll` and `ignore` are all meanings. */
export function meaningNamed(name: string): Meaning | undefined {
  const plain = plainName(name);
  if (['ignore', 'none', 'skip'].includes(plain)) return 'unused';
  const field = plain === 'hash' ? 'serverSeedHash' : fieldOf(name);
  return field ? meaningOfField(field) : MEANINGS.find((meaning) => meaning === plain);
}

/** Whether a key of `ColumnMeanings` stands for the column with this name and index. */
export const isKeyOf = (key: string, name: string, index: number): boolean =>
  /^#\d+$/.test(key)
    ? key === `#${index + 1}`
    : key === name || (plainName(key) !== '' && plainName(key) === plainName(name));

/** The meaning that the player gave a column. The last word wins. */
export const meaningGiven = (given: ColumnMeanings, name: string, index = -1): Meaning | undefined =>
  Object.entries(given).findLast(([key]) => isKeyOf(key, name, index))?.[1];
