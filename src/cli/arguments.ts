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

/** Not in strict mode, which refuses a value that starts with a hyphen, as a seed may, and suggests no flag. */
export function readArguments(args: string[], kinds: FlagKinds): Arguments {
  const flags = Object.keys(kinds);
  const options = Object.fromEntries(
    flags.map((flag) => [
      flag,
      { type: kinds[flag] === 'switch' ? 'boolean' : 'string', multiple: true } as const,
    ]),
  );
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const list = (flag: string) => [values[flag] ?? []].flat().map(String);
  for (const { name, rawName, value, inlineValue } of tokens.filter((token) => token.kind === 'option')) {
    const kind = flags.includes(name) && kinds[name];
    const isGiven = value !== undefined && (inlineValue || !flags.some((flag) => value === `--${flag}`));
    if (!kind) throw new UsageError(say('cliUnknownFlag', rawName, `--${nearest(name, flags)}`));
    if (kind === 'switch' && isGiven) throw new UsageError(say('cliFlagTakesNoValue', rawName));
    if (kind !== 'switch' && !isGiven) throw new UsageError(say('cliFlagNeedsValue', rawName));
    if (kind === 'text' && list(name).length > 1) throw new UsageError(say('cliFlagRepeated', rawName));
  }
  return { positionals, list, has: (flag) => flag in values, text: (flag) => list(flag)[0] };
}
