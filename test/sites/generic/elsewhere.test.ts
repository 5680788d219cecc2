import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { digest, House, head, hmac } from './house.ts';
import { Player } from './player.ts';
import type { Visit } from './visit.ts';

const MINUTE = 60_000;
const METHOD = {
  published: true,
  games: {
    dice: {
      digest: { hash: 'sha256', key: '{server}', message: '{client}:{nonce}' },
      numbers: { digits: 8, reduce: 'modulo' },
      draw: { kind: 'roll', range: 10_000, divisor: 100 },
    },
  },
} as const;

const REPLIES = {
  'the roll alone': () => ({}),
  'the nonce': ({ nonce }) => ({ nonce }),
  'the hash and nonce': ({ serverSeedHash, nonce }) => ({ serverSeedHash, nonce }),
};

/** A tab at a dice site that names no account. `says` picks what a bet's reply tells of its seeds. */
class Seat {
  readonly tab: Visit;

  constructor(
    player: Player,
    readonly house: House,
    private readonly says: (shown: House['shown']) => object = () => ({}),
  ) {
    this.tab = player.tab();
    this.read();
  }

  read() {
    this.tab.get('/api/seeds', this.house.shown);
    return this;
  }

  bets(count: number, request = {}) {
    for (let bet = 0; bet < count; bet++) {
      const said = this.says(this.house.shown);
      const { server, client, nonce } = this.house.deal();
      const roll = (head(hmac(server, `${client}:${nonce}`)) % 10_000) / 100;
      this.tab.post('/api/roll', { bet: 1, ...request }, { roll, ...said });
    }
    return this;
  }

  altered() {
    const said = this.says(this.house.shown);
    this.house.deal();
    this.tab.post('/api/roll', { bet: 1 }, { roll: 12.34, ...said });
  }

  rotate(
    clientSeed = 'heron',
    tell = (ended: ReturnType<House['rotate']>): object => ({ serverSeed: ended.serverSeed }),
  ) {
    const previous = tell(this.house.rotate(clientSeed));
    this.tab.post('/api/rotate', { clientSeed }, { previous, ...this.house.shown });
    return this;
  }
}

function totalOf(player: Player) {
  player.trust(METHOD);
  return player.total();
}

describe.each(Object.entries(REPLIES))('where a bet is answered with %s', (reply, says) => {
  // A bare roll does not show which pair dealt it.
  const isBare = reply === 'the roll alone';

  function twoAccounts(cheat?: House['cheat']) {
    const player = new Player();
    const [ann, bob] = [new House('ann'), new House('bob')];
    ann.cheat = cheat;
    bob.client = "bob's";
    const first = new Seat(player, ann, says).bets(1);
    const second = new Seat(player, bob, says);
    for (const seat of [second, first, second, first, second, first, second]) seat.bets(2);
    first.rotate().bets(2).rotate('stork');
    second.bets(1).rotate();
    return totalOf(player);
  }

  it('two accounts in two tabs keep their own sessions', () => {
    expect(twoAccounts()).toMatchObject({ rounds: 18, match: 18, accusations: [] });
  });

  it('a cheat on one of two accounts is still caught', () => {
    if (!isBare) expect(twoAccounts('swap-seed').accusations).toEqual(['seed-mismatch']);
    expect(twoAccounts('alter-result').accusations).toEqual(['outcome-mismatch']);
  });

  it('a tab goes on after another tab has changed both seeds', () => {
    const [player, house] = [new Player(), new House('ann')];
    const stale = new Seat(player, house, says).bets(4);
    const other = new Seat(player, house, says).rotate();
    stale.bets(5);
    other.rotate('stork');
    expect(totalOf(player)).toMatchObject({ rounds: 9, match: 9, accusations: [] });
  });

  it.each(['old', 'new'])('an old tab goes on beside a new one, and the %s one rotates', (rotating) => {
    const [player, house] = [new Player(), new House('ann')];
    const old = new Seat(player, house, says).bets(4);
    const ended = house.rotate('phone');
    const fresh = new Seat(player, house, says);
    old.bets(5);
    (rotating === 'old' ? old : fresh).rotate();
    player.witness.now += MINUTE;
    fresh.tab.get('/api/seeds/history', [ended]);
    expect(totalOf(player)).toMatchObject({ rounds: 9, match: 9, accusations: [] });
  });

  it(`a swapped seed is ${isBare ? 'left waiting' : 'caught'} after an hour of unbroken play`, () => {
    const [player, house] = [new Player(), new House('ann')];
    const seat = new Seat(player, house, says);
    house.cheat = 'swap-seed';
    for (let bet = 0; bet < 12; bet++) {
      player.witness.now += 5 * MINUTE;
      seat.bets(1);
    }
    seat.rotate();
    expect(player.total()).toMatchObject({ revealed: 0, accusations: isBare ? [] : ['seed-mismatch'] });
  });

  it('an hour of play after a rotation elsewhere is no swap', () => {
    const [player, house] = [new Player(), new House('ann')];
    const seat = new Seat(player, house, says).bets(2);
    house.rotate('phone');
    for (let bet = 0; bet < 12; bet++) {
      player.witness.now += 5 * MINUTE;
      seat.bets(1);
    }
    seat.rotate();
    expect(player.total()).toMatchObject({ rounds: 14, accusations: [] });
  });

  it("an old tab's last bet keeps the new tab's pair from a match", () => {
    const [player, house] = [new Player(), new House('ann')];
    const old = new Seat(player, house, says).bets(3);
    house.rotate('phone');
    const { hash } = house;
    const fresh = new Seat(player, house, says).bets(3);
    old.altered();
    fresh.rotate();
    player.trust(METHOD);
    const verdict = reply === 'the hash and nonce' ? 'mismatch' : 'warning';
    expect(player.witness.report({ hash }).verdict).toBe(verdict);
  });

  it("an altered last round is not handed to another account's pair", () => {
    const [player, house] = [new Player(), new House('ann')];
    const seat = new Seat(player, house, says).bets(3);
    new Seat(player, new House('bob'), says);
    seat.bets(3).altered();
    const ended = house.rotate('phone');
    player.witness.now += MINUTE;
    seat.tab.get('/api/seeds/history', [ended]);
    player.trust(METHOD);
    const verdict = reply === 'the hash and nonce' ? 'mismatch' : 'incomplete';
    expect(player.witness.report({ hash: ended.serverSeedHash })).toMatchObject({ verdict, rounds: 7 });
  });
});

it.each([
  [[1, 2, 3, 0, 4, 5], ['seed-mismatch']],
  [[0, 5, 4, 3, 2, 1], ['seed-mismatch']],
  [[0, 1, 2, 3, 0, 1], []],
])('a wrong seed after replies with the nonces %j', (nonces, accusations) => {
  const [player, house] = [new Player(), new House('ann')];
  house.cheat = 'swap-seed';
  const seat = new Seat(player, house);
  for (const nonce of nonces) {
    house.deal();
    player.witness.now += MINUTE;
    seat.tab.post('/api/roll', { bet: 1 }, { roll: 50, nonce });
  }
  player.witness.now += 5 * MINUTE;
  seat.rotate();
  expect(player.total().accusations).toEqual(accusations);
});

describe('a rotation on another device, and then one here', () => {
  function start(says?: ConstructorParameters<typeof Seat>[2]) {
    const [player, house] = [new Player(), new House('ann')];
    const seat = new Seat(player, house, says).bets(5);
    return { player, house, seat, ended: house.rotate('phone') };
  }

  it.each([
    ['its client seed', 5, ({ serverSeed, clientSeed }) => ({ serverSeed, clientSeed })],
    ['fewer bets', 1, ({ serverSeed, nonce }) => ({ serverSeed, nonce })],
    ['more bets', 20, ({ serverSeed, nonce }) => ({ serverSeed, nonce })],
  ])('is told by %s', (_, bets, tell) => {
    const { player, house, seat } = start();
    house.nonce = bets;
    seat.rotate('heron', tell);
    expect(player.total().accusations).toEqual([]);
  });

  it('is told by a nonce that starts again', () => {
    const { player, seat } = start(REPLIES['the nonce']);
    seat.bets(2).rotate();
    expect(player.total().accusations).toEqual([]);
  });

  it('is allowed for after a pause, although only the screen shows the new hash', () => {
    const { player, house, seat } = start();
    player.witness.now += 20 * MINUTE;
    seat.tab.post('/api/rotate', {}, { serverSeed: house.rotate().serverSeed }).show({ hash: house.hash });
    expect(player.total().accusations).toEqual([]);
  });

  it('looks like a swap only until the seed that fits appears', () => {
    const { player, seat, ended } = start();
    seat.rotate();
    expect(player.total().accusations).toEqual(['seed-mismatch']);
    seat.tab.get('/api/seeds/history', [ended]);
    expect(totalOf(player)).toMatchObject({ match: 5, accusations: [] });
  });
});

it.each([
  ['an altered round is convicted', false, ['outcome-mismatch']],
  ['bets after a rotation elsewhere are not', true, []],
])('under a method with no nonce, %s', (_, isRotated, accusations) => {
  const [player, house] = [new Player(), new House('ann')];
  const seat = new Seat(player, house);
  const bet = () => {
    const roll = (head(hmac(house.server, house.client)) % 10_000) / 100;
    seat.tab.post('/api/roll', { bet: 1 }, { roll });
  };
  bet();
  if (isRotated) {
    const ended = house.rotate('phone');
    bet();
    seat.tab.get('/api/seeds/history', [ended]);
  } else {
    seat.altered();
    seat.rotate();
  }
  const { dice } = METHOD.games;
  player.trust({ ...METHOD, games: { dice: { ...dice, digest: { ...dice.digest, message: '{client}' } } } });
  expect(player.total()).toMatchObject({ rounds: 2, match: 1, accusations });
});

it('two tabs take turns where every bet has its own seed', () => {
  const [player, house] = [new Player(), new House('ann')];
  const tabs = [new Seat(player, house).tab, new Seat(player, house).tab];
  for (const turn of [0, 1, 0, 0, 1]) {
    const roll = (head(hmac(house.server, 'otter:0')) % 10_000) / 100;
    const { serverSeed } = house.rotate();
    tabs[turn].post('/api/roll', { bet: 1 }, { roll, nonce: 0, serverSeed, nextServerSeedHash: house.hash });
  }
  expect(totalOf(player)).toMatchObject({ rounds: 5, match: 5, accusations: [] });
});

it('a new client seed starts the count again, and the page is reloaded', () => {
  const [player, house] = [new Player(), new House('ann')];
  new Seat(player, house, REPLIES['the nonce']).bets(3);
  Object.assign(house, { client: 'heron', nonce: 0 });
  new Seat(player, house, REPLIES['the nonce']).bets(3);
  expect(totalOf(player)).toMatchObject({ rounds: 6, accusations: [] });
});

it('a client seed that is sent with a bet replaces the one sent with the rotation', () => {
  const [player, house] = [new Player(), new House('ann')];
  const seat = new Seat(player, house).rotate('heron').bets(2);
  house.client = 'stork';
  seat.bets(2, { clientSeed: 'stork' }).rotate('crane');
  expect(totalOf(player)).toMatchObject({ match: 4, accusations: [] });
});

describe.each([
  ['SHA3-256', (seed: string) => digest(seed, 'sha3-256')],
  ['SHA-256 twice', (seed: string) => digest(digest(seed))],
  ['SHA-256 of its digest', (seed: string) => createHash('sha256').update(digest(seed), 'hex').digest('hex')],
  ['SHA-256 with the client seed', (seed: string) => digest(`${seed}:otter`)],
  ['an HMAC of the client seed and nonce', (seed: string) => hmac(seed, 'otter:0')],
])('a commitment by %s', (_, commit) => {
  it.each([
    [undefined, []],
    ['swap-seed', ['seed-mismatch']],
  ] as const)('is accused only of a seed that does not fit it (%s)', (cheat, accusations) => {
    const [player, house] = [new Player(), new House('ann', { length: 64, commit })];
    house.cheat = cheat;
    new Seat(player, house).bets(3).rotate();
    expect(totalOf(player)).toMatchObject({ match: 0, accusations });
  });
});

it('a commitment by Keccak-256 of a 0x seed is not accused', () => {
  // Ethereum's well-known digest of 32 zero bytes.
  const hash = '0x290decd9548b62a8d60345a988386fc84ba6bc95484008f6362f93160ef3e563';
  const accusationsOf = (previousServerSeed: string) => {
    const player = new Player();
    player
      .tab()
      .get('/api/seeds', { serverSeedHash: hash })
      .post('/api/rotate', {}, { previousServerSeed, serverSeedHash: digest('next') });
    return player.total().accusations;
  };
  expect(['00', '01'].map((byte) => accusationsOf(`0x${byte.repeat(32)}`))).toEqual([[], ['seed-mismatch']]);
});
