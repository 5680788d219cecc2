import { setTimeout as sleep } from 'node:timers/promises';
import { replyFrame, requestFrame } from '../../houses/frames.ts';

const FLASH_MS = 200;

/** Performs a player's script in one tab of a real browser, against a server that gives the script's replies. */
export class BrowserStage {
  page;
  #answer;
  #ack = 0;

  constructor(witness, player) {
    Object.assign(this, { witness, player, site: player.site });
  }

  async perform(): Promise<void> {
    const { witness, site, player } = this;
    witness.sites[site.host] = {
      request: (request, response) => this.#respond(request, response),
      socket: (socket) => socket.on('message', () => socket.send(this.#answer)),
    };
    this.page = await witness.open(player.url);
    for (const step of player.script) await this[step.event](step);
  }

  #respond({ headers }, response) {
    if (!headers['x-scripted'])
      return response
        .writeHead(200, { 'content-type': 'text/html' })
        .end(`<!doctype html><body>${this.site.html ?? ''}`);
    const { reply, status = 200 } = this.#answer;
    return response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(reply));
  }

  async exchange({ request, reply, status, nextClientSeed }) {
    const { site, page } = this;
    if (request.route) {
      this.#answer = { reply: site.wrap?.(reply) ?? reply, status };
      const body = typeof request.body === 'string' ? request.body : JSON.stringify(request.body);
      // CryptoGames' page is known to use jQuery.
      const send = site.id === 'cryptogames' ? sendXhr : sendFetch;
      await page.evaluate(send, ...request.route.split(' '), body ?? null);
    } else {
      this.#answer = replyFrame(++this.#ack, request, reply);
      // Half the replies arrive as blobs, and half as buffers.
      await page.evaluate(
        sendFrame,
        [...requestFrame(this.#ack, request)],
        this.#ack % 2 ? 'blob' : 'arraybuffer',
      );
    }
    const values = site.fill?.(reply, nextClientSeed);
    if (values) await this.fill({ values });
  }

  fill({ values }) {
    return this.page.evaluate((byId) => {
      for (const [id, value] of Object.entries(byId)) document.getElementById(id).value = value;
    }, values);
  }

  flash({ html }) {
    return this.page.evaluate(
      async (dialog, ms) => {
        document.body.insertAdjacentHTML('beforeend', dialog);
        await new Promise((resolve) => setTimeout(resolve, ms));
        document.body.lastElementChild.remove();
      },
      html,
      FLASH_MS,
    );
  }

  wait({ ms }) {
    return sleep(ms);
  }
}

// These run in the page.

async function sendFetch(method, url, body) {
  await (await fetch(url, { method, body, headers: { 'x-scripted': 'yes' } })).json();
}

function sendXhr(method, url, body) {
  return new Promise((resolve) => {
    const xhr = new XMLHttpRequest();
    xhr.onload = () => resolve();
    xhr.open(method, url);
    xhr.setRequestHeader('x-scripted', 'yes');
    xhr.send(body);
  });
}

async function sendFrame(frame, binaryType) {
  window.socket ??= await new Promise((resolve) =>
    new WebSocket(`wss://${location.host}/socket.io/`).addEventListener('open', ({ target }) =>
      resolve(target),
    ),
  );
  socket.binaryType = binaryType;
  socket.send(new Uint8Array(frame));
  const { data } = await new Promise((resolve) =>
    socket.addEventListener('message', resolve, { once: true }),
  );
  await data.arrayBuffer?.();
}
