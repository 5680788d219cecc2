import { settle } from './clock.ts';
import { createPage, responseOf } from './page.ts';
import { runScript } from './scripts.ts';

/** How long a request or a frame is on its way. */
const LATENCY_MS = 30;
/** Long enough for a dialog's reading to settle. */
const LOOK_MS = 500;

const asText = (value) => (typeof value === 'string' ? value : (JSON.stringify(value ?? undefined) ?? ''));
const asFrame = (data) => (data instanceof Uint8Array ? data : asText(data));

/** A casino's tab, with the tap and the content script in it. The test plays both the page and the server. */
export class Tab {
  /** What the background last drew: `title` is the name of the message, `text` the badge. */
  toolbar = {};
  /** If set, it answers the page's own `fetch` calls: `(url, init) => Promise<response>`. */
  server;
  /** If set, it is given each socket that the page opens. */
  onSocket;
  #rig;
  #life: AbortController;
  #page;
  #isolated;
  #socket;
  #nextReply;

  constructor(rig, id: number) {
    this.#rig = rig;
    this.id = id;
  }

  get window() {
    return this.#page.window;
  }
  get document() {
    return this.#page.document;
  }
  get url(): string {
    return this.#page.location.href;
  }

  /** Leaves the page that is open, and loads another. `html` is its body. */
  async goto(url: string, html = ''): Promise<void> {
    await this.#leave();
    const fetch = (address, init) => this.#nextReply ?? this.server(new URL(address, this.url), init);
    const { globals, state } = createPage(url, fetch, (socket) => this.onSocket?.(socket));
    this.#life = new AbortController();
    this.#page = { ...globals, ...this.#rig.commonGlobals(this.#life.signal) };
    Object.assign(this.window, this.#page);
    this.#isolated = undefined;
    this.#socket = undefined;
    this.toolbar = {};
    this.#rig.browser.tabs.add(this);
    for (const file of this.#rig.scriptsAt(url)) this.inject(file);
    if (html) this.document.body.innerHTML = html;
    state.readyState = 'complete';
    await this.#rig.advance(LATENCY_MS);
  }

  reload(html?: string): Promise<void> {
    return this.goto(this.url, html);
  }

  async close(): Promise<void> {
    await this.#leave();
    this.#rig.browser.tabs.delete(this);
    this.#rig.browser.emit('tabs.onRemoved', [this.id]);
  }

  /** Changes the address without a load, as a single-page site does. */
  route(path: string): void {
    this.#page.history.replaceState(null, '', path);
  }

  /** Runs one of the extension's bundles, such as `content/tap.js`. */
  inject(file: string): void {
    const name = /([\w-]+)\.js$/.exec(file)[1];
    if (name === 'tap') {
      runScript('src/content/tap.ts', { ...this.#page, globalThis: this.window });
      return;
    }
    const life = this.#rig.untilUpdate(this.#life.signal);
    this.#isolated ??= {};
    const extensionApi = this.#rig.browser.api(life, this);
    runScript(`src/content/sites/${name}.ts`, { ...this.#page, globalThis: this.#isolated, extensionApi });
  }

  /** Runs a script of the page's own, by its path in this repository. */
  runPageScript(entry: string): void {
    const { fetch, WebSocket } = this.window;
    runScript(entry, { ...this.#page, fetch, WebSocket, globalThis: this.window });
  }

  /** Sends a request such as `POST /api/bet`, and leaves it open. A body that is not text goes as JSON. */
  send(route: string, request?) {
    const [method, address] = route.split(' ');
    let resolve;
    let reject;
    this.#nextReply = new Promise((...settlers) => {
      [resolve, reject] = settlers;
    });
    this.window.fetch(address, { method, body: asText(request) }).catch(() => {});
    this.#nextReply = undefined;
    const { signal } = this.#life;
    const end = async (arrive) => {
      await this.#rig.advance(LATENCY_MS);
      if (!signal.aborted) arrive();
      await settle();
    };
    return {
      answer: (reply?, status = 200) => end(() => resolve(responseOf(status, asText(reply)))),
      /** The connection breaks. */
      lose: () => end(() => reject(new TypeError('Failed to fetch'))),
    };
  }

  /** A whole exchange. */
  call(route: string, request, reply, status = 200): Promise<void> {
    return this.send(route, request).answer(reply, status);
  }

  /** Opens a socket. A frame is text, a `Uint8Array`, or a value to go as JSON. */
  openSocket(address = '/') {
    const socket = new this.window.WebSocket(address);
    const { signal } = this.#life;
    const arrive = async (type, data?) => {
      await this.#rig.advance(LATENCY_MS);
      if (!signal.aborted) socket.emit(type, data);
      await settle();
    };
    return {
      send(data) {
        socket.send(asFrame(data));
        return settle();
      },
      receive: (data) => arrive('message', asFrame(data)),
      close: () => arrive('close'),
    };
  }

  /** The socket of a page that needs only one. */
  get socket() {
    this.#socket ??= this.openSocket();
    return this.#socket;
  }

  /** Makes `html` the page's body, and stays on it for `ms`. `show('')` closes what was shown. */
  async show(html: string, ms = LOOK_MS): Promise<void> {
    this.document.body.innerHTML = html;
    await this.#rig.advance(ms);
  }

  click(selector: string): Promise<void> {
    this.document.querySelector(selector).click();
    return settle();
  }

  status() {
    return this.#rig.pages.askTabStatus(this.id);
  }

  diagnostic() {
    return this.#rig.pages.askDiagnostic(this.id);
  }

  async #leave(): Promise<void> {
    if (!this.#life || this.#life.signal.aborted) return;
    await settle();
    this.window.dispatchEvent(new this.#page.Event('pagehide'));
    await settle();
    this.#life.abort();
  }
}
