import * as v from 'valibot';
import { SeedSchema } from '../../core/observation.ts';

/** Every line and every word of a pasted text. Seeds are known by their hash, so the rest does no harm. */
export function possibleSeeds(text: string): string[] {
  const lines = text.split(/[\r\n]+/).map((line) => line.trim());
  const words = text.split(/[\s,;:="'&?|()[\]{}]+/);
  return [...new Set([...lines, ...words])].filter((seed) => seed !== '' && v.is(SeedSchema, seed));
}
