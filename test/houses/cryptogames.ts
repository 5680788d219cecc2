import { cut, five, rounded, sha512 } from './deal.ts';
import { chanceOf } from './games.ts';
import { ifGiven, post } from './wire.ts';

/** The provably fair panel: each input's label, and the field of a reply that the page fills it from. */
const INPUTS = {
  txtLastServerSeed256: ['Last server seed SHA256:', 'PreviousServerSeedSHA256'],
  txtLastServerSeed: ['Last server seed:', 'PreviousServerSeed'],
  txtLastClientSeed: ['Last client seed:', 'PreviousClientSeed'],
  txtNextServerSeed256: ['Next server seed SHA256:', 'NextServerSeedSHA256'],
  txtNextClientSeed: ['Next client seed:', 'nextClientSeed'],
};

const row = ([id, [label]]) =>
  `<div><span class="input-group-addon">${label}</span><input id="${id}" readonly></div>`;

const multiplierOf = (terms) => rounded(99 / chanceOf(terms), 4);

function balanceBefore({ bets }, pair) {
  const earlier = bets.slice(
    0,
    bets.findIndex((bet) => bet.pair === pair),
  );
  return earlier.reduce((balance, { payout, amount }) => balance + cut(payout, 8) - amount, 1000);
}

function link({ hash, previous }) {
  return {
    PreviousServerSeedSHA256: previous?.hash ?? '',
    PreviousServerSeed: previous?.serverSeed ?? '',
    PreviousClientSeed: previous?.clientSeed ?? '',
    NextServerSeedSHA256: hash,
  };
}

export const cryptogames = {
  id: 'cryptogames',
  host: 'crypto.games',
  page: '/dice/playmoney',
  html: `<div id="provable_fair">${Object.entries(INPUTS).map(row).join('')}</div>`,
  currencies: ['PlayMoney'],
  seedLength: 40,
  seedPerBet: true,
  hasNoLookUp: true,
  games: {
    dice: {
      deal: ({ serverSeed, clientSeed }) => (five(sha512(serverSeed + clientSeed)) % 100_000) / 1000,
      pays(terms, roll) {
        const chance = 99 / multiplierOf(terms);
        return (terms.over ? roll > 99.999 - chance : roll < chance) ? multiplierOf(terms) : 0;
      },
    },
  },

  /** The keys are not quoted. The address of a bet is not known, so this one is a stand-in. */
  request({ do: what, terms, amount, currency, clientSeed }) {
    if (what === 'read') return post('/stats.asmx/GetFairDice', '{idc:"PlayMoney"}');
    const bet = `bet:"${amount}",multiplier:"${multiplierOf(terms)}",under_over:${terms.over ? 1 : 2}`;
    return post('/roll', `{idc:"${currency}",${bet},clientseed:"${clientSeed}",longid:"secret-long-id"}`);
  },

  reply(_, bet, house) {
    if (!bet) return link(house.pair());
    const { id, result, amount, payout, terms, pair } = bet;
    return {
      id,
      result: true,
      roll: result,
      bet: amount,
      multiplier: multiplierOf(terms),
      under_over: terms.over ? 1 : 2,
      win: ifGiven(payout, (paid) => rounded(cut(paid, 8) - amount, 8)),
      balance: rounded(balanceBefore(house, pair) + cut(payout ?? 0, 8) - amount, 8),
      ...link({ hash: house.commit(pair.nextSeed), previous: pair }),
    };
  },
  refusal: (comment) => ({ reply: { result: false, comment } }),
  wrap: (reply) => ({ d: JSON.stringify(reply) }),

  /** What the page writes into its panel after a reply, by each input's id. */
  fill(reply, nextClientSeed) {
    if (!reply?.NextServerSeedSHA256) return undefined;
    const fields = { ...reply, nextClientSeed };
    return Object.fromEntries(Object.entries(INPUTS).map(([id, [, field]]) => [id, fields[field] ?? '']));
  },

  read: ({ result, roll, bet, win }, { amount }) =>
    result === false ? {} : { amount: bet, payout: ifGiven(win, (net) => net + amount), result: () => roll },
};
