const PADDING = 3;

/** A frame and one line of help over the page: the only thing that the extension ever adds to it. */
export class Highlight {
  readonly #host = document.createElement('div');
  readonly #frame = document.createElement('div');
  readonly #help = document.createElement('p');

  constructor() {
    // Styles are set by script, which a page's content security policy allows.
    this.#host.style.cssText =
      'all:initial;display:block;position:fixed;inset:0;z-index:2147483647;pointer-events:none';
    this.#frame.style.cssText =
      'position:fixed;display:none;border-radius:4px;outline:3px solid #2f6fed;box-shadow:0 0 0 5px #fff;background:#2f6fed22';
    this.#help.style.cssText =
      'position:fixed;bottom:16px;inset-inline:16px;width:fit-content;max-width:44em;margin:0 auto;padding:12px 16px;' +
      'border:1px solid #fff;border-radius:10px;background:#16202e;color:#fff;font:15px/1.4 system-ui,sans-serif';
    this.#help.role = 'status';
    this.#help.hidden = true;
    this.#host.attachShadow({ mode: 'closed' }).append(this.#frame, this.#help);
    // As a popover it lies above the page's own modal dialogs.
    this.#host.popover = 'manual';
    document.documentElement.append(this.#host);
    this.#host.showPopover();
  }

  say(text: string): void {
    this.#help.textContent = text;
    this.#help.hidden = text === '';
  }

  frame(element: Element | undefined): void {
    const { style } = this.#frame;
    style.display = element ? 'block' : 'none';
    if (!element) return;
    const { left, top, width, height } = element.getBoundingClientRect();
    style.left = `${left - PADDING}px`;
    style.top = `${top - PADDING}px`;
    style.width = `${width + 2 * PADDING}px`;
    style.height = `${height + 2 * PADDING}px`;
  }

  remove(): void {
    this.#host.remove();
  }
}
