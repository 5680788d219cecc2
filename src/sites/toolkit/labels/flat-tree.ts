// The page as it is drawn: an open shadow root stands in for its host's children, and they for its slots'.
// In `<x-field>Client seed</x-field>` the text is thus beside the input that the component's own markup has.

const ELEMENT_NODE = 1;
const TEXT_NODE = 3;
const FRAGMENT_NODE = 11;

export const isText = (node: Node): node is Text => node.nodeType === TEXT_NODE;

export const isElement = (node: Node): node is Element => node.nodeType === ELEMENT_NODE;

export const isSlot = (node: Node): node is HTMLSlotElement => node.nodeName === 'SLOT';

/** A slot and a host only pass on what they hold, so they make nothing further from its label or title. */
export const isOwnLevel = (element: Element): boolean => !isSlot(element) && !element.shadowRoot;

const slotOf = (node: Node) => (node as Element | Text).assignedSlot;

/** The element whose markup holds a node, wherever that is drawn. */
export function ownerOf({ parentElement, parentNode }: Node): Element | undefined {
  return (
    parentElement ?? (parentNode?.nodeType === FRAGMENT_NODE ? (parentNode as ShadowRoot).host : undefined)
  );
}

export const parentOf = (node: Node): Element | undefined => slotOf(node) ?? ownerOf(node);

export function firstChildOf(node: Node): Node | undefined {
  const slotted = isSlot(node) ? node.assignedNodes()[0] : undefined;
  return slotted ?? ((node as Element).shadowRoot ?? node).firstChild ?? undefined;
}

/** The node after this one or, with `-1`, before it. */
export function siblingOf(node: Node, step: 1 | -1 = 1): Node | undefined {
  const slotted = slotOf(node)?.assignedNodes();
  if (slotted) return slotted[slotted.indexOf(node) + step];
  return (step === 1 ? node.nextSibling : node.previousSibling) ?? undefined;
}

export function* descendantsOf(node: Node): Generator<Node> {
  for (let child = firstChildOf(node); child; child = siblingOf(child)) {
    yield child;
    yield* descendantsOf(child);
  }
}

export function closest(node: Node, selector: string): Element | undefined {
  let element = isElement(node) ? node : parentOf(node);
  while (element && !element.matches(selector)) element = parentOf(element);
  return element;
}

export function holds(outer: Node, node: Node): boolean {
  if (outer.contains(node)) return true;
  if (outer.getRootNode() === node.getRootNode()) return false;
  let above = parentOf(node);
  while (above && above !== outer) above = parentOf(above);
  return above !== undefined;
}

/** How far the two below look into an element. They are for titles and captions. */
const NEAR = 100;

export function findNear(element: Element, selector: string): Element | undefined {
  let left = NEAR;
  for (const node of descendantsOf(element)) {
    if (isElement(node) && node.matches(selector)) return node;
    if (--left === 0) break;
  }
  return undefined;
}

export function captionOf(element: Element): string {
  let [text, left] = ['', NEAR];
  for (const node of descendantsOf(element)) {
    if (isText(node) && node.parentNode?.nodeName !== 'STYLE') text += node.data;
    if (--left === 0) return element.textContent ?? '';
  }
  return text;
}

/** The open shadow roots at or under a node, at any depth. */
export function shadowRootsIn(root: Node): ShadowRoot[] {
  if (!('querySelectorAll' in root)) return [];
  const { shadowRoot, firstElementChild } = root as Element;
  const roots = shadowRoot ? [shadowRoot] : [];
  const elements = firstElementChild ? (root as Element).querySelectorAll('*') : [];
  // By index, since a list's iterator takes longer than the look at each element.
  for (let index = 0, { length } = elements; index < length; index++) {
    const found = (elements[index] as Element).shadowRoot;
    if (found) roots.push(found);
  }
  return roots.flatMap((found) => [found, ...shadowRootsIn(found)]);
}
