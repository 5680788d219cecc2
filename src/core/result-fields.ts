import * as v from 'valibot';
import type { Play } from './play.ts';
import { namelessPath } from './value-paths.ts';

export const MAX_VALUES = 32;
export const MAX_LIST = 128;
export const MAX_PATH = 80;

const path = v.pipe(v.string(), v.maxLength(MAX_PATH));
const figure = v.pipe(v.number(), v.finite());
const list = v.pipe(v.array(figure), v.maxLength(MAX_LIST));

/** The numbers of an unlisted site's reply, by their place in it. No adapter says which is the result. */
export const ValuesSchema = v.pipe(v.record(path, v.union([figure, list])), v.maxEntries(MAX_VALUES));
export type Values = v.InferOutput<typeof ValuesSchema>;

export const RESULT_GAMES = ['dice', 'limbo', 'mines'] as const;
export type ResultGame = (typeof RESULT_GAMES)[number];

/** Where one game's result lies in an unlisted site's replies, as the method search found it. */
const ResultFieldSchema = v.object({
  /** The name that its rounds were recorded under. */
  recordedAs: v.pipe(v.string(), v.maxLength(64)),
  game: v.picklist(RESULT_GAMES),
  /** A key of `values`. Without one, the recorded outcome stands. */
  path: v.optional(path),
  /** Added to the reply's nonce: some sites answer with the nonce of the next bet. */
  nonceShift: v.optional(v.picklist([-1, 1])),
});
export type ResultField = v.InferOutput<typeof ResultFieldSchema>;

export const ResultFieldsSchema = v.pipe(v.array(ResultFieldSchema), v.maxLength(16));

export type RecordedPlay = Play & { nonce?: number; values?: Values };

/** The first release wrote keys as the site gave them, in rounds and in methods. */
export function valueAt(values: Values, path: string): Values[string] | undefined {
  if (Object.hasOwn(values, path)) return values[path];
  const wanted = namelessPath(path);
  const [found, another] = Object.keys(values).filter((key) => namelessPath(key) === wanted);
  return found === undefined || another !== undefined ? undefined : values[found];
}

function withValue<R extends RecordedPlay>(round: R, { game, path }: ResultField): R {
  if (path === undefined) return { ...round, game };
  const value = round.values && valueAt(round.values, path);
  if (game !== 'mines') {
    const key = game === 'dice' ? 'roll' : 'result';
    return { ...round, game, outcome: typeof value === 'number' ? { [key]: value } : undefined };
  }
  // A round that was left open shows only part of its board.
  if (!Array.isArray(value) || value.length !== (round.params.mines ?? value.length))
    return { ...round, game };
  return {
    ...round,
    game,
    params: { ...round.params, mines: value.length },
    outcome: { ...round.outcome, mines: value },
  };
}

/** A recorded round as the chosen method reads it. A round that no field speaks of is returned as it is. */
export function withResult<R extends RecordedPlay>(round: R, fields: readonly ResultField[] = []): R {
  const field = fields.find(({ recordedAs }) => recordedAs === round.game);
  if (!field) return round;
  const read = withValue(round, field);
  if (!field.nonceShift || read.nonce === undefined) return read;
  return { ...read, nonce: Math.max(0, read.nonce + field.nonceShift) };
}
