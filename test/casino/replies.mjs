// The shapes that Stake is reported to send.

/** A bet as its own reply has it: with no nonce, hash or client seed. */
export function betReply(bet) {
  if (bet.answeredWith) return betReply(bet.answeredWith);
  const { id, game, amount, amountMultiplier, currency, payout = 0, updatedAt, round, account } = bet;
  const multiplier = round.active ? 0 : round.multiplier;
  const reply = {
    id,
    active: Boolean(round.active),
    currency,
    amountMultiplier,
    payoutMultiplier: account.switches.has('float32')
      ? Number(Math.fround(multiplier).toPrecision(8))
      : multiplier,
    amount,
    payout,
    updatedAt,
    game,
    user: { id: account.id, name: account.name },
    state: round.state,
  };
  return bet.disguise?.(reply) ?? reply;
}

export function userReply(account) {
  const { id, clientSeed, counter, hash } = account.pair;
  return {
    id: account.id,
    activeClientSeed: { id, seed: clientSeed },
    activeServerSeed: { id, nonce: counter, seedHash: hash, nextSeedHash: account.nextHash() },
  };
}

export const isActive = (account, pair) => (pair.shownAs ?? pair) === account.pair;

export function revealedSeed(account, pair) {
  return isActive(account, pair) && !account.switches.has('expose-seed') ? null : pair.serverSeed;
}

export function lookUpReply({ id, iid, game, nonce, pair, account }) {
  const bet = {
    __typename: 'CasinoBet',
    id,
    game,
    nonce,
    clientSeed: { id: pair.id, seed: pair.clientSeed },
    serverSeed: { id: pair.id, seed: revealedSeed(account, pair), seedHash: pair.hash },
    user: { id: account.id },
  };
  return { id, iid, type: 'casino', bet };
}

/** The latest finished bets, each beside the id that the player is shown. */
export function betListReply(account) {
  const recent = [...account.bets.values()].slice(-8).filter(({ round }) => !round.active);
  const entryOf = ({ id, iid, game, amount, payout }) => ({ id, iid, bet: { id, game, amount, payout } });
  return { id: account.id, houseBetList: recent.reverse().map(entryOf) };
}

export function feedMessage(feed, bet) {
  const entry = { id: bet.id, iid: bet.iid, game: { slug: bet.game }, bet: betReply(bet) };
  return JSON.stringify({ id: feed, type: 'next', payload: { data: { [feed]: entry } } });
}
