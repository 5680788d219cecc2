import type { SeedPanel } from '../sites/generic/labels/read-labels.ts';
import { DIALOG } from '../sites/generic/labels/sections.ts';
import { KnownLabels } from './known-labels.ts';

/** Scripts set an input's value without any event, so known labels are polled. */
const POLL_MS = 100;
/** Just after labels appear or the player acts, a dialog may be open for only a moment. */
const ALERT_POLL_MS = 20;
const ALERT_FOR_MS = 600;
const ACTION_KEYS = ['Enter', 'Escape', ' '];

export interface PanelListener {
  /** `urgent`: a request is about to leave. */
  read(panel: SeedPanel, urgent: boolean): void;
  /** The player clicked or submitted something in the panel. */
  acted(): void;
}

function isControlOf({ pair }: SeedPanel, target: EventTarget | null): boolean {
  if (!pair.hash || !(target instanceof Element) || !target.closest('button,[role=button],input,form,a'))
    return false;
  return (pair.hash.element.closest(DIALOG) ?? document).contains(target);
}

/** Finds labels as they are added, and polls their values. It only reads, so the page cannot see it. */
export class MarkupWatcher {
  readonly #labels = new KnownLabels();
  readonly #listener: PanelListener;
  readonly #signal: AbortSignal;
  readonly #observer = new MutationObserver((records) => this.#noteAdded(records) && this.#poll());
  #timer: ReturnType<typeof setTimeout> | undefined;
  #alertUntil = 0;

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
    if (document.documentElement) this.#labels.note(document.documentElement);
    this.#poll();
  }

  /** Reads now, so that what is on screen is recorded ahead of a request. */
  readAhead(): void {
    this.#noteAdded(this.#observer.takeRecords());
    this.#read(true);
  }

  #onAction(event: Event): void {
    if (event instanceof KeyboardEvent && !ACTION_KEYS.includes(event.key)) return;
    this.#alertUntil = performance.now() + ALERT_FOR_MS;
    this.#poll();
    if (isControlOf(this.#labels.panel, event.target)) this.#listener.acted();
  }

  #noteAdded(records: MutationRecord[]): boolean {
    let found = false;
    let searched: Node | undefined;
    for (const record of records) {
      // A node is searched as it is now, so what was put into it since needs no search of its own.
      if (searched?.contains(record.target)) continue;
      const added = record.type === 'childList' ? record.addedNodes : [record.target];
      // By index, which spares an iterator for each record.
      for (let index = 0; index < added.length; index++) {
        searched = added[index] as Node;
        found = this.#labels.note(searched) || found;
      }
    }
    if (found) this.#alertUntil = performance.now() + ALERT_FOR_MS;
    return found;
  }

  #poll(): void {
    clearTimeout(this.#timer);
    if (this.#signal.aborted) return;
    const pause = performance.now() < this.#alertUntil ? ALERT_POLL_MS : POLL_MS;
    this.#timer = setTimeout(() => this.#poll(), pause);
    this.#read(false);
  }

  #read(urgent: boolean): void {
    this.#labels.refresh();
    this.#listener.read(this.#labels.panel, urgent);
  }
}
