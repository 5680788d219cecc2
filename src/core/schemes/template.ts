import type { Seeds } from '../rules.ts';
import { borrowUtf8, scratchOfLength, writeAscii, writeNumber } from './scratch.ts';

const MAX_CACHED_TEMPLATES = 512;
const PLACEHOLDERS = ['{client}', '{nonce}', '{cursor}', '{server}', '{nonce+cursor}', '{label}'];
const parsed = new Map<string, readonly string[]>();
let last = { template: '', parts: [] as readonly string[] };

/** Placeholders and the text between them, in order. */
function templateParts(template: string): readonly string[] {
  if (template === last.template) return last.parts;
  let parts = parsed.get(template);
  if (!parts) {
    if (parsed.size >= MAX_CACHED_TEMPLATES) parsed.clear();
    const pieces = template.split(/(\{[\w+]+\})/).filter((part) => part !== '');
    // The literals are told apart by address, where pieces of a split are compared letter by letter.
    parts = pieces.map((piece) => PLACEHOLDERS.find((name) => name === piece) ?? piece);
    parsed.set(template, parts);
  }
  last = { template, parts };
  return parts;
}

function valueOfPart(part: string, seeds: Seeds, cursor: number, label: string): string {
  if (part.length === 1) return part;
  switch (part) {
    case '{client}':
      return seeds.clientSeed;
    case '{nonce}':
      return `${seeds.nonce}`;
    case '{cursor}':
      return `${cursor}`;
    case '{server}':
      return seeds.serverSeed;
    case '{nonce+cursor}':
      return `${seeds.nonce + cursor}`;
    case '{label}':
      return label;
    default:
      return part;
  }
}

export function fillTemplate(template: string, seeds: Seeds, cursor: number, label = ''): string {
  if (template === '{server}') return seeds.serverSeed;
  let text = '';
  for (const part of templateParts(template)) text += valueOfPart(part, seeds, cursor, label);
  return text;
}

/** The filled template as UTF-8, in a buffer that the next encoding may overwrite. */
export function encodeTemplate(template: string, seeds: Seeds, cursor: number, label = ''): Uint8Array {
  let length = 0;
  const parts = templateParts(template);
  for (let at = 0; at < parts.length; at++) {
    const part = parts[at] as string;
    if (part === '{nonce}') length = writeNumber(seeds.nonce, length);
    else if (part === '{cursor}') length = writeNumber(cursor, length);
    else length = writeAscii(valueOfPart(part, seeds, cursor, label), length);
  }
  return scratchOfLength(length) ?? borrowUtf8(fillTemplate(template, seeds, cursor, label));
}
