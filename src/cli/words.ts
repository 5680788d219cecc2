import cli from '../locales/en/cli.json';
import common from '../locales/en/common.json';
import findings from '../locales/en/findings.json';
import har from '../locales/en/har.json';
import record from '../locales/en/record.json';
import { harmless } from './layout.ts';

const MESSAGES = { ...common, ...findings, ...har, ...record, ...cli };
const BY_KEY: Record<string, { message: string } | undefined> = MESSAGES;

type Value = string | number | boolean | undefined;

export const formatNumber = (value: number, places = 2) =>
  value.toLocaleString(undefined, { maximumFractionDigits: places });

/** Numbers are put in the user's format; pass a string for one that must stay as it is. */
export function lookUp(key: string, ...values: Value[]): string | undefined {
  const [count] = values;
  const entry = BY_KEY[key] ?? BY_KEY[`${key}_${count === 1 ? 'one' : 'other'}`];
  return entry?.message.replace(/\$([1-9])/g, (_, place: string) => {
    const value = values[Number(place) - 1] ?? '';
    return typeof value === 'number' ? formatNumber(value) : harmless(String(value));
  });
}

type Key = keyof typeof MESSAGES;
type PluralKey = { [K in Key]: K extends `${infer Base}_other` ? Base : never }[Key];

/** A message with forms for one and for several takes the count first. */
export function say(key: Key | PluralKey, ...values: Value[]): string {
  return lookUp(key, ...values) ?? key;
}
