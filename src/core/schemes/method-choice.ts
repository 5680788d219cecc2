import * as v from 'valibot';

/** The method that a player chose for an unlisted site. It is data, never code. */
export const MethodChoiceSchema = v.object({
  /** The player states that the site publishes this method, which makes it confirmed. */
  published: v.boolean(),
});

export type MethodChoice = v.InferOutput<typeof MethodChoiceSchema>;
