import { LANGUAGE } from './t.ts';

const listFormats = new Map<string, Intl.ListFormat>();

/** In the language of the words around it, which need not be the browser's. */
export function formatList(items: string[], join: 'commas' | 'and' = 'commas'): string {
  const style = join === 'and' ? 'long' : 'narrow';
  const format = listFormats.get(style) ?? new Intl.ListFormat(LANGUAGE, { type: 'conjunction', style });
  listFormats.set(style, format);
  return format.format(items);
}
