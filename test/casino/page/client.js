// The page's side of the wire.

const token = `secret-token-${new URLSearchParams(location.search).get('player') ?? 'practice-player'}`;
const headers = { 'content-type': 'application/json', 'x-access-token': token };

export const switches = new Set();

const gatewayError = (status) => new Error(`The answer was lost (error ${status}).`);

async function post(path, body) {
  if (!switches.has('xhr')) {
    const reply = await fetch(path, { method: 'POST', headers, body });
    if (reply.status >= 500) throw gatewayError(reply.status);
    return reply.text();
  }
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open('POST', path);
    for (const header of Object.entries(headers)) request.setRequestHeader(...header);
    request.onload = () =>
      request.status >= 500 ? reject(gatewayError(request.status)) : resolve(request.responseText);
    request.onerror = () => reject(new Error('The connection was lost.'));
    request.send(body);
  });
}

function unwrap(text) {
  const reply = JSON.parse(text);
  if (reply.errors) throw new Error(reply.errors[0].message);
  return Object.values(reply.data ?? reply)[0];
}

export async function graphql(query, variables) {
  const body = JSON.stringify({ query, variables });
  if (!switches.has('screen-only')) return unwrap(await post('/_api/graphql', body));
  const sealed = await post(
    '/_practice/sealed',
    btoa(String.fromCharCode(...new TextEncoder().encode(body))),
  );
  return unwrap(new TextDecoder().decode(Uint8Array.from(atob(sealed), (byte) => byte.charCodeAt(0))));
}

export async function play(path, request) {
  const body = { currency: 'usdt', identifier: crypto.randomUUID(), ...request };
  if (!switches.has('graphql-bets')) return unwrap(await post(`/_api/casino/${path}`, JSON.stringify(body)));
  const field = path.replace(/[/-](.)/g, (_, letter) => letter.toUpperCase());
  return graphql(`mutation { ${field} { ...CasinoBet } }`, body);
}

export async function readOpenBet(game) {
  return unwrap(await post(`/_api/casino/active-bet/${game}`, '{}')).activeCasinoBet;
}

export const readPair = () => graphql('query UserSeedPair { user { ...SeedPair } }');

export async function rotatePair(seed) {
  const query = 'mutation RotateSeedPair($seed: String!) { rotateSeedPair(seed: $seed) { ...Rotated } }';
  return (await graphql(query, { seed })).clientSeed.user;
}

export async function lookUpBet(betId) {
  const query = 'query BetVerify($betId: String) { bet(betId: $betId) { iid ...Seeds } }';
  const { iid, bet } = await graphql(query, { betId });
  return { iid, ...bet };
}

export async function listBets() {
  return (await graphql('query MyBetList { user { id houseBetList { iid ...Bet } } }')).houseBetList;
}

export const unhash = (hash) =>
  graphql('query ServerSeedByHash($hash: String!) { serverSeedByHash(hash: $hash) { id seed active } }', {
    hash,
  });

export async function readPractice(change = {}) {
  const state = JSON.parse(await post('/_practice/state', JSON.stringify(change)));
  switches.clear();
  for (const name of state.switches) switches.add(name);
  return state;
}

export function connect() {
  const socket = new WebSocket(`${location.origin.replace('http', 'ws')}/_api/websockets`);
  socket.onopen = () =>
    socket.send(JSON.stringify({ type: 'connection_init', payload: { accessToken: token } }));
  return new Promise((resolve, reject) => {
    socket.onmessage = () => resolve(socket);
    socket.onerror = () => reject(new Error('The casino’s socket is closed.'));
  });
}
