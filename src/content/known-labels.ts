import { fieldOf, fieldsIn, isShown } from '../sites/toolkit/labels/fields.ts';
import { findLabelNodes, labelWordsIn } from '../sites/toolkit/labels/find-labels.ts';
import { isText, ownerOf, parentOf } from '../sites/toolkit/labels/flat-tree.ts';
import { readLabelNodes, type SeedPanel } from '../sites/toolkit/labels/read-labels.ts';

const MAX_LABELS = 120;
/** A value that lies outside the part that is glanced at is still read this often. */
const REREAD_MS = 1000;
/** However slow a page is to read, reading it takes at most a sixth of the time. */
const REST = 5;

/** The part of the page around a label in which its value most likely is. */
function surroundings(element: Element): Element {
  let around = element;
  for (let climb = 0, parent = parentOf(around); climb < 2 && parent; climb++, parent = parentOf(parent)) {
    const isOwnRow = around !== element && around.childElementCount > 1;
    if (around.nodeName === 'BODY' || (isOwnRow && parent.nodeName === 'BODY')) break;
    around = parent;
  }
  return around;
}

/** The labels that a page has added, and what they say. It reads them again only when a glance shows a change. */
export class KnownLabels {
  panel: SeedPanel = { pair: {}, reveals: [], candidates: [] };
  /** Its text then leaves out some of what the page shows. */
  hasShadowRoots = false;
  readonly #nodes = new Set<Node>();
  /** The label words that the whole page had at its last sweep, unless a label has gone since. */
  #swept: string | undefined;
  #glanced = '';
  #readAt = 0;
  /** What the latest readings took. The least counts, since any one of them may have been interrupted. */
  #costs = [0, 0, 0];

  /** Returns whether there was a new label at or under `root`. */
  note(root: Node, withTexts = true): boolean {
    const added = findLabelNodes(root, withTexts).filter((node) => !this.#nodes.has(node));
    for (const node of added) {
      const [oldest] = this.#nodes.size >= MAX_LABELS ? this.#nodes : [];
      if (oldest) this.#nodes.delete(oldest);
      this.#nodes.add(node);
      this.#glanced = '';
    }
    return added.length > 0;
  }

  /** As `note`, but it takes a page whose label words have not changed to have no new text label. */
  sweep(page: Node): boolean {
    const [before, words] = [this.#swept, labelWordsIn(page)];
    this.#swept = words;
    return this.note(page, words !== '' && words !== before);
  }

  refresh(): void {
    const start = performance.now();
    const rested = start - this.#readAt;
    if (rested < REST * Math.min(...this.#costs)) return;
    const glance = this.#glance();
    if (glance === this.#glanced && rested < REREAD_MS) return;
    this.#glanced = glance;
    this.panel = readLabelNodes(this.#nodes);
    this.#readAt = performance.now();
    this.#costs = [...this.#costs.slice(1), this.#readAt - start];
  }

  #glance(): string {
    const parts = new Set<Element>();
    let shown = '-';
    for (const node of this.#nodes) {
      const element = isText(node) ? ownerOf(node) : (node as Element);
      if (!element?.isConnected) {
        this.#nodes.delete(node);
        this.#swept = undefined;
      }
      const isVisible = element?.isConnected && isShown(element);
      if (isVisible) parts.add(surroundings(element));
      shown += isVisible ? '1' : '0';
    }
    const values = [...parts].flatMap((part) => [part, ...part.querySelectorAll('input,textarea')]);
    const drawn = this.hasShadowRoots ? [...parts].flatMap((part) => fieldsIn([part])) : [];
    return [shown, ...[...values.map(fieldOf), ...drawn].map((field) => field?.value)].join('\n');
  }
}
