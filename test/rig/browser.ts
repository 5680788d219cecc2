const ORIGIN = 'chrome-extension://rig/';
const PAGE = { url: `${ORIGIN}log.html` };
const EVENTS = {
  runtime: ['onMessage', 'onInstalled', 'onStartup'],
  storage: ['onChanged'],
  alarms: ['onAlarm'],
  notifications: ['onClicked'],
  permissions: ['onAdded', 'onRemoved'],
  tabs: ['onRemoved'],
};

/** What crosses between scripts goes as JSON. */
const copy = (value) => (value === undefined ? undefined : JSON.parse(JSON.stringify(value)));

const NEVER = new Promise(() => {});

/** The browser's side of the extension API, for one profile. */
export class Browser {
  tabs = new Set();
  /** The content scripts that the background has registered, by id. */
  registered = new Map();
  /** The match patterns that the player has allowed or, with `false`, taken away. */
  allowed = new Map<string, boolean>();
  notifications = [];
  /** If set, it takes the tabs' messages in the background's place: `(message, sender) => Promise<answer>`. */
  courier;
  #local = {};
  #listeners = new Set();
  #isListed;

  constructor(isListed: (host: string) => boolean) {
    this.#isListed = isListed;
  }

  allows(pattern: string): boolean {
    return this.allowed.get(pattern) ?? this.#isListed(new URL(pattern).hostname);
  }

  #listenersOf(event: string, isFor) {
    return [...this.#listeners].filter(
      ({ name, life, tab }) => name === event && !life.aborted && isFor(tab),
    );
  }

  /** Calls the listeners of an event in the scripts that `isFor` picks, and gives what each returned. */
  emit(event: string, args = [], isFor = (_tab) => true) {
    return this.#listenersOf(event, isFor).map(({ listener }) => listener(...args));
  }

  /** A message to the background or, with `to`, to that tab. */
  async deliver(message, sender, to?) {
    const sent = copy(message);
    await new Promise(setImmediate);
    const receivers = this.#listenersOf('runtime.onMessage', (tab) => tab === to);
    if (receivers.length === 0) throw new Error('Receiving end does not exist.');
    let response: unknown;
    const respond = (value) => {
      response ??= value;
    };
    const promised = receivers.map(({ listener }) => listener(sent, sender, respond)).find(Boolean);
    // A content script has no polyfill, so Chromium ignores a promise that its listener gives.
    const answer = to ? response : promised;
    const [{ life }] = receivers;
    return new Promise((resolve, reject) => {
      const close = () => reject(new Error('The message channel closed before a response was received.'));
      life.addEventListener('abort', close);
      Promise.resolve(answer)
        .then((value) => resolve(copy(value)), reject)
        .finally(() => life.removeEventListener('abort', close));
    });
  }

  ask(message) {
    return this.deliver(message, PAGE);
  }

  async #store(values) {
    const changes = {};
    for (const [key, value] of Object.entries(values)) {
      if (JSON.stringify(value) === JSON.stringify(this.#local[key])) continue;
      changes[key] = { oldValue: this.#local[key], newValue: copy(value) };
      if (value === undefined) delete this.#local[key];
      else this.#local[key] = copy(value);
    }
    if (Object.keys(changes).length > 0)
      setImmediate(() => this.emit('storage.onChanged', [changes, 'local']));
  }

  /** The API as the background or, with `tab`, a content script finds it, until `life` ends. */
  api(life: AbortSignal, tab?) {
    const tabOf = (id) => [...this.tabs].find((open) => open.id === id);
    const draw = async ({ tabId, ...look }) => void Object.assign(tabOf(tabId)?.toolbar ?? {}, look);
    const register = async (scripts) => {
      for (const script of scripts) this.registered.set(script.id, script);
    };
    const api = {
      runtime: {
        get id() {
          return life.aborted ? undefined : 'rig';
        },
        getManifest: () => ({ version: '1.0.0' }),
        getURL: (path) => ORIGIN + path,
        getPlatformInfo: async () => ({}),
        sendMessage: async (message) => {
          if (life.aborted) throw new Error('Extension context invalidated.');
          if (!tab) return this.ask(message);
          const sender = { url: tab.url, tab: { id: tab.id, url: tab.url } };
          return this.courier ? this.courier(copy(message), sender) : this.deliver(message, sender);
        },
      },
      storage: {
        local: {
          get: async (key) => copy(key === null ? this.#local : { [key]: this.#local[key] }),
          set: (values) => (life.aborted ? NEVER : this.#store(values)),
          remove: (keys) =>
            life.aborted
              ? NEVER
              : this.#store(Object.fromEntries([keys].flat().map((key) => [key, undefined]))),
        },
      },
      alarms: { create: async () => {} },
      i18n: { getMessage: (key) => key, getUILanguage: () => 'en' },
      notifications: {
        create: async (id, options) =>
          life.aborted ? NEVER : void this.notifications.push({ id, ...options }),
      },
      permissions: { contains: async ({ origins }) => origins.every((pattern) => this.allows(pattern)) },
      action: { setIcon: draw, setTitle: draw, setBadgeText: draw, setBadgeBackgroundColor: draw },
      tabs: {
        create: async () => {},
        query: async () => [...this.tabs].map(({ id, url }) => ({ id, url })),
        sendMessage: (id, message) => this.deliver(message, {}, tabOf(id) ?? null),
      },
      scripting: {
        getRegisteredContentScripts: async () => [...this.registered.values()],
        registerContentScripts: register,
        updateContentScripts: register,
        unregisterContentScripts: async ({ ids }) => ids.map((id) => this.registered.delete(id)),
        executeScript: async ({ target, files }) => files.map((file) => tabOf(target.tabId).inject(file)),
      },
    };
    for (const [area, events] of Object.entries(EVENTS)) {
      for (const event of events) {
        const name = `${area}.${event}`;
        api[area][event] = {
          addListener: (listener) => this.#listeners.add({ name, listener, life, tab }),
          removeListener: (listener) => {
            for (const added of this.#listeners)
              if (added.listener === listener) this.#listeners.delete(added);
          },
        };
      }
    }
    return api;
  }
}
