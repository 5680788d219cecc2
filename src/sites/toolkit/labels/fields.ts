import { hashIn, isSeedLike, MAX_CLIENT_SEED, shortHashIn } from '../seed-text.ts';
import type { Label } from './find-labels.ts';
import {
  closest,
  firstChildOf,
  holds,
  isOwnLevel,
  isSlot,
  isText,
  ownerOf,
  parentOf,
  siblingOf,
} from './flat-tree.ts';
import { ACTION, has, plain } from './words.ts';

/** A value on screen. */
export interface Field {
  value: string;
  /** The element that shows it. */
  element: Element;
  /** The player can type in it, so it may not be what the site uses. */
  editable: boolean;
}

const MAX_CLIMB = 4;
const MAX_NODES = 60;
const SKIPPED = 'script,style,svg,select,h1,h2,h3,h4,h5,h6,legend,[role=tooltip],[hidden]';
const TEXT_INPUT = /^(text|search|number|tel|textarea)$/;
const SECRET = /pass(word|wd|code|phrase)|one-time-code|cc-/i;

export const isInput = (element: Element): element is HTMLInputElement =>
  /^(INPUT|TEXTAREA)$/.test(element.nodeName);

export function isShown(element: Element): boolean {
  if (!isSlot(element))
    return !element.closest('[hidden]') && element.checkVisibility({ visibilityProperty: true });
  // A slot has no box, and its own text shows only while nothing is put into it.
  const parent = parentOf(element);
  return element.assignedNodes().length === 0 && parent !== undefined && isShown(parent);
}

/** What an element shows. A password field shows nothing, even while its text is unmasked. */
export function fieldOf(element: Element): Field | undefined {
  if (!isInput(element)) return { value: element.textContent?.trim() ?? '', element, editable: false };
  const names = `${element.getAttribute('autocomplete')} ${element.name} ${element.id}`;
  if (!TEXT_INPUT.test(element.type) || SECRET.test(names)) return undefined;
  return { value: element.value, element, editable: !element.readOnly && !element.disabled };
}

export function countIn(text: string): number | undefined {
  const digits = text.trim();
  return /^(\d{1,15}|\d{1,3}([,.'\s]\d{3}){1,4})$/.test(digits)
    ? Number(digits.replace(/\D/g, ''))
    : undefined;
}

/** Shortened, masked or still loading. */
const STAND_IN = /…|\.\.\.|^[\s*•●–—-]*$|^(loading|n\/a|none|null|undefined|hidden)$/i;

/** A few words that a player may have typed: `lucky 7`, but neither "Not set" nor "up to 32 characters". */
const isPhrase = (text: string): boolean =>
  /^(?=[a-z\d]|.*\d)[\w'-]+( +[\w'-]+){1,3}$/.test(text) &&
  !/\b(not?|to|by|in|your?|max|min|char\w*|wait|loading)\b/i.test(text) &&
  !has(plain(text), ACTION);

/** The inputs that the player has typed or pasted into. A hash in one is a question, and no promise. */
export const typedInto = new WeakSet<EventTarget>();

function accept({ subject, takesShort }: Label, field: Field): Field | undefined {
  const { value, element } = field;
  if (subject === 'hash' && typedInto.has(element)) return undefined;
  if (takesShort) {
    // The dots may be a text of their own.
    const short = shortHashIn(element.textContent?.replace(/^.*[:：]/s, '') ?? '') ?? shortHashIn(value);
    return short === undefined ? undefined : { ...field, value: short };
  }
  if (subject === 'clientSeed') {
    const isVerbatim = isInput(element) || closest(element, 'code,pre,samp,kbd');
    const isProse = /\s|^[:：?ⓘ]$/.test(value) && !isVerbatim && !isPhrase(value);
    return STAND_IN.test(value) || isProse || value.length > MAX_CLIENT_SEED ? undefined : field;
  }
  if (subject === 'serverSeed')
    return isSeedLike(value.trim()) ? { ...field, value: value.trim() } : undefined;
  const read = subject === 'hash' ? hashIn(value) : countIn(value)?.toString();
  return read === undefined ? undefined : { ...field, value: read };
}

/** The inputs and texts at or under some nodes, in order, up to a limit. */
export function fieldsIn(roots: Node[], without: Node[] = [], limit = MAX_NODES): Field[] {
  const fields: Field[] = [];
  let left = limit;
  const visit = (node: Node): void => {
    if (left-- <= 0 || without.includes(node)) return;
    if (isText(node)) {
      const value = node.data.replace(/^\s*[:：]/, '').trim();
      const element = ownerOf(node);
      if (value && element) fields.push({ value, element, editable: false });
      return;
    }
    const element = node as Element;
    if (!('matches' in element) || element.matches(SKIPPED)) return;
    const whole = isInput(element) || (element.childNodes.length > 1 && isSplitValue(element, without));
    const field = whole ? fieldOf(element) : undefined;
    if (field) fields.push(field);
    if (!whole)
      for (let child = firstChildOf(node); child && left > 0; child = siblingOf(child)) visit(child);
  };
  roots.forEach(visit);
  // A button's text is its caption, unless it is a value to be copied by a click.
  return fields.filter(
    ({ value, element }) =>
      !closest(element.firstChild ?? element, 'button') ||
      element.closest('code') ||
      isSeedLike(value) ||
      hashIn(value),
  );
}

/** One value broken over several nodes, for wrapping or colour. */
function isSplitValue(element: Element, without: Node[]): boolean {
  if (element.childNodes.length > 16 || without.some((node) => element.contains(node))) return false;
  if (element.querySelector('input,textarea,button,div,p')) return false;
  return element.nodeName === 'CODE' || hashIn(element.textContent ?? '') !== undefined;
}

function pick(label: Label, fields: Field[]): Field | undefined {
  // Text beside an input is a hint or a button's caption, never the value.
  const input = fields.find((field) => isInput(field.element));
  if (input) return accept(label, input);
  const isFreeText = label.subject === 'clientSeed' || label.subject === 'counter';
  const code = fields.find((field) => field.element.closest('code'));
  // Several words with more text after them may be a hint before the value.
  const [first, ...rest] = fields.map((field) => field.value);
  const mayBeHint =
    isPhrase(first ?? '') && rest.some((text) => text.length > 2 && !has(plain(text), ACTION));
  if (label.subject === 'clientSeed' && !code && mayBeHint) return undefined;
  for (const field of isFreeText ? [code ?? fields[0]] : fields) {
    const accepted = field && accept(label, field);
    if (accepted) return accepted;
  }
  return undefined;
}

function siblingsAfter(node: Node, holdsOther: (node: Node) => boolean): Node[] {
  const siblings: Node[] = [];
  for (let next = siblingOf(node); next && siblings.length < 6; next = siblingOf(next)) {
    if (holdsOther(next) || /^(H\d|HR|FORM|SECTION|FIELDSET)$/.test(next.nodeName)) break;
    siblings.push(next);
  }
  return siblings;
}

/** The value that a label names: the nearest one that no other label is nearer to. */
export function fieldNamedBy(label: Label, others: Label[]): Field | undefined {
  const { element } = label;
  if (label.inline) return accept(label, { value: label.inline, element, editable: false });
  const control = isInput(element)
    ? element
    : (closest(label.node, 'label') as HTMLLabelElement | undefined)?.control;
  if (control && isInput(control)) {
    const field = fieldOf(control);
    return field && accept(label, field);
  }
  // A column's title names many values, and none of them is the pair in use.
  if (element.closest('th')?.parentElement?.querySelector('td') === null) return undefined;
  const holdsOther = (node: Node) =>
    others.some((other) => other !== label && isText(other.node) && holds(node, other.node));
  let inner: Node = label.node;
  for (let climb = 0, outer = parentOf(inner); climb <= MAX_CLIMB && outer; outer = parentOf(outer)) {
    const shared = holdsOther(outer);
    const after = fieldsIn(siblingsAfter(inner, holdsOther), label.parts);
    const before = shared ? [] : fieldsIn([outer], label.parts).filter((field) => isInput(field.element));
    const fields = after.length > 0 ? after : before;
    const found = pick(label, fields);
    const isOnlyHint = climb < 2 && !fields.some((field) => isInput(field.element) || field.value.length > 2);
    if (found || shared || (fields.length > 0 && !isOnlyHint)) return found;
    inner = outer;
    if (isOwnLevel(outer)) climb++;
  }
  return undefined;
}
