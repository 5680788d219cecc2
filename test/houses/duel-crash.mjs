// Three rounds in a row of Duel's crash, from ProvablyFair-org/duel-crash (2026-04-14). Only drand can sign a beacon.
import { Script } from './crash.mjs';

export const DUEL_ROUNDS = [
  {
    number: 829102,
    result: 3.85,
    seed: 'fd73f661b53e2d73bd6a698be1e525fb196588fb4bd07e820cb4eacf0a741f8b',
    hash: '215ca2f631cf45ff3640f7ae8853fe8451810a8e8df0bbe595f42292c3ef4af1',
    drandRound: 27798209,
    beacon:
      'b5b128a9365cfd446781717c4ca6bb2bbeeb734ca235ad4f2f42af5402081739677634c795e29554dadb934d649282f2',
  },
  {
    number: 829103,
    result: 1.1,
    seed: '0b60143244a8b1f12adcb1900f415f5f526b749fec32f351cede2844c1b85812',
    hash: '380953d8522276c82121e9357f97a36cde41574c5cd7bb8bc18c24ca4c7e60e0',
    drandRound: 27798220,
    beacon:
      'ae43822131afbf87cf8ea7e02a607c220bc169d7b801288b67f8a97f6ffa97c56a3ad48d0dca48d0fe0760f6b54641ff',
  },
  {
    number: 829104,
    result: 4.05,
    seed: 'a25600b8a33d0c5f0442838f4f8bb7b6f2e4762d3d540ef1758b086778d0d566',
    hash: '8175c451ea55da39ac3678db679340c1fe21e45649e6419e2f7881863bc0e59e',
    drandRound: 27798225,
    beacon:
      '816e05ece1f4e9a181c88f03609f17bfbf2df8d20d15e27eefb95f0634d655f9323fb8235a134e87272f55f0bff6e65f',
  },
];

export const DUEL_TOKEN = 'PLANTEDsecurity0a1b2c3d4e5f60718293a4b5';

const frame = (...event) => `42/crash,${JSON.stringify(event)}`;

/** A player who bets 10 at 1.5×. */
export class DuelSitting extends Script {
  /** Ten seconds before the first beacon. */
  startsAt = 1_776_197_981_000;
  #drandRound = DUEL_ROUNDS[0].drandRound - 4;

  constructor() {
    super({ site: 'duel', url: 'https://duel.com/crash' });
  }

  emit(event, data) {
    this.receive(frame(event, data));
  }

  open({ number, hash }) {
    this.emit('collecting-bets', { round: number });
    this.emit('crash_hashed_pf', [{ id: number, server_seed_hashed: hash }]);
    this.emit('bet', { bets: [{ user: { name: 'MoonMoth' }, data: { bet: { id: 1, round_id: number } } }] });
  }

  bet(round) {
    this.send(
      frame('place bet', {
        amount: '10',
        multiplier: 1.5,
        currency: 105,
        round: round.number,
        security_token: DUEL_TOKEN,
      }),
    );
    this.tellBet(round, '0');
  }

  tellBet({ number, hash }, won) {
    const ids = { id: number + 500_000, transaction_id: number + 528_000_000 };
    this.emit('crash_bet_placed', { ...ids, round_id: number, server_seed_hashed: hash, amount_won: won });
  }

  drand({ drandRound, beacon }, seed) {
    this.emit('pending_drand', [{ seed_index: drandRound, drand_randomness: beacon, server_seed: seed }]);
  }

  play(round, won = round.result >= 1.5 ? '14.985' : undefined) {
    this.open(round);
    this.bet(round);
    this.steps.push({ type: 'wait', ms: 3000 * (round.drandRound - this.#drandRound) });
    this.#drandRound = round.drandRound;
    this.drand(round);
    if (won) this.tellBet(round, won);
    this.emit('crashed', { multiplier: String(round.result) });
    this.drand(round, round.seed);
  }

  lookUp({ number, result, seed, hash, drandRound, beacon }, fields = {}) {
    const data = {
      round_id: number,
      server_seed: seed,
      server_seed_hashed: hash,
      drand_round_id: drandRound,
      drand_randomness: beacon,
      round_crashed_multiplier: String(result),
      auto_cashout_multiplier: '1.5',
      cashout_multiplier: '1.5',
      amount_currency: '10',
      amount_won: '15',
      is_win: true,
      ...fields,
    };
    this.call(`GET /api/v2/user/transactions/${number + 528_000_000}`, undefined, () => ({
      success: true,
      data: { data },
    }));
  }
}
