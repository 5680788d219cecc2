import { countIn, type Field, fieldOf, isInput, isShown, typedInto } from '../toolkit/labels/fields.ts';
import type { SeedPanel } from '../toolkit/labels/read-labels.ts';
import { hashIn, MAX_CLIENT_SEED, shortHashIn } from '../toolkit/seed-text.ts';

export const POINTED_FIELDS = ['hash', 'clientSeed', 'nonce'] as const;
export type PointedField = (typeof POINTED_FIELDS)[number];
export type Selectors = Partial<Record<PointedField, string>>;

/** What an element shows, if that can be such a field. Its label may be in the same text. */
export function pointedValue(element: Element, name: PointedField): Field | undefined {
  const field = fieldOf(element);
  if (!field || (name === 'hash' && typedInto.has(element))) return undefined;
  const text = isInput(element) ? field.value : field.value.replace(/^[^:：]*(: |：)\s*/, '');
  const hashes = text.match(/\b(0x)?[0-9a-f]{64,}\b/gi) ?? [];
  const read = {
    hash: () => hashIn(text) ?? (hashes.length === 1 ? hashIn(hashes[0] ?? '') : shortHashIn(text)),
    clientSeed: () =>
      text && text.length <= MAX_CLIENT_SEED && (isInput(element) || !/\s/.test(text)) ? text : undefined,
    nonce: () => countIn(text)?.toString(),
  };
  const value = read[name]();
  return value === undefined ? undefined : { ...field, value };
}

/** Frameworks make up ids that change with every load. */
const isLasting = (id: string) =>
  /^[a-z][\w-]{0,60}$/i.test(id) && !/\d{3}|^(radix|headlessui|mui|react)/.test(id);

/** Stands between the selector of a host and one within its shadow root. */
const INTO_SHADOW = ' >>> ';

/** A selector that finds the element again after a reload. */
export function selectorOf(element: Element): string {
  const { id, localName, parentElement, parentNode } = element;
  const root = element.getRootNode() as Document | ShadowRoot;
  const host = root === element.ownerDocument ? undefined : (root as ShadowRoot).host;
  const inRoot = (selector: string) => (host ? selectorOf(host) + INTO_SHADOW : '') + selector;
  if (isLasting(id) && root.querySelectorAll(`#${id}`).length === 1) return inRoot(`#${id}`);
  if (localName === 'html' || localName === 'body') return localName;
  const place = [...(parentNode?.children ?? [])]
    .filter((child) => child.localName === localName)
    .indexOf(element);
  const own = `${localName}:nth-of-type(${place + 1})`;
  return parentElement ? `${selectorOf(parentElement)} > ${own}` : inRoot(`${own}:not(* > *)`);
}

function elementAt(
  root: ParentNode | null | undefined,
  [selector = '', ...inner]: string[],
): Element | undefined {
  const element = root?.querySelector(selector) ?? undefined;
  return inner.length > 0 ? elementAt(element?.shadowRoot, inner) : element;
}

function fieldAt(document: Document, selector: string, name: PointedField): Field | undefined {
  try {
    const element = elementAt(document, selector.split(INTO_SHADOW));
    return element && isShown(element) ? pointedValue(element, name) : undefined;
  } catch {
    // A backup can bring a selector that is not one.
    return undefined;
  }
}

/** The pair on screen, with the fields that the player pointed at in place of those found by label. */
export function withPointed(
  pair: SeedPanel['pair'],
  document: Document,
  selectors: Selectors,
): SeedPanel['pair'] {
  const read = (name: PointedField, labelled: Field | undefined) => {
    const selector = selectors[name];
    return selector === undefined ? labelled : fieldAt(document, selector, name);
  };
  const hash = read('hash', pair.hash);
  // On another page the same place may show anything, so nothing is read where there is no hash.
  if (!hash) return {};
  return {
    hash,
    nextHash: hash.value === pair.hash?.value ? pair.nextHash : undefined,
    clientSeed: read('clientSeed', pair.clientSeed),
    counter: read('nonce', pair.counter),
  };
}
