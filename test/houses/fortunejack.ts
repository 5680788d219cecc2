// FortuneJack's two games as their sockets speak, after ProvablyFair-org/fortunejack-rtp. Its counter counts numbers.
import { ORACLE } from '../sites/oracle.ts';
import { sha256 } from './deal.ts';

export const PROVIDER = 'https://prod02.orbitalgaming.com';
export const pageOf = (game) => `${PROVIDER}/fj/${game}/?session=PLANTEDtoken`;
export const socketOf = (game) => `wss://prod02.orbitalgaming.com/wsbridge/v1/game/fj.${game}`;
export const NAME = btoa('PLANTEDann');

/** Three of the boards of 24 November 2026, at low, medium and high risk. */
const BOARDS = [
  '5.5:1.8:1.1:1:0.5:1:1.1:1.8:5.5;14:3.2:1.2:0.6:0.5:0.6:1.2:3.2:14;30:3.9:1.4:0.3:0.2:0.3:1.4:3.9:30',
  '5.5:2.2:1.3:1.2:0.6:0.6:1.2:1.3:2.2:5.5;20:3.6:1.6:0.9:0.5:0.5:0.9:1.6:3.6:20;43:6.4:2:0.6:0.2:0.2:0.6:2:6.4:43',
  '10:3.3:1.6:1.2:1.1:1:0.5:1:1.1:1.2:1.6:3.3:10;33:9.4:3.7:2:1.1:0.6:0.3:0.6:1.1:2:3.7:9.4:33;170:21:8:2:0.7:0.2:0.2:0.2:0.7:2:8:21:170',
];
const KENO = { default: [0, 3.88], mid: [0.4, 2.68] };

const line = (...fields) => `${fields.join()}\r\n`;
const json = (service, data) => `${JSON.stringify({ service, data })}\r\n`;
const paid = (stake, multiplier) => Number((stake * multiplier).toFixed(8));

/** What the page sends. */
export const ASK = {
  plinko: {
    login: line(61, 'PLANTEDtoken@1', 'ws_res_v2'),
    bet: (rows = 8, risk = 'low') => line(64, risk, rows, 0.1),
    look: line(118),
    rotate: (seed) => line(101, seed),
  },
  keno: {
    login: JSON.stringify({ service: 'auth', data: { session_id: 'PLANTEDtoken' } }),
    bet: (pick = 1, risk = 'default') =>
      JSON.stringify({ service: 'bet', data: { amount: '0.1', selected: [pick], risk } }),
    rotate: (seed) => JSON.stringify({ service: 'pf', data: { client_seed: seed } }),
  },
};

/** One player's pair at one game. */
export class FortuneHouse {
  /** The first nonce of each bet. */
  nonces = [];
  boards = BOARDS;
  /** The next result is not the one dealt. */
  rigsNext = false;
  #made = 0;

  constructor(
    readonly game,
    readonly secret = 'fortune',
  ) {
    this.pair = this.#pairOf(this.#newSeed(), 'first-client-seed');
  }

  #newSeed = () => sha256(`${this.secret} ${this.game} ${this.#made++}`);
  #pairOf = (seed, clientSeed, previous?) => ({
    seed,
    hash: sha256(seed),
    clientSeed,
    used: 0,
    next: this.#newSeed(),
    previous,
  });

  /** The frames that answer one. */
  answer(text): string[] {
    return this.game === 'plinko' ? this.#plinko(text.trim().split(',')) : this.#keno(JSON.parse(text));
  }

  #deal(params, taken) {
    const { seed: s, clientSeed: c, used } = this.pair;
    const n = used + 1 + (this.rigsNext ? 1000 : 0);
    this.nonces.push(used + 1);
    this.pair.used += taken;
    this.rigsNext = false;
    return ORACLE.fortunejack[this.game]({ s, c, n }, params);
  }

  #rotate(clientSeed) {
    this.pair = this.#pairOf(this.pair.next, clientSeed, this.pair);
  }

  #plinko([number, first, rows, stake]) {
    if (number === '101') this.#rotate(first);
    const { hash, clientSeed, used, next, previous: old = { used: 0 } } = this.pair;
    if (number === '61') {
      const wallet = [0.1, 100, 'USDT', 8, 2, '1;0.9', true];
      return [
        line(
          63,
          hash,
          clientSeed,
          used,
          918273.645,
          'PLANTEDid',
          NAME,
          this.boards.join('|'),
          ...wallet,
          sha256(next),
        ),
      ];
    }
    if (number !== '64')
      return [line(119, hash, clientSeed, used, old.seed, old.hash, old.clientSeed, old.used, sha256(next))];
    const path = [...this.#deal({ rows: +rows }, +rows).path].map((side) => +(side === 'R'));
    const tables = this.boards.map((board) =>
      board.split(';')[['low', 'medium', 'high'].indexOf(first)].split(':'),
    );
    const multiplier = tables.find(({ length }) => length === +rows + 1)[path.filter(Boolean).length];
    const id = `0000000${this.secret.length}-4000-8000-${String(this.nonces.length).padStart(12, '0')}`;
    const feed = line(67, 'PLANTEDround', NAME, 'PLANTEDid', 5, 0, 0, 'USDT', 0, 7, 0, 'now', '0:1', 3);
    return [
      line(65, path.join(';'), 918273.645, paid(stake, multiplier), multiplier, stake, id, first, rows) +
        feed,
    ];
  }

  #keno({ service, data }) {
    if (service === 'pf') this.#rotate(data.client_seed);
    const { hash, clientSeed, used, next, previous: old } = this.pair;
    const seeds = json('pf', {
      client_seed: clientSeed,
      server_seed_hash: hash,
      nonce: used,
      next_server_seed_hash: sha256(next),
      previous_client_seed: old?.clientSeed ?? '',
      previous_server_seed: old?.seed ?? '',
      previous_server_seed_hash: old?.hash ?? '',
      previous_nonce: old?.used ?? 0,
    });
    if (service === 'pf') return [seeds];
    if (service === 'auth') {
      const game_settings = { default: [{ value: KENO.default }], mid: [{ value: KENO.mid }] };
      return [json('auth', { name: 'PLANTEDann' }) + json('config', { game_settings }) + seeds];
    }
    const { selected, risk, amount } = data;
    const numbers = this.#deal({}, 40).drawn;
    const win_mult = KENO[risk][+numbers.includes(selected[0])];
    const money = { currency: 'USDT', bet_amount: +amount, win_amount: paid(amount, win_mult), win_mult };
    const round_id = String(1795563697368279 + this.nonces.length);
    return [json('bet', { selected, numbers, risk, round_id, ...money, balance: 918273.645 })];
  }
}
