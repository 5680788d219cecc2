import { EventEmitter } from 'node:events';
import { Readable } from 'node:stream';
import { responseOf } from './page.ts';

const ONE_WAY_MS = 10;

/** Gives a request to a handler written for Node's HTTP server, with no socket in between. */
function serve(site, url: URL, { method = 'GET', headers = {}, body = '' } = {}) {
  return new Promise((resolve, reject) => {
    const request = Object.assign(Readable.from([Buffer.from(body)]), {
      method,
      headers: { host: url.host, ...headers },
      url: url.pathname + url.search,
    });
    const response = {
      writeHead: (status, head = {}) => Object.assign(response, { status, type: head['content-type'] }),
      end: (text = '') => resolve(responseOf(response.status ?? 200, String(text), response.type)),
      destroy: () => reject(new TypeError('Failed to fetch')),
    };
    (site.request ?? site)(request, response);
  });
}

/**
 * A rig's tab that loads a served page and runs its script, with as much of puppeteer's `Page` as the scripted
 * players use. `script` is the path of the page's module, if the script is not inline.
 * `siteAt(host)` gives a site as `serveSites` takes it. The clock runs while a call is awaited.
 */
export class ServedPage {
  #rig;
  #tab;
  #siteAt;
  #script;

  static async open(rig, url: string, siteAt, script?: string): Promise<ServedPage> {
    const page = new ServedPage();
    [page.#rig, page.#siteAt, page.#script] = [rig, siteAt, script];
    page.#tab = rig.newTab();
    page.#tab.server = (address, init) => page.#fetch(address, init);
    page.#tab.onSocket = (socket) => page.#connect(socket);
    await page.goto(url);
    return page;
  }

  async goto(address: string): Promise<void> {
    const url = new URL(address);
    const html = await (await serve(this.#siteAt(url.hostname), url)).text();
    const [, attributes, body] = /<body([^>]*)>(.*)<\/body>/s.exec(html);
    const [markup, inline = ''] = body.split(/<\/?script>/);
    await this.#tab.goto(address, markup);
    for (const [, name, value] of attributes.matchAll(/([\w-]+)="(.*?)"/g)) {
      this.#tab.document.body.setAttribute(name, value);
    }
    // happy-dom drops a table's row from a template, unless the template is filled by itself.
    for (const [, id, content] of html.matchAll(/<template id="(.+?)">(.*?)<\/template>/gs)) {
      this.#tab.document.getElementById(id).innerHTML = content;
    }
    if (this.#script) this.#tab.runPageScript(this.#script);
    else new Function('window', `with (window) {${inline}}`)(this.#tab.window);
  }

  reload(): Promise<void> {
    return this.goto(this.#tab.url);
  }

  close(): Promise<void> {
    return this.#tab.close();
  }

  isClosed(): boolean {
    return !this.#rig.browser.tabs.has(this.#tab);
  }

  async bringToFront(): Promise<void> {}

  evaluate(work, ...args) {
    const code = typeof work === 'string' ? work : `(${work})(...args)`;
    const run = new Function('window', 'args', `with (window) return ${code}`);
    return this.#rig.clock.runUntil(Promise.resolve(run(this.#tab.window, args)));
  }

  async $(selector: string) {
    return this.#tab.document.querySelector(selector);
  }

  async $eval(selector: string, work, ...args) {
    const element = await this.$(selector);
    if (!element) throw new Error(`The page has no ${selector}`);
    return this.evaluate(work, element, ...args);
  }

  select(selector: string, value: string) {
    const choose = (select, value) => {
      select.value = value;
      select.dispatchEvent(new Event('change', { bubbles: true }));
    };
    return this.$eval(selector, choose, value);
  }

  async waitForFunction(isDone, _options, ...args): Promise<void> {
    for (let waited = 0; !(await this.evaluate(isDone, ...args)); waited += ONE_WAY_MS) {
      if (waited > 60_000) throw new Error(`The page never came to ${isDone}`);
      await this.#rig.advance(ONE_WAY_MS);
    }
  }

  /** What is on its way is lost when the page goes. */
  #travel(): Promise<void> {
    return new Promise((arrive) => this.#tab.window.setTimeout(arrive, ONE_WAY_MS));
  }

  async #fetch(url: URL, init) {
    await this.#travel();
    return serve(this.#siteAt(url.hostname), url, init).finally(() => this.#travel());
  }

  async #connect(socket): Promise<void> {
    await this.#travel();
    const send = (data) => this.#travel().then(() => socket.emit('message', data));
    const atServer = Object.assign(new EventEmitter(), { send });
    socket.onsent = (data) => this.#travel().then(() => atServer.emit('message', data));
    this.#tab.window.addEventListener('pagehide', () => atServer.emit('close'));
    this.#siteAt(new URL(socket.url).hostname).socket(atServer);
    socket.emit('open');
  }
}
