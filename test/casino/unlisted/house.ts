import { createHash, randomBytes } from 'node:crypto';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';

export type Cheat = 'swap-seed' | 'alter-result' | 'shave-table';

export const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');
const newSeed = () => randomBytes(32).toString('hex');

/** One player's seeds, and the cheat that the house has been told to try. */
export class House {
  serverSeed = newSeed();
  clientSeed = 'lucky-otter';
  bets = 0;
  previous: { serverSeed: string; hash: string; clientSeed: string; bets: number } | undefined;
  cheat: Cheat | undefined;

  get hash() {
    return sha256(this.serverSeed);
  }

  /** True once after the house was told to cheat in this way. */
  cheats(cheat: Cheat) {
    if (this.cheat !== cheat) return false;
    this.cheat = undefined;
    return true;
  }

  rotate() {
    const serverSeed = this.cheats('swap-seed') ? newSeed() : this.serverSeed;
    this.previous = { serverSeed, hash: this.hash, clientSeed: this.clientSeed, bets: this.bets };
    this.serverSeed = newSeed();
    this.bets = 0;
    return this.previous;
  }
}

type Body = Record<string, string>;

/** A route answers with a page (text) or with JSON. One that throws refuses the request. */
export type Routes = Record<string, (body: Body) => unknown>;

export interface UnlistedCasino {
  house: House;
  port: number;
  server: Server;
  close(): Promise<void>;
}

async function bodyOf(request: IncomingMessage): Promise<Body> {
  let text = '';
  for await (const chunk of request) text += chunk;
  return text.startsWith('{') ? JSON.parse(text) : Object.fromEntries(new URLSearchParams(text));
}

export async function serve(house: House, routes: Routes): Promise<UnlistedCasino> {
  const server = createServer(async (request, response) => {
    const route = routes[request.url?.split('?')[0] ?? ''];
    try {
      if (!route) throw new Error('No such page');
      const answer = route(await bodyOf(request));
      const isPage = typeof answer === 'string';
      response.writeHead(200, { 'content-type': isPage ? 'text/html; charset=utf-8' : 'application/json' });
      response.end(isPage ? answer : JSON.stringify(answer));
    } catch (error) {
      response.writeHead(400, { 'content-type': 'application/json' });
      response.end(JSON.stringify({ error: String(error), code: 400 }));
    }
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  return {
    house,
    server,
    port: (server.address() as AddressInfo).port,
    async close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/** Every page counts its finished actions in `data-done`, so that a test knows when to click again. */
export const page = (language: string, title: string, body: string, script = '') => `<!doctype html>
<html lang="${language}"><meta charset="utf-8"><title>${title}</title>
<style>body{font:16px system-ui;max-width:46rem;margin:2rem auto}input{width:36rem}label,section{display:block;margin:.6rem 0}</style>
<body data-done="0"><h1>${title}</h1>${body}
<script>
const $ = (id) => document.getElementById(id);
const done = () => { document.body.dataset.done++; };
const post = (path, body = {}) =>
  fetch(path, { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) })
    .then((reply) => reply.json());
${script}
</script></body></html>`;
