import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { Seeds } from '../rules.ts';

const MAX_CACHED_TEMPLATES = 512;
const parsed = new Map<string, readonly string[]>();

/** Placeholders and the text between them, in order. */
export function templateParts(template: string): readonly string[] {
  let parts = parsed.get(template);
  if (!parts) {
    if (parsed.size >= MAX_CACHED_TEMPLATES) parsed.clear();
    parts = template.split(/(\{\w+\})/).filter((part) => part !== '');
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

const scratch = new Uint8Array(256);
const scratchViews = Array.from({ length: scratch.length + 1 }, (_, length) => scratch.subarray(0, length));

/** The filled template as UTF-8. Short ASCII goes to a shared buffer, which the next call overwrites. */
export function encodeTemplate(template: string, seeds: Seeds, cursor: number, label = ''): Uint8Array {
  let length = 0;
  let allCodes = 0;
  for (const part of templateParts(template)) {
    const text = valueOfPart(part, seeds, cursor, label);
    for (let i = 0; i < text.length; i++) {
      const code = text.charCodeAt(i);
      allCodes |= code;
      scratch[length++] = code;
    }
  }
  const view = allCodes < 0x80 ? scratchViews[length] : undefined;
  return view ?? utf8ToBytes(fillTemplate(template, seeds, cursor, label));
}
