import { parse } from 'lossless-json';
import { tenseOf } from '../../sites/toolkit/labels/label-text.ts';
import { plain } from '../../sites/toolkit/labels/words.ts';
import { isFields } from '../json-fields.ts';
import { type Entry, entryOf, labelOf } from './labels.ts';

function entriesOfMember(value: unknown, key: string, parent: string): Entry[] {
  if (isFields(value))
    return Object.entries(value).flatMap(([name, inner]) => entriesOfMember(inner, name, key));
  if (Array.isArray(value) && value.some(isFields))
    return value.flatMap((item) => entriesOfMember(item, key, parent));
  // BC.Game's history has a round's details as JSON in a string.
  const inner = typeof value === 'string' && entriesOfJson(value);
  if (inner) return inner;
  const text = Array.isArray(value) ? value.join(' ') : String(value ?? '');
  // In `serverSeed: { seed, seedHash, nonce }` the nonce is the pair's count, and not this bet's.
  if (labelOf(parent)?.kind === 'seed')
    return /seed|hash|value/i.test(key) ? entryOf(`${parent} ${key}`, text) : [];
  const tense = tenseOf(plain(parent.replace(/(?=[A-Z])/g, ' ')));
  return entryOf(tense && labelOf(key)?.kind === 'seed' ? `${tense} ${key}` : key, text);
}

/** The members of a JSON object or list at any depth, with every digit kept. Undefined for other text. */
export function entriesOfJson(text: string): Entry[] | undefined {
  try {
    return /^\[?\s*\{/.test(text) ? entriesOfMember(parse(text, null, String), '', '') : undefined;
  } catch {
    return undefined;
  }
}
