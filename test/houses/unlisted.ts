// A dice site that is not listed, behind the same moves as the other houses. It names no account.
import { hmac } from './deal.ts';
import { PAYS } from './games.ts';
import { get, post } from './wire.ts';

const shown = ({ hash, clientSeed, bets }) => ({ serverSeedHash: hash, clientSeed, nonce: bets });

function deal({ serverSeed, clientSeed, nonce }): number {
  const float = hmac(serverSeed, `${clientSeed}:${nonce}:0`).readUInt32BE() / 2 ** 32;
  return Math.floor(float * 10_001) / 100;
}

/** `tells(bet)` is what a bet's reply says of its seeds. */
const unlisted = (tells) => ({
  id: 'casino.test',
  host: 'casino.test',
  setUp: { method: { published: true, like: 'float-stream' } },
  currencies: ['usdt'],
  hasNoLookUp: true,
  games: { dice: { deal, pays: PAYS.dice } },

  request({ do: what, clientSeed, amount, terms }) {
    if (what === 'read') return get('/api/seeds');
    if (what === 'rotate') return post('/api/seeds/rotate', { clientSeed });
    return post('/api/dice/bet', { amount, target: terms.target, condition: terms.over ? 'over' : 'under' });
  },

  reply(move, bet, house) {
    if (bet) return { betId: bet.id, roll: bet.result, payout: bet.payout, ...tells(bet) };
    const pair = house.pair();
    if (move.do === 'read') return shown(pair);
    return { previous: { serverSeed: pair.previous.serverSeed, ...shown(pair.previous) }, ...shown(pair) };
  },
  refusal: (error) => ({ reply: { error }, status: 400 }),
});

export const UNLISTED = {
  'unlisted, whose bets name no seeds': unlisted(() => ({})),
  'unlisted, whose bets name their nonce': unlisted(({ nonce }) => ({ nonce })),
  'unlisted, whose bets name their hash': unlisted(({ nonce, pair }) => ({
    nonce,
    serverSeedHash: pair.hash,
  })),
};
