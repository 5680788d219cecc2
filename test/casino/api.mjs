import { STATUS_CODES } from 'node:http';
import { answerCrash } from './crash/stake-wire.mjs';
import { Refusal } from './refusal.mjs';
import { betListReply, betReply, isActive, lookUpReply, revealedSeed, userReply } from './replies.mjs';

const camel = (slug) => slug.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
const notFound = (what) => new Refusal('notFound', `There is no such ${what}.`);

/** The request was carried out, and a gateway answers in the casino's place. */
class GatewayError extends Error {
  constructor(status) {
    super(`<html><body><h1>${status} ${STATUS_CODES[status]}</h1></body></html>`);
    this.status = status;
  }
}

function play(casino, account, game, action, request) {
  const isStep = action === 'next' || action === 'cashout';
  const bet = isStep ? account.step(game, action, request) : account.bet(game, request);
  if (bet.round.isReplyLost) throw new GatewayError(504);
  casino.announce(bet);
  if (account.switches.fire('bet-502')) throw new GatewayError(502);
  return { bet, reply: { [camel(`${game}-${action}`)]: betReply(bet) } };
}

function graphql(casino, account, { query, variables = {} }) {
  const aboutCrash = /crash/i.test(query) && answerCrash(casino.crash, account, { query, variables });
  if (aboutCrash) return aboutCrash;
  const field = /\{\s*(\w+)/.exec(query)?.[1];
  if (field === 'user')
    return { user: query.includes('houseBetList') ? betListReply(account) : userReply(account) };
  if (field === 'rotateSeedPair') {
    account.rotate(variables.seed);
    if (account.switches.fire('rotation-502')) throw new GatewayError(502);
    return { rotateSeedPair: { clientSeed: { user: userReply(account) } } };
  }
  if (field === 'bet') {
    const bet = casino.findBet(variables.betId);
    if (!bet) throw notFound('bet');
    return { bet: lookUpReply(bet) };
  }
  if (field === 'serverSeedByHash') {
    const pair = [...account.bets.values()].find((bet) => bet.pair.hash === variables.hash)?.pair;
    if (!pair) throw notFound('hash');
    return {
      serverSeedByHash: { id: pair.id, seed: revealedSeed(account, pair), active: isActive(account, pair) },
    };
  }
  const [, game, action] = /^(\w+)(Bet|Roll|Spin|Next|Cashout)$/.exec(field) ?? [];
  if (!game) throw notFound('field');
  return play(casino, account, game, action.toLowerCase(), variables).reply;
}

/** Answers a request under `/_api`. `bet` is given too when it placed or moved one, and `status` when it is not 200. */
export function answerApi(casino, account, path, request) {
  try {
    if (path.endsWith('/graphql')) return { reply: { data: graphql(casino, account, request) } };
    const [, slug, action] = /^\/_api\/casino\/([\w-]+)\/(\w+)$/.exec(path) ?? [];
    if (!slug) throw notFound('path');
    if (slug !== 'active-bet') return play(casino, account, camel(slug), action, request);
    const open = account.openBets.get(action);
    return { reply: { user: { id: account.id, activeCasinoBet: open ? betReply(open) : null } } };
  } catch (error) {
    if (error instanceof GatewayError) return { status: error.status, reply: error.message };
    if (!(error instanceof Refusal)) throw error;
    const { message, errorType } = error;
    return { reply: { errors: [{ path: [path], message, errorType }], data: null } };
  }
}
