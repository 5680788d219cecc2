import { closest, isText, ownerOf } from './flat-tree.ts';
import { isQualifier, type Meaning, meaningOf } from './label-text.ts';
import { MAY_HOLD_LABEL } from './words.ts';

export interface Label extends Meaning {
  /** The text that names the field, or a field that names itself. */
  node: Node;
  element: Element;
  /** All the text nodes of the label. */
  parts: Node[];
  /** What follows the colon, where label and value are one text. */
  inline?: string;
  /** Its hash is read though the page shortens it. */
  takesShort?: true;
}

export const SHOW_TEXT = 4;
const MAX_TEXT_LENGTH = 300;
const NOT_LABELS =
  'script,style,noscript,textarea,select,button,a,[role=button],[role=tab],[contenteditable]';
const SELF_NAMED = 'input[aria-label],textarea[aria-label],input[placeholder]';

type Side = 'previousSibling' | 'nextSibling';

function siblingOf(node: Node, side: Side): Node | null {
  let beside = node[side];
  while (beside && (isText(beside) ? !beside.data.trim() : beside.nodeName === '#comment'))
    beside = beside[side];
  return beside;
}

/** Whether a node is a client seed's label alone, so that whatever follows is the seed. */
function awaitsSeed(node: Node | null): boolean {
  const text = node?.textContent ?? '';
  const isBare = !(node as Element | null)?.firstElementChild && !/[:：]\s*\S/.test(text);
  return isBare && meaningOf(text)?.subject === 'clientSeed';
}

/** The text beside a label's own that belongs to it: in the same element, or in an inline one next to it. */
function neighbour(node: Node, side: Side): Node | undefined {
  const alone = node.parentElement?.childNodes.length === 1;
  const beside = siblingOf(alone && node.parentElement ? node.parentElement : node, side);
  if (!beside || !/^(#text|SPAN|SMALL|EM|I|B|STRONG|SUP)$/.test(beside.nodeName)) return undefined;
  if (!isQualifier(beside.textContent ?? '')) return undefined;
  return side === 'previousSibling' && awaitsSeed(siblingOf(beside, side)) ? undefined : beside;
}

function textLabel(node: Text, withNext: boolean): Label | undefined {
  const element = ownerOf(node);
  if (!element || node.length > MAX_TEXT_LENGTH || closest(node, NOT_LABELS)) return undefined;
  const [, name = '', inline] = /^([^:：]*)(?:[:：](.*))?$/s.exec(node.data.trim()) ?? [];
  if (inline === undefined && isQualifier(name)) return undefined;
  const before = neighbour(node, 'previousSibling');
  const after = withNext && inline === undefined ? neighbour(node, 'nextSibling') : undefined;
  const meaning = meaningOf([before?.textContent, name, after?.textContent].join(' ').trim());
  const parts = [before, node, after].filter((part) => part !== undefined);
  return meaning && { ...meaning, node, element, parts, inline: inline?.trim() || undefined };
}

/** The label that a node is, if it is one. `withNext` lets the text after it qualify it. */
export function labelAt(node: Node, withNext = true): Label | undefined {
  if (isText(node)) return textLabel(node, withNext);
  const field = node as HTMLInputElement;
  if (field.labels?.length) return undefined;
  const meaning = meaningOf(field.getAttribute('aria-label') ?? field.getAttribute('placeholder') ?? '');
  return meaning && { ...meaning, node, element: field, parts: [] };
}

const LABEL_WORDS = new RegExp(MAY_HOLD_LABEL, 'gi');

/** The words under `root` that a label may hold. Reading them is far quicker than visiting each text. */
export const labelWordsIn = (root: Node): string => root.textContent?.match(LABEL_WORDS)?.join() ?? '';

/** The nodes at or under `root` that are labels. It is quick where there are none, and enters no shadow root. */
export function findLabelNodes(root: Node, withTexts = true): Node[] {
  if (isText(root)) return MAY_HOLD_LABEL.test(root.data) && labelAt(root) ? [root] : [];
  if (!('querySelectorAll' in root)) return [];
  const parent = root as Element;
  const nodes: Node[] = [];
  if (withTexts && MAY_HOLD_LABEL.test(root.textContent ?? '')) {
    const walker = parent.ownerDocument.createTreeWalker(root, SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      if (MAY_HOLD_LABEL.test(node.nodeValue ?? '')) nodes.push(node);
    }
  }
  if (parent.firstElementChild) nodes.push(...parent.querySelectorAll(SELF_NAMED));
  else if (root.nodeName === 'INPUT') nodes.push(root);
  return nodes.filter((node) => labelAt(node));
}
