import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { json, text } from 'node:stream/consumers';
import { Account } from './account.mjs';
import { answerApi } from './api.mjs';
import { PRACTICE_CHAIN } from './crash/chains.mjs';
import { CrashGame } from './crash/game.mjs';
import { subscribeToCrash } from './crash/stake-wire.mjs';
import { payTable } from './pay-tables.mjs';
import { feedMessage } from './replies.mjs';
import { CHEATS, QUIRKS } from './switches.mjs';

const PAGE = new URL('page/', import.meta.url);
const PAGE_FILES = readdirSync(PAGE);
const TYPES = { '.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript' };
const TOKEN_PREFIX = 'secret-token-';
const IN_FLIGHT_MS = 60;

const send = (response, type, body, status = 200) =>
  response.writeHead(status, { 'content-type': `${type}; charset=utf-8` }).end(body);
const sendJson = (response, value) => send(response, 'application/json', JSON.stringify(value));

/** A casino with play money, as a site for `serveSites`. The same `secret` deals the same rounds. */
export function createCasino(secret = randomUUID()) {
  return new Casino(secret);
}

class Casino {
  #secret;
  #accounts = new Map();
  #sockets = new Map();
  #inFlight = [];
  #dropped = new Set();
  #crash;

  constructor(secret) {
    this.#secret = secret;
  }

  account(name = 'practice-player') {
    if (!this.#accounts.has(name)) this.#accounts.set(name, new Account(name, this.#secret));
    return this.#accounts.get(name);
  }

  get crash() {
    this.#crash ??= new CrashGame(PRACTICE_CHAIN, this.#secret);
    return this.#crash;
  }

  findBet(id) {
    return [...this.#accounts.values()].find(({ bets }) => bets.has(id))?.bets.get(id);
  }

  /** Tells the sockets of a bet. */
  announce(bet) {
    if (bet.round.active) return;
    for (const [socket, account] of this.#sockets) {
      if (account !== bet.account) continue;
      if (account.switches.has('echo-bets')) socket.send(feedMessage('houseBets', bet));
      if (!account.switches.has('public-feed')) continue;
      const other = this.account('stranger').bet('dice', { amount: 5, target: 50, condition: 'below' });
      socket.send(feedMessage('allHouseBets', other));
    }
  }

  socket = (socket) => {
    socket.once('message', (message) => {
      this.#sockets.set(socket, this.#signIn(JSON.parse(message).payload.accessToken));
      socket.send('{"type":"connection_ack"}');
      socket.once('message', (subscription) => {
        const stop = subscribeToCrash(this.crash, JSON.parse(subscription).id, (frame) => socket.send(frame));
        socket.on('close', stop);
      });
    });
    socket.on('close', () => this.#sockets.delete(socket));
  };

  request = (request, response) => {
    const path = new URL(request.url, 'http://casino').pathname;
    if (request.method === 'POST') {
      return this.#post(path, request, response).catch((error) => response.writeHead(400).end(error.message));
    }
    const file = PAGE_FILES.find((name) => path === `/${name}`) ?? 'index.html';
    return send(response, TYPES[extname(file)], readFileSync(new URL(file, PAGE)));
  };

  #signIn(token) {
    return this.account(token.slice(TOKEN_PREFIX.length));
  }

  async #post(path, request, response) {
    const account = this.#signIn(request.headers['x-access-token']);
    if (path === '/_practice/sealed') {
      const query = JSON.parse(Buffer.from(await text(request), 'base64'));
      const { reply, status } = answerApi(this, account, '/_api/graphql', query);
      if (status) return send(response, 'text/html', reply, status);
      return send(response, 'text/plain', Buffer.from(JSON.stringify(reply)).toString('base64'));
    }
    const body = await json(request);
    if (path === '/_practice/state') return sendJson(response, practiceState(account, body));
    if (account.switches.has('out-of-order')) await this.#takeTurn();
    // A browser sends a request again when its connection closes unanswered.
    if (this.#dropped.has(body.identifier)) return response.destroy();
    const { bet, reply, status } = answerApi(this, account, path, body);
    if (status) return send(response, 'text/html', reply, status);
    if (bet?.payout > bet?.amount && account.switches.fire('drop-win')) {
      this.#dropped.add(body.identifier);
      account.balance -= bet.payout - bet.amount;
      return response.destroy();
    }
    if (account.switches.has('out-of-order')) await this.#takeTurn((index) => index % 2);
    return sendJson(response, reply);
  }

  /** Holds requests that arrive together, and lets them go last first within each rank. */
  #takeTurn(rankOf = () => 0) {
    if (this.#inFlight.length === 0) {
      setTimeout(() => {
        const held = this.#inFlight.splice(0).reverse();
        for (const { go } of held.sort((a, b) => a.rank - b.rank)) go();
      }, IN_FLIGHT_MS);
    }
    return new Promise((go) => this.#inFlight.push({ go, rank: rankOf(this.#inFlight.length) }));
  }
}

/** What the page shows around the games. With `cheat`, it also sets the cheat switch. */
function practiceState(account, { cheat }) {
  if (cheat !== undefined) {
    for (const name of Object.keys(CHEATS)) account.switches.delete(name);
    if (Object.hasOwn(CHEATS, cheat)) account.switches.add(cheat);
  }
  const unknown = [...account.switches].find((name) => !CHEATS[name] && !QUIRKS[name]);
  if (unknown) throw new Error(`There is no switch named ${unknown}.`);
  return {
    balance: account.balance,
    switches: [...account.switches],
    cheats: CHEATS,
    slots: payTable('plinko', account.switches),
  };
}
