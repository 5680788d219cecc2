import { createHmac } from 'node:crypto';
import { SECRETS } from '../../houses/har.ts';
import { House, page, sha256 } from './house.ts';

const SCRIPT = `
const token = '${SECRETS.token}';
const socket = location.host.startsWith('socket') && new WebSocket('wss://backend.test/?token=' + token);
async function call(action, body) {
  if (socket) return socket.send(JSON.stringify({ action, token, ...body }));
  const request = { method: body ? 'POST' : 'GET', headers: { 'x-access-token': token }, body: JSON.stringify(body) };
  await (await fetch('https://backend.test/api/' + action + '?token=' + token, request)).json();
  await fetch('https://tracker.test/collect', { method: 'POST', body: JSON.stringify({ name: 'click', token }) });
  done();
}
if (socket) Object.assign(socket, { onopen: () => call('seeds'), onmessage: done });
else call('seeds');
$('bet').onclick = () => call('dice/bet', { amount: 1, target: 50, condition: 'under' });
$('rotate').onclick = () => call('seeds/rotate', { clientSeed: 'mine-' + Date.now() });`;

/** Dice whose API is on another host, by `fetch` or by a socket, beside a tracker. Its page shows no seed. */
export function apiDice() {
  const house = new House();
  let nextSeed = sha256(house.serverSeed + 1);
  const pair = () => ({
    serverSeedHash: house.hash,
    nextServerSeedHash: sha256(nextSeed),
    clientSeed: house.clientSeed,
    nonce: house.bets,
  });

  function answer(action: string, { clientSeed }) {
    if (action === 'seeds') return pair();
    if (action === 'seeds/rotate') {
      const { serverSeed } = house.rotate();
      Object.assign(house, { serverSeed: nextSeed, clientSeed });
      nextSeed = sha256(nextSeed + 1);
      return { previousServerSeed: serverSeed, ...pair() };
    }
    const nonce = house.bets++;
    const digest = createHmac('sha256', house.serverSeed).update(`${house.clientSeed}:${nonce}:0`).digest();
    const dealt = Math.floor((digest.readUInt32BE() / 2 ** 32) * 10_001);
    const roll = (house.cheats('alter-result') ? (dealt + 5000) % 10_000 : dealt) / 100;
    // An emoji makes Chromium write the body in base64.
    return {
      betId: `b${house.hash.slice(0, 6)}${nonce}`,
      nonce,
      roll,
      payout: roll < 50 ? 1.98 : 0,
      note: `🎲 ${SECRETS.name}`,
    };
  }

  const headers = {
    'content-type': 'application/json',
    'access-control-allow-origin': '*',
    'access-control-allow-headers': '*',
  };
  const html = page(
    'en',
    'Dice',
    '<button id="bet">Roll</button> <button id="rotate">New seeds</button>',
    SCRIPT,
  );
  const backend = {
    async request(request, response) {
      const body = Buffer.concat(await request.toArray()).toString() || '{}';
      const action = new URL(request.url, 'https://backend.test').pathname.replace('/api/', '');
      response
        .writeHead(200, headers)
        .end(request.method === 'OPTIONS' ? '' : JSON.stringify(answer(action, JSON.parse(body))));
    },
    socket(socket) {
      socket.on('message', (frame) => {
        const { action, ...body } = JSON.parse(String(frame));
        socket.send(JSON.stringify({ action, ...answer(action, body) }));
      });
    },
  };
  const tracker = (_, response) => response.writeHead(200, headers).end('{"status":1}');
  return {
    house,
    sites: {
      'fetch.casino.test': html,
      'socket.casino.test': html,
      'backend.test': backend,
      'tracker.test': tracker,
    },
  };
}
