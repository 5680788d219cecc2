import { typedInto } from '../sites/toolkit/labels/fields.ts';
import { closest, holds } from '../sites/toolkit/labels/flat-tree.ts';
import type { SeedPanel } from '../sites/toolkit/labels/read-labels.ts';
import { DIALOG } from '../sites/toolkit/labels/sections.ts';
import { KnownLabels } from './known-labels.ts';
import { LabelSearch } from './label-search.ts';
import { keepListening } from './page-world/lasting.ts';

/** Scripts set an input's value without any event, so known labels are polled. */
const POLL_MS = 100;
/** Each look makes a busy page work out its styles. An action or a request still brings one at once. */
const BUSY_POLL_MS = 250;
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

function isControlOf({ pair }: SeedPanel, target: EventTarget | undefined): boolean {
  if (!pair.hash || !(target instanceof Element) || !closest(target, 'button,[role=button],input,form,a'))
    return false;
  return holds(closest(pair.hash.element, DIALOG) ?? document.documentElement, target);
}

/** Finds labels as they are added, and polls their values. It only reads, so the page cannot see it. */
export class MarkupWatcher {
  readonly #labels = new KnownLabels();
  readonly #listener: PanelListener;
  readonly #signal: AbortSignal;
  readonly #search = new LabelSearch(this.#labels, () => {
    this.#beAlert();
    this.#poll();
  });
  #timer: ReturnType<typeof setTimeout> | undefined;
  #alertUntil = 0;

  constructor(listener: PanelListener, signal: AbortSignal) {
    this.#listener = listener;
    this.#signal = signal;
  }

  start(): void {
    const options = { capture: true, passive: true, signal: this.#signal };
    this.#signal.addEventListener('abort', () => this.#search.stop());
    const onAction = (event: Event) => this.#onAction(event);
    const onInput = (event: Event) => typedInto.add(event.composedPath()[0] ?? window);
    keepListening(() => {
      window.addEventListener('input', onInput, options);
      for (const type of ['click', 'submit', 'keydown']) window.addEventListener(type, onAction, options);
    });
    this.#search.follow();
    this.#poll();
  }

  /** Reads now, so that what is on screen is recorded ahead of a request. */
  readAhead(): void {
    if (this.#search.noteTraffic()) this.#beAlert();
    this.#read(true);
  }

  #onAction(event: Event): void {
    if (event instanceof KeyboardEvent && !ACTION_KEYS.includes(event.key)) return;
    this.#search.catchUp(true);
    this.#beAlert();
    this.#poll();
    if (isControlOf(this.#labels.panel, event.composedPath()[0])) this.#listener.acted();
  }

  #beAlert(): void {
    this.#alertUntil = performance.now() + ALERT_FOR_MS;
  }

  #poll(): void {
    clearTimeout(this.#timer);
    if (this.#signal.aborted) return;
    if (this.#search.catchUp()) this.#beAlert();
    const atEase = this.#search.isSweeping ? BUSY_POLL_MS : POLL_MS;
    const pause = performance.now() < this.#alertUntil ? ALERT_POLL_MS : atEase;
    this.#timer = setTimeout(() => this.#poll(), pause);
    this.#read(false);
  }

  #read(urgent: boolean): void {
    this.#labels.refresh();
    this.#listener.read(this.#labels.panel, urgent);
  }
}
