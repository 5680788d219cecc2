import { replyFrame, requestFrame } from '../../casino/bcgame-wire.ts';
import { call, House, hmac, jsonSite } from './house.ts';

const LIMBO = '/g/l/98';

export function bcgame(cheat) {
  const house = new House(cheat);
  const pair = () => ({ 2: house.active.hash, 3: house.clientSeed });
  const idOf = (nonce) => `${Number.parseInt(house.firstHash.slice(0, 6), 16)}${nonce}`;
  const events = {
    'seed-next-hash'() {
      house.next = house.fresh();
      return { 1: { ...pair(), 4: house.bets }, 2: { 2: house.next.hash } };
    },
    'seed-change': () => house.rotate('secondSeed0') && pair(),
    bet() {
      const { nonce, altered } = house.take();
      const float =
        Number.parseInt(
          hmac(house.active.seed, `${house.clientSeed}:${nonce}`).toString('hex').slice(0, 13),
          16,
        ) /
        2 ** 52;
      const result = Math.max(100, Math.floor(98 / (1 - float))) + Number(altered);
      return { 1: idOf(nonce), 2: result >= 200 ? 1 : 2, 4: nonce, 5: { 1: result }, 11: { 1: 200 } };
    },
  };
  let ack = 0;
  /** Half the replies arrive as blobs, and half as buffers. */
  const ask = (page, event, fields) =>
    page.evaluate(
      async (frame, binaryType) => {
        window.socket ??= await new Promise((resolve) =>
          new WebSocket('wss://bc.game/socket.io/').addEventListener('open', ({ target }) => resolve(target)),
        );
        socket.binaryType = binaryType;
        socket.send(new Uint8Array(frame));
        const { data } = await new Promise((resolve) =>
          socket.addEventListener('message', resolve, { once: true }),
        );
        await data.arrayBuffer?.();
      },
      [...requestFrame(++ack, LIMBO, event, fields)],
      ack % 2 ? 'blob' : 'arraybuffer',
    );
  const record = () => {
    const { seed: serverSeed, hash: serverSeedHash, clientSeed } = house.retired;
    return {
      code: 0,
      data: {
        betLog: { nonce: 0, distributeId: idOf(0) },
        seedHistory: { serverSeed, serverSeedHash, clientSeed },
      },
    };
  };
  return {
    house,
    path: '/game/limbo',
    site: {
      request: jsonSite({ [`/bet/${idOf(0)}`]: record }),
      socket: (socket) =>
        socket.on('message', (frame) => {
          const at = 7 + LIMBO.length;
          const event = frame.toString('latin1', at + 1, at + 1 + frame[at]);
          socket.send(replyFrame(frame.readUInt32BE(2), LIMBO, events[event]()));
        }),
    },
    showPair: (page) => ask(page, 'seed-next-hash', { 1: 'Limbo98' }),
    bet: (page) => ask(page, 'bet', { 1: 'USDT', 2: '0', 3: { 1: 200 } }),
    async reveal(page) {
      await ask(page, 'seed-next-hash', { 1: 'Limbo98' });
      await ask(page, 'seed-next-hash', { 1: 'Limbo98' });
      await ask(page, 'seed-change', { 1: 'Limbo98', 2: 'secondSeed0' });
      await call(page, `/api/game/bet/v2/bet/${idOf(0)}`);
    },
  };
}
