import { Window } from 'happy-dom';

/** A window takes long to make, so all documents share this one's classes. */
const shared = new Window({
  settings: { disableCSSFileLoading: true, disableJavaScriptFileLoading: true, errorCapture: 'disabled' },
});

const DOM = `CustomEvent DOMParser Element Event EventTarget HTMLElement HTMLInputElement HTMLTextAreaElement
  KeyboardEvent MutationObserver Node NodeFilter Text`.split(/\s+/);

/** A document at `url`, with its window and the network classes that the tap wraps. `fetch` is the network. */
export function createPage(url: string, fetch, onSocket) {
  const document = shared.document.implementation.createHTMLDocument();
  const location = new URL(url);
  const state = { readyState: 'loading' };
  Object.defineProperties(document, {
    URL: { get: () => location.href },
    baseURI: { get: () => location.href },
    readyState: { get: () => state.readyState },
  });

  const window = new shared.EventTarget();
  // The document is not really this window's, so what the player does is passed up by hand.
  const listen = window.addEventListener.bind(window);
  window.addEventListener = (type, ...rest) =>
    /^(click|submit|keydown)$/.test(type) ? document.addEventListener(type, ...rest) : listen(type, ...rest);

  class WebSocket {
    readyState = 1;
    #listeners = [];
    constructor(address) {
      this.url = address;
      onSocket?.(this);
    }
    addEventListener(type, listener) {
      this.#listeners.push([type, listener]);
    }
    send(data) {
      this.onsent?.(data);
    }
    /** As the network does. */
    emit(type, data?) {
      const event = { isTrusted: true, data };
      for (const [name, listener] of this.#listeners) if (name === type) listener(event);
      this[`on${type}`]?.(event);
    }
  }

  class XMLHttpRequest extends EventTarget {
    status = 0;
    #request;
    #reply;
    #type = '';
    get responseType() {
      return this.#type;
    }
    set responseType(type) {
      this.#type = type;
    }
    get response() {
      const text = this.responseText;
      if (text === undefined || this.#type === '' || this.#type === 'text') return text;
      return this.#type === 'json' ? JSON.parse(text) : new TextEncoder().encode(text).buffer;
    }
    open(method, address) {
      this.#request = { method, address, headers: {} };
    }
    setRequestHeader(name, value) {
      this.#request.headers[name] = value;
    }
    getResponseHeader(name) {
      return this.#reply?.headers.get(name);
    }
    async send(body) {
      this.#reply = await fetch(this.#request.address, { ...this.#request, body }).catch(() => undefined);
      const text = await this.#reply?.text();
      Object.assign(this, {
        readyState: 4,
        status: this.#reply?.status ?? 0,
        responseText: text,
      });
      this.dispatchEvent(new Event('readystatechange'));
      (this.#reply ? this.onload : this.onerror)?.();
    }
  }

  const globals = {
    ...Object.fromEntries(DOM.map((name) => [name, shared[name]])),
    getComputedStyle: (element) => shared.getComputedStyle(element),
    Option: function Option(text, value) {
      return Object.assign(document.createElement('option'), { textContent: text, value });
    },
    history: {
      replaceState: (_state, _title, to) => Object.assign(location, { href: new URL(to, location) }),
    },
    document,
    location,
    window,
    WebSocket,
    XMLHttpRequest,
  };
  Object.assign(window, globals, { fetch, top: window });
  return { globals, state };
}

/** As much of a response as the tap and a page read. Node's own costs more than recording a bet does. */
export function responseOf(status: number, text: string, type = 'application/json') {
  return {
    status,
    ok: status >= 200 && status < 300,
    headers: new Map([['content-type', type]]),
    text: async () => text,
    json: async () => JSON.parse(text),
    clone() {
      const parts = [{ value: Buffer.from(text) }, { done: true }];
      return { body: { getReader: () => ({ read: async () => parts.shift(), cancel: async () => {} }) } };
    },
  };
}
