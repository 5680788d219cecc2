import { createHash, createHmac } from 'node:crypto';

// A casino with Stake's published method, on node:crypto and with nothing from src.

export const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');

function floats(serverSeed: string, clientSeed: string, nonce: number, count: number) {
  const values: number[] = [];
  for (let block = 0; values.length < count; block++) {
    const digest = createHmac('sha256', serverSeed).update(`${clientSeed}:${nonce}:${block}`).digest();
    for (let at = 0; at < 32; at += 4) values.push(digest.readUInt32BE(at) / 2 ** 32);
  }
  return values.slice(0, count);
}

export type Game = 'dice' | 'one-mine' | 'three-mines' | 'pinball';

export function deal(game: Game, serverSeed: string, clientSeed: string, nonce: number) {
  if (game === 'pinball') return { game, params: {} };
  if (game === 'dice') {
    const roll = Math.floor(floats(serverSeed, clientSeed, nonce, 1)[0] * 10001) / 100;
    return { game, params: { target: 49.5, condition: 'under' }, outcome: { roll } };
  }
  const count = game === 'one-mine' ? 1 : 3;
  const tiles = Array.from({ length: 25 }, (_, tile) => tile);
  const mines = floats(serverSeed, clientSeed, nonce, count).map(
    (float) => tiles.splice(Math.floor(float * tiles.length), 1)[0],
  );
  return { game: 'mines', params: { mines: count }, outcome: { mines } };
}

/** Another result than the true one. */
export function altered(play, by = 1) {
  const { roll, mines } = play.outcome;
  if (!mines) return { ...play, outcome: { roll: ((Math.round(roll * 100) + by * 137) % 10001) / 100 } };
  const free = Array.from({ length: 25 }, (_, tile) => tile).filter((tile) => !mines.includes(tile));
  return { ...play, outcome: { mines: [free[by % free.length], ...mines.slice(1)] } };
}

/** One account's seed pairs. */
export class House {
  pairs = [];
  private bets = 0;

  constructor(private readonly name = 'house') {
    this.rotate('first-client-seed');
  }

  get pair() {
    return this.pairs.at(-1);
  }

  rotate(clientSeed: string, serverSeed = this.seed(this.pairs.length)) {
    const nextHash = sha256(this.seed(this.pairs.length + 1));
    this.pairs.push({ serverSeed, hash: sha256(serverSeed), nextHash, clientSeed, counter: 0 });
    return this.pair;
  }

  reading() {
    const { hash, nextHash, clientSeed, counter } = this.pair;
    return { kind: 'pair', hash, nextHash, clientSeed, counter };
  }

  peek(game: Game, ahead = 1) {
    return deal(game, this.pair.serverSeed, this.pair.clientSeed, this.pair.counter + ahead);
  }

  bet(game: Game = 'dice') {
    const play = this.peek(game);
    return { id: `${this.name}-${this.bets++}`, pair: this.pair, nonce: ++this.pair.counter, play };
  }

  detail({ id, pair, nonce }) {
    const serverSeed = pair === this.pair ? undefined : pair.serverSeed;
    return { kind: 'detail', id, nonce, hash: pair.hash, clientSeed: pair.clientSeed, serverSeed };
  }

  private seed(index: number) {
    return sha256(`${this.name} seed ${index}`);
  }
}
