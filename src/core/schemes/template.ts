import type { Seeds } from '../rules.ts';
import { borrowUtf8, scratchOfLength, writeAscii } from './scratch.ts';

const MAX_CACHED_TEMPLATES = 512;
const parsed = new Map<string, readonly string[]>();

/** Placeholders and the text between them, in order. */
function templateParts(template: string): readonly string[] {
  let parts = parsed.get(template);
  if (!parts) {
    if (parsed.size >= MAX_CACHED_TEMPLATES) parsed.clear();
    parts = template.split(/(\{[\w+]+\})/).filter((part) => part !== '');
    parsed.set(template, parts);
  }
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
  for (const part of templateParts(template))
    length = writeAscii(valueOfPart(part, seeds, cursor, label), length);
  return scratchOfLength(length) ?? borrowUtf8(fillTemplate(template, seeds, cursor, label));
}
