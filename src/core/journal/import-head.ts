import * as v from 'valibot';

export const MAX_NAMED_FILES = 3;

const text = v.pipe(v.string(), v.maxLength(300));
const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const ImportIdSchema = v.pipe(text, v.minLength(1));

/** What the list of past imports says of one. */
export const ImportHeadSchema = v.object({
  id: ImportIdSchema,
  /** When it was made or, if an earlier release made it, the time of its last round. */
  at: v.pipe(whole, v.maxValue(8.64e15)),
  /** The names of its first files, and how many there were. An earlier release kept neither. */
  files: v.pipe(v.array(text), v.maxLength(MAX_NAMED_FILES)),
  fileCount: whole,
  /** A digest of the files, where the player had to answer for them. */
  print: v.optional(text),
  /** How many were read. */
  rounds: whole,
  /** The session that an earlier release imported into. */
  session: v.optional(v.object({ key: text, site: text })),
});

export type ImportHead = v.InferOutput<typeof ImportHeadSchema>;

/** An import that another takes the place of: all of it, or the batches of these recorders. */
export const ReplacedSchema = v.object({ id: ImportIdSchema, recorders: v.optional(v.array(text)) });

export type Replaced = v.InferOutput<typeof ReplacedSchema>;
