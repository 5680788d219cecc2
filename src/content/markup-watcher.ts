import { findLabelNodes } from '../sites/generic/labels/find-labels.ts';
import { readLabelNodes, type SeedPanel } from '../sites/generic/labels/read-labels.ts';
import { DIALOG } from '../sites/generic/labels/sections.ts';

/** Scripts set an input's value without any event, so known labels are polled. */
const POLL_MS = 100;
/** Just after labels appear or the player acts, a dialog may be open for only a moment. */
const ALERT_POLL_MS = 20;
const ALERT_FOR_MS = 600;
/** However slow a page is to read, the watcher rests this many times as long as it worked. */
const REST = 100;
const ALERT_REST = 5;
const MAX_REST_MS = 500;
const MAX_LABELS = 300;

export interface PanelListener {
  read(panel: SeedPanel, urgent: boolean): void;
  /** The player clicked or submitted something in the panel. */
  acted(): void;
}

function panelHolds({ pair }: SeedPanel, target: EventTarget | null): boolean {
  if (!pair.hash || !(target instanceof Element)) return false;
  return (pair.hash.element.closest(DIALOG) ?? document).contains(target);
}

/** Finds labels as they are added, and reads their values. It only reads: the page cannot see it. */
export class MarkupWatcher {
  panel: SeedPanel = { pair: {}, reveals: [], candidates: [] };
  readonly #labels = new Set<Node>();
  readonly #listener: PanelListener;
  readonly #signal: AbortSignal;
  readonly #observer = new MutationObserver((records) => this.#noteAdded(records) && this.#alert());
  #timer: ReturnType<typeof setTimeout> | undefined;
  #alertUntil = 0;
  #restUntil = 0;

  constructor(listener: PanelListener, signal: AbortSignal) {
    this.#listener = listener;
    this.#signal = signal;
  }

  start(): void {
    const options = { capture: true, passive: true, signal: this.#signal };
    this.#observer.observe(document, { childList: true, characterData: true, subtree: true });
    this.#signal.addEventListener('abort', () => this.#observer.disconnect());
    for (const type of ['click', 'submit', 'keydown']) {
      window.addEventListener(type, (event) => this.#onAction(event), options);
    }
    if (document.documentElement) this.#note(document.documentElement);
    this.#read(false);
  }

  /** Reads now, because a request is leaving. Under a stream of requests it rests in between. */
  readAhead(): void {
    const found = this.#noteAdded(this.#observer.takeRecords());
    if (found || performance.now() >= this.#restUntil) this.#read(true);
  }

  #onAction(event: Event): void {
    if (event instanceof KeyboardEvent && !['Enter', 'Escape', ' '].includes(event.key)) return;
    this.#alert();
    const isControl =
      event.target instanceof Element && event.target.closest('button,[role=button],input,form,a');
    if (isControl && panelHolds(this.panel, event.target)) this.#listener.acted();
  }

  #alert(): void {
    this.#alertUntil = performance.now() + ALERT_FOR_MS;
    this.#read(false);
  }

  #noteAdded(records: MutationRecord[]): boolean {
    let found = false;
    for (const record of records) {
      if (record.type === 'characterData') found = this.#note(record.target) || found;
      else for (const node of record.addedNodes) found = this.#note(node) || found;
    }
    return found;
  }

  #note(root: Node): boolean {
    const nodes = findLabelNodes(root).filter((node) => !this.#labels.has(node));
    for (const node of nodes) {
      const [oldest] = this.#labels.size >= MAX_LABELS ? this.#labels : [];
      if (oldest) this.#labels.delete(oldest);
      this.#labels.add(node);
    }
    return nodes.length > 0;
  }

  #read(urgent: boolean): void {
    clearTimeout(this.#timer);
    if (this.#signal.aborted) return;
    const start = performance.now();
    try {
      for (const node of this.#labels) if (!node.isConnected) this.#labels.delete(node);
      this.panel = readLabelNodes(this.#labels);
      this.#listener.read(this.panel, urgent);
    } finally {
      const end = performance.now();
      const rest = (factor: number) => Math.min((end - start) * factor, MAX_REST_MS);
      this.#restUntil = end + rest(ALERT_REST);
      const pause =
        end < this.#alertUntil ? Math.max(ALERT_POLL_MS, rest(ALERT_REST)) : Math.max(POLL_MS, rest(REST));
      this.#timer = setTimeout(() => this.#read(false), pause);
    }
  }
}
