import type { Browser } from 'webextension-polyfill';
import { ENGLISH } from './english.ts';
import { formatNumber } from './format.ts';
import { keysInVoice } from './voice.ts';

export type MessageKey = keyof typeof ENGLISH;
export type PluralKey = { [K in MessageKey]: K extends `${infer Base}_other` ? Base : never }[MessageKey];
type Substitution = string | number;

interface Message {
  message: string;
  placeholders?: Record<string, { content: string }>;
}

const bundled: Record<string, Message | undefined> = ENGLISH;

// The polyfill throws outside an extension, and the offline verifier and the report run there.
const scope = globalThis as { browser?: Partial<Browser>; chrome?: Partial<Browser> };
const i18n = scope.browser?.i18n ?? scope.chrome?.i18n;

function fill({ message, placeholders = {} }: Message, values: string[]): string {
  return message
    .replace(/\$(\w+)\$/g, (whole, name: string) => placeholders[name.toLowerCase()]?.content ?? whole)
    .replace(/\$([1-9$])/g, (_, mark: string) => (mark === '$' ? '$' : (values[Number(mark) - 1] ?? '')));
}

function lookUp(asked: string, substitutions: Substitution[]): string | undefined {
  const key = keysInVoice(asked).find((form) => bundled[form]) ?? asked;
  const values = substitutions.map((value) => (typeof value === 'number' ? formatNumber(value) : value));
  const english = bundled[key];
  return i18n?.getMessage(key, values) || (english && fill(english, values));
}

export const isMessageKey = (key: string): key is MessageKey => Object.hasOwn(ENGLISH, key);

/** Numbers are put in the player's format. Pass a string for one that must stay as it is. */
export function t(key: MessageKey, ...substitutions: Substitution[]): string {
  return lookUp(key, substitutions) ?? key;
}

/** The language of the words, which is English until the browser's own has a translation. */
export const LANGUAGE = t('commonLanguage');

const pluralRules = new Intl.PluralRules(LANGUAGE);

/** Chooses among `key_one`, `key_other` and the language's other forms. The count is `$1`. */
export function plural(key: PluralKey, count: number, ...substitutions: Substitution[]): string {
  const values = [count, ...substitutions];
  return lookUp(`${key}_${pluralRules.select(count)}`, values) ?? lookUp(`${key}_other`, values) ?? key;
}
