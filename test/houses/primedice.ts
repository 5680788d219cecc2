import { five, hmac } from './deal.ts';
import { PAYS } from './games.ts';
import { direction, graphqlRefusal, ifGiven, post } from './wire.ts';

const userOf = (house) => `user-${house.account}`;
const PAIR = 'id activeClientSeed { seed } activeServerSeed { seedHash nextSeedHash nonce }';

const graphql = (query, variables = {}) => post('/_api/graphql', { query, variables });

/** The seed calls of Stake's API, which Primedice shares. */
export const SEED_REQUESTS = {
  read: () => graphql(`query UserSeedPair { user { ${PAIR} } }`),
  rotate: ({ clientSeed }) =>
    graphql(
      `mutation RotateSeedPair($seed: String!) { rotateSeedPair(seed: $seed) { clientSeed { user { ${PAIR} } } } }`,
      {
        seed: clientSeed,
      },
    ),
  'look-up': ({ bet }) =>
    graphql(
      'query BetLookup($betId: String) { bet(betId: $betId) { bet { id nonce serverSeed { seed seedHash } } } }',
      {
        betId: String(bet.id),
      },
    ),
};

function user(house) {
  const { clientSeed, hash, nextSeed, bets } = house.pair();
  return {
    id: userOf(house),
    activeClientSeed: { seed: clientSeed },
    activeServerSeed: { seedHash: hash, nextSeedHash: house.commit(nextSeed), nonce: bets },
  };
}

const FIELDS = {
  read: (_, house) => ({ user: user(house) }),
  rotate: (_, house) => ({ rotateSeedPair: { clientSeed: { user: user(house) } } }),
  'look-up': ({ id, nonce, pair }, house) => ({
    bet: {
      bet: {
        id: String(id),
        nonce,
        clientSeed: { seed: pair.clientSeed },
        serverSeed: { seed: pair === house.pair() ? null : pair.serverSeed, seedHash: pair.hash },
        user: { id: userOf(house) },
      },
    },
  }),
  bet: ({ id, game, account, currency, amount, payout, terms, result }, house) => ({
    primediceRoll: {
      id: ifGiven(id, String),
      game: game === 'dice' ? 'primedice' : game,
      currency,
      amount,
      payout,
      user: { id: account ?? userOf(house) },
      state: { result, target: terms.target, condition: direction(terms.over) },
    },
  }),
};

export const primedice = {
  id: 'primedice',
  host: 'primedice.com',
  currencies: ['btc', 'doge'],
  revealsByLookUp: true,
  games: {
    dice: {
      deal: ({ serverSeed, clientSeed, nonce }) =>
        (five(hmac(serverSeed, `${clientSeed}-${nonce}`, 'sha512')) % 10_000) / 100,
      pays: PAYS.dice,
    },
  },

  request(move) {
    if (move.do !== 'bet') return SEED_REQUESTS[move.do](move);
    const { amount, currency, terms } = move;
    return graphql(
      'mutation PrimediceRoll { primediceRoll(amount: $amount, target: $target, condition: $condition, currency: $currency) { id } }',
      { amount, currency, target: terms.target, condition: direction(terms.over), identifier: 'a1b2' },
    );
  },
  reply: (move, bet, house) => ({ data: FIELDS[move.do](bet, house) }),
  refusal: graphqlRefusal,

  read({ data }) {
    const { amount, payout, currency, state } = data?.primediceRoll ?? {};
    return { amount, payout, currency, result: () => state.result };
  },
};
