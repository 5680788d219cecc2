import { parseArgs } from 'node:util';
import { nearest } from './nearest.ts';
import { UsageError } from './usage-error.ts';
import { say } from './words.ts';

/** A `list` is text that may be given more than once. */
export type FlagKinds = Readonly<Record<string, 'switch' | 'text' | 'list'>>;

export interface Arguments {
  positionals: string[];
  has(flag: string): boolean;
  text(flag: string): string | undefined;
  list(flag: string): string[];
}

/** Node's strict mode refuses a value that starts with a hyphen, as a seed may, so flags are checked here. */
export function readArguments(args: string[], kinds: FlagKinds): Arguments {
  const options = Object.fromEntries(
    Object.entries(kinds).map(([flag, kind]) => [
      flag,
      { type: kind === 'switch' ? 'boolean' : 'string' } as const,
    ]),
  );
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  const isFlag = (word: string) => word.startsWith('--') && Object.hasOwn(kinds, word.slice(2));
  const given = new Map<string, string[]>();
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value } = token;
    if (!Object.hasOwn(kinds, name)) {
      throw new UsageError(say('cliUnknownFlag', rawName, `--${nearest(name, Object.keys(kinds))}`));
    }
    if (kinds[name] === 'switch') {
      if (value !== undefined) throw new UsageError(say('cliFlagTakesNoValue', rawName));
    } else if (value === undefined || (!token.inlineValue && isFlag(value))) {
      throw new UsageError(say('cliFlagNeedsValue', rawName));
    }
    if (kinds[name] === 'text' && given.has(name)) throw new UsageError(say('cliFlagRepeated', rawName));
    given.set(name, [...(given.get(name) ?? []), value ?? '']);
  }
  return {
    positionals,
    has: (flag) => given.has(flag),
    text: (flag) => given.get(flag)?.[0],
    list: (flag) => given.get(flag) ?? [],
  };
}
