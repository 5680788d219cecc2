import { fieldOf } from '../toolkit/labels/fields.ts';
import { SHOW_TEXT } from '../toolkit/labels/find-labels.ts';
import { isSeedLike } from '../toolkit/seed-text.ts';

const MAX_NODES = 20_000;

/** Every seed-like string on the page, labelled or not: a site may reveal its seeds on a page of their own. */
export function seedLikeStrings(document: Document): string[] {
  if (!document.body) return [];
  const texts: string[] = [];
  const walker = document.createTreeWalker(document.body, SHOW_TEXT);
  for (let left = MAX_NODES, node = walker.nextNode(); node && left > 0; node = walker.nextNode(), left--) {
    const text = node.nodeValue ?? '';
    if (text.length >= 16 && !/^(SCRIPT|STYLE|TEXTAREA)$/.test(node.parentNode?.nodeName ?? ''))
      texts.push(text);
  }
  for (const input of document.querySelectorAll('input,textarea')) {
    const field = fieldOf(input);
    if (field && !field.editable) texts.push(field.value);
  }
  return texts.flatMap((text) => text.match(/[\w+/=-]{16,}/g) ?? []).filter(isSeedLike);
}
