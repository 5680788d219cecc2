import type { Seeds } from '../rules.ts';
import { lendUtf8 } from '../utf8.ts';

type Counter = (nonce: number, cursor: number, row: number) => number;

const COUNTERS = new Map<string, Counter>([
  ['{nonce}', (nonce) => nonce],
  ['{cursor}', (_, cursor) => cursor],
  ['{nonce+cursor}', (nonce, cursor) => nonce + cursor],
  ['{nonce*100+cursor}', (nonce, cursor) => nonce * 100 + cursor],
  ['{nonce*1000+cursor}', (nonce, cursor) => nonce * 1000 + cursor],
  ['{nonce+row+cursor}', (nonce, cursor, row) => nonce + row + cursor],
  ['{cursor+1}', (_, cursor) => cursor + 1],
  ['{row}', (_, __, row) => row],
]);

let parsed = { template: '', parts: [''] };

/** Placeholders and the text between them, in order. */
function partsOf(template: string): readonly string[] {
  if (template !== parsed.template)
    parsed = { template, parts: template.split(/(\{[\w+*]+\})/).filter(Boolean) };
  return parsed.parts;
}

function textOf(part: string, seeds: Seeds, cursor: number, label: string, row: number): string {
  if (part === '{server}') return seeds.serverSeed;
  if (part === '{client}') return seeds.clientSeed;
  if (part === '{label}') return label;
  return `${COUNTERS.get(part)?.(seeds.nonce, cursor, row) ?? part}`;
}

export function fillTemplate(template: string, seeds: Seeds, cursor: number, label = '', row = 0): string {
  if (template === '{server}') return seeds.serverSeed;
  let text = '';
  for (const part of partsOf(template)) text += textOf(part, seeds, cursor, label, row);
  return text;
}

/** Where a counter's digits stand in a message. */
interface Digits {
  counter: Counter;
  start: number;
  end: number;
}

interface Encoded {
  template: string;
  serverSeed: string;
  clientSeed: string;
  label: string;
  bytes: Uint8Array;
  counters: Digits[];
}

let last: Encoded | undefined;

/** False, with the bytes spoilt, unless the count is a whole number with just as many digits. */
function overwrite(bytes: Uint8Array, { start, end }: Digits, count: number): boolean {
  let rest = count | 0;
  if (rest !== count || rest < 0) return false;
  let at = end;
  do {
    bytes[--at] = 0x30 + (rest % 10);
    rest = (rest / 10) | 0;
  } while (rest > 0 && at > start);
  return rest === 0 && at === start;
}

function encodeAfresh(
  template: string,
  seeds: Seeds,
  cursor: number,
  label: string,
  row: number,
): Uint8Array {
  const counters: Digits[] = [];
  let text = '';
  for (const part of partsOf(template)) {
    const start = text.length;
    text += textOf(part, seeds, cursor, label, row);
    const counter = COUNTERS.get(part);
    if (counter) counters.push({ counter, start, end: text.length });
  }
  const bytes = lendUtf8(text).slice();
  const { serverSeed, clientSeed } = seeds;
  // A place in the text is a place in the bytes only if all of it is ASCII.
  last =
    bytes.length === text.length ? { template, serverSeed, clientSeed, label, bytes, counters } : undefined;
  return bytes;
}

/**
 * The filled template as UTF-8, in a buffer that the next call may overwrite. Encoding costs a good part of a
 * digest, so the last message is kept: `abc:41:0` becomes `abc:42:0` by writing its counters again.
 */
export function encodeTemplate(
  template: string,
  seeds: Seeds,
  cursor: number,
  label = '',
  row = 0,
): Uint8Array {
  if (
    last?.template !== template ||
    last.serverSeed !== seeds.serverSeed ||
    last.clientSeed !== seeds.clientSeed ||
    last.label !== label
  )
    return encodeAfresh(template, seeds, cursor, label, row);
  for (const digits of last.counters) {
    if (!overwrite(last.bytes, digits, digits.counter(seeds.nonce, cursor, row)))
      return encodeAfresh(template, seeds, cursor, label, row);
  }
  return last.bytes;
}
