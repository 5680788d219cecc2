import { type MessageKey, t } from './t.ts';

export type Sentences = (string | false | undefined)[];

export const joinSentences = (sentences: Sentences): string => sentences.filter(Boolean).join(' ');

/** Leaves the sentence out when one of its figures is not known. */
export function sentence(key: MessageKey, ...values: (string | number | undefined)[]): string | undefined {
  return values.every((value) => value !== undefined) ? t(key, ...values) : undefined;
}
