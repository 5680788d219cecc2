// One seed pair at Stake, played in a real tab of the rig. A `twist` is what the casino does to a round:
// `terms(sent)` changes what it deals, and `reply(bet)` what it answers once the round has ended.
import { Rig } from '../rig/rig.ts';
import { floatsOf, sha256 } from './deal.ts';
import { ORIGINALS } from './originals.ts';
import { SEED_REQUESTS } from './primedice.ts';

const camel = (slug) => slug.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
const STAKE = 10;

export const paying = (multiplier) => (bet) => ({
  ...bet,
  payoutMultiplier: multiplier,
  payout: bet.amount * multiplier,
});

export class OriginalsTable {
  nonce = 0;
  prefix = 'bet';

  /** The same `secret` deals the same rounds. */
  static async open(secret: string): Promise<OriginalsTable> {
    const table = new OriginalsTable();
    const rig = await Rig.start();
    const [serverSeed, nextSeed] = [secret, `${secret} next`].map(sha256);
    Object.assign(table, { rig, serverSeed, nextSeed, hash: sha256(serverSeed) });
    table.tab = await rig.open('https://stake.com/casino/games/dice');
    await table.#rotate('earlier', serverSeed, 'first');
    await table.#rotate(serverSeed, nextSeed, 'mine');
    return table;
  }

  #rotate(seed, next, clientSeed) {
    const { route, body } = SEED_REQUESTS.rotate({ clientSeed });
    const activeServerSeed = { seedHash: sha256(seed), nextSeedHash: sha256(next), nonce: 0 };
    const user = { id: 'me', activeClientSeed: { seed: clientSeed }, activeServerSeed };
    return this.tab.call(route, body, { data: { rotateSeedPair: { clientSeed: { user } } } });
  }

  /** What a nonce gives on these terms. By default it is the next bet's. */
  deal(game, terms = ORIGINALS[game].request ?? {}, nonce = this.nonce + 1) {
    return ORIGINALS[game].play(floatsOf({ serverSeed: this.serverSeed, clientSeed: 'mine', nonce }), terms);
  }

  /** The latest bet, as it stands after `terms`. */
  betOf(game, terms, mayGoOn = false) {
    const { state, multiplier, goesOn } = this.deal(game, terms, this.nonce);
    const active = goesOn ?? (mayGoOn && multiplier > 0);
    const name = camel(ORIGINALS[game].route.split('/')[0]);
    const bet = {
      id: `${this.prefix}-${this.nonce}`,
      active,
      amount: STAKE,
      currency: 'usdt',
      game: name,
      user: { id: 'me' },
    };
    return paying(active ? 0 : multiplier)({ ...bet, state });
  }

  /** Sends one request of a game, and answers it with `bet`. */
  async call(game, action, request, bet, { reply = (honest) => honest } = {}) {
    const [name] = ORIGINALS[game].route.split('/');
    const field = camel(`${name}-${action}`);
    const answer = { [field]: bet.active ? bet : reply(bet) };
    if (ORIGINALS[game].isGraphql) {
      const query = `mutation Play { ${field}(identifier: $identifier) { id } }`;
      await this.tab.call('POST /_api/graphql', { query, variables: request }, { data: answer });
    } else await this.tab.call(`POST /_api/casino/${name}/${action}`, request, answer);
    return bet;
  }

  /** A whole round with one request, and the steps that the game itself asks for. */
  async bet(game, twist = {}) {
    const { route, request: usual = {} } = ORIGINALS[game];
    const { request = usual, terms = (sent) => sent } = twist;
    this.nonce++;
    const sent = { amount: STAKE, currency: 'usdt', ...request };
    const bet = await this.call(game, route.split('/')[1], sent, this.betOf(game, terms(request)), twist);
    const round = { game, terms: request, bet, turn: 0 };
    while (round.bet.active) await this.step(round, twist);
    return round.bet;
  }

  async bets(game, count, twist?) {
    for (let made = 0; made < count; made++) await this.bet(game, twist);
  }

  /** Rolls dice, which show nothing of this game, until its next round would pass `test`. */
  async betUntil(game, test = ({ multiplier }) => multiplier > 1) {
    while (!test(this.deal(game))) await this.bet('dice');
  }

  /** Opens a round that is played step by step. */
  async begin(game) {
    const { opening } = ORIGINALS[game];
    this.nonce++;
    const bet = this.betOf(game, opening, true);
    await this.call(game, 'bet', { amount: STAKE, currency: 'usdt', ...opening }, bet);
    return { game, terms: opening, bet, turn: 0 };
  }

  /** Takes a step at the casino, as another device does, and gives its request. */
  stepUnseen(round, { terms = (sent) => sent } = {}) {
    const { step, add } = ORIGINALS[round.game];
    const request = step(round.turn++, round.bet.state);
    round.terms = add(round.terms, request);
    round.bet = this.betOf(round.game, terms(round.terms), true);
    return request;
  }

  step(round, twist?) {
    const request = this.stepUnseen(round, twist);
    return this.call(round.game, 'next', request, round.bet, twist);
  }

  /** Takes so many steps, and cashes out if the round is still open. */
  async finish(round, steps, twist?) {
    for (let taken = 0; taken < steps && round.bet.active; taken++) await this.step(round, twist);
    if (round.bet.active)
      await this.call(round.game, 'cashout', {}, this.betOf(round.game, round.terms), twist);
  }

  /** After `reveal`: starts another session. */
  async playOn() {
    const serverSeed = sha256(this.nextSeed);
    Object.assign(this, {
      serverSeed,
      nextSeed: sha256('last'),
      hash: sha256(serverSeed),
      nonce: 0,
      prefix: 'next',
    });
    await this.#rotate(this.serverSeed, this.nextSeed, 'mine');
  }

  /** Retires the pair and gives its session. The seed comes with the last bet's details, or else without any nonce. */
  async reveal({ byLookUp = true } = {}) {
    const { serverSeed: seed, hash, nonce } = this;
    await this.#rotate(this.nextSeed, sha256(this.nextSeed), 'other');
    const bet = {
      id: `${this.prefix}-${nonce}`,
      nonce,
      clientSeed: { seed: 'mine' },
      serverSeed: { seed, seedHash: hash },
    };
    const data = byLookUp ? { bet: { bet } } : { serverSeedByHash: { seed } };
    await this.tab.call('POST /_api/graphql', { query: '{ seed }', variables: { hash } }, { data });
    return this.rig.session(hash);
  }
}
