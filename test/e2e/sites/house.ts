// What the mock sites share: a seed pair that can cheat, and a page. It imports nothing from the extension.
import { createHash, createHmac, randomBytes } from 'node:crypto';
import { readBody } from '../harness/index.mjs';

export const sha256 = (data) => createHash('sha256').update(data).digest('hex');
export const hmac = (key, message, hash = 'sha256') => createHmac(hash, key).update(message).digest();
export const bytes = (hex) => Buffer.from(hex, 'hex');
export const range = (length, first = 0) => Array.from({ length }, (_, index) => first + index);

/** Five hex characters at a time, until one is below a million. */
export const five = (digest) =>
  digest
    .toString('hex')
    .match(/.{5}/g)
    .map((part) => Number.parseInt(part, 16))
    .find((value) => value < 1e6);

/** The first 32-bit word that can be reduced without bias, reduced. */
export const below = (digest, limit) =>
  range(8)
    .map((word) => digest.readUInt32BE(word * 4))
    .find((word) => word < 2 ** 32 - (2 ** 32 % limit)) % limit;

export const ROUNDS = 12;
const ALTERED = 5;

export class House {
  bets = 0;
  played = 0;
  clientSeed = 'firstClientSeed';

  constructor(cheat, { size = 32, commit = sha256 } = {}) {
    this.cheat = cheat;
    this.fresh = () => {
      const seed = randomBytes(size).toString('hex');
      return { seed, hash: commit(seed) };
    };
    this.active = this.fresh();
    this.next = this.fresh();
    this.firstHash = this.active.hash;
  }

  /** Takes a nonce, counted from 0, and says whether this round's result is to be altered. */
  take() {
    this.played++;
    return { nonce: this.bets++, altered: this.cheat === 'altered round' && this.played === ALTERED };
  }

  /** Retires the active pair. `seed` is what the house reveals for it. */
  rotate(clientSeed, swap = this.cheat === 'swapped seed') {
    this.retired = {
      hash: this.active.hash,
      seed: swap ? this.fresh().seed : this.active.seed,
      clientSeed: this.clientSeed,
    };
    Object.assign(this, { active: this.next, next: this.fresh(), clientSeed, bets: 0 });
    return this.retired;
  }

  /** The fairness dialog, under the labels that Duel and LIQD are known to use. */
  get dialog() {
    const row = (label, value) => `<label><span>${label}</span><input readonly value="${value}"></label>`;
    return `<div role="dialog">${row('Active Client Seed', this.clientSeed)}${row('Active Server Seed (Hashed)', this.active.hash)}${row('Total bets made with pair', this.bets)}</div>`;
  }
}

/** A site that answers each route, keyed by the end of its path, with JSON, and anything else with `html`. */
export function jsonSite(routes, html = '') {
  return async (request, response) => {
    const { pathname } = new URL(request.url, 'https://site.test');
    const route = Object.keys(routes).find((ending) => pathname.endsWith(ending));
    if (!route)
      return response.writeHead(200, { 'content-type': 'text/html' }).end(`<!doctype html><body>${html}`);
    const body = await readBody(request);
    const reply = routes[route](body.startsWith('{"') ? JSON.parse(body) : body);
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(reply));
  };
}

/** Makes a request from the page, and gives the reply. */
export const call = (page, path, body?) =>
  page.evaluate(
    async (url, text) => (await fetch(url, text ? { method: 'POST', body: text } : {})).json(),
    path,
    body ? JSON.stringify(body) : '',
  );

export async function repeat(count, step) {
  for (const index of range(count)) await step(index);
}
