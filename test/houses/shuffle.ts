import { cut, draw, floatsOf, range } from './deal.ts';
import { minesOdds, PAYS, slotOf, splitPicks, TOWERS } from './games.ts';
import { asNumber, asText, direction, graphqlRefusal, ifGiven, post } from './wire.ts';

const SEGMENTS = { 10: 'TEN', 30: 'THIRTY' };
const VERBS = { pick: 'Next', 'cash-out': 'Cashout', resume: 'ActiveBet' };

const riskName = (risk) => (risk === 'classic' ? 'CLASSIC' : `${risk.toUpperCase()}_RISK`);

/** One action for the start, one for each pick, and one for a cash-out. The last has the result. */
function steps(bet, action) {
  const { auto, open, multiplier, terms } = bet;
  const picks = auto ? [terms.picks] : [[], ...terms.picks.map((pick) => [pick])];
  const all = auto || open || !bet.cashedOut ? picks : [...picks, []];
  return all.map((selected, index) => {
    const isLast = !open && index === all.length - 1;
    return action(selected, isLast ? bet.result : null, isLast ? multiplier : undefined, index);
  });
}

/** For each game: its deal, a bet's input, its actions, and the result that the last of them tells of. */
const GAMES = {
  dice: {
    deal: (float) => Math.floor(float() * 10_001) / 100,
    input: ({ target, over }) => ({ bet: String(target), direction: direction(over).toUpperCase() }),
    actions: ({ terms, result }) => [
      {
        resultValue: String(result),
        userValue: String(terms.target),
        userDiceDirection: direction(terms.over).toUpperCase(),
      },
    ],
    result: ({ resultValue }) => asNumber(resultValue),
  },
  limbo: {
    deal: (float) => Math.max(1, cut((0.99 * 2 ** 24) / (2 ** 24 * float() + 1), 2)),
    input: ({ target }) => ({ bet: String(target) }),
    actions: ({ terms, result }) => [{ resultValue: String(result), userValue: String(terms.target) }],
    result: ({ resultValue }) => asNumber(resultValue),
  },
  mines: {
    deal: (float, { mines }) => draw(float, mines, 25),
    input: ({ mines, picks }) => ({ minesCount: mines, selected: picks }),
    step: ({ choices }) => ({ selected: choices }),
    actions: (bet) =>
      steps(bet, (selected, minesResult, paid, index) => ({
        minesResult,
        minesCount: bet.terms.mines,
        winMultiplier: String(
          paid ?? (index && 0.99 * minesOdds(bet.terms, Math.min(index, splitPicks(bet).safe.length))),
        ),
        selected,
      })),
    result: ({ minesResult }) => minesResult,
  },
  keno: {
    deal(float) {
      const left = range(40, 1);
      return range(10).flatMap(() => left.splice(Math.ceil(float() * left.length) - 1, 1));
    },
    input: ({ picks, risk }) => ({ selected: picks, risk: riskName(risk) }),
    actions: ({ terms, result, multiplier }) => [{ results: result, ...GAMES.keno.input(terms), multiplier }],
    result: ({ results }) => results,
  },
  plinko: {
    deal: (float, { rows }) => range(rows).map(() => Math.floor(float() * 2)),
    pays: (terms, path) => PAYS.plinko(terms, slotOf(path)),
    input: ({ rows, risk }) => ({ rows, risk: riskName(risk) }),
    actions: ({ terms, result, multiplier }) => [
      { results: result, ...GAMES.plinko.input(terms), multiplier },
    ],
    result: ({ results }) => results,
  },
  wheel: {
    deal: (float, { segments }) => Math.floor(float() * segments),
    input: ({ segments, risk }) => ({ segments: SEGMENTS[segments], risk: risk.toUpperCase() }),
    actions: ({ terms, result }) => [{ resultSegment: result, ...GAMES.wheel.input(terms) }],
    result: ({ resultSegment }) => resultSegment,
  },
  // The name of this mutation and the form of `userInput` are not known, so both are stand-ins.
  roulette: {
    deal: (float) => Math.floor(float() * 37),
    input: (terms) => ({ userInput: terms }),
    actions: ({ terms, result }) => [{ resultValue: String(result), userInput: terms }],
    result: ({ resultValue }) => asNumber(resultValue),
  },
  tower: {
    deal: (float, { difficulty }) => range(9).map(() => draw(float, ...TOWERS[difficulty]).sort()),
    input: ({ difficulty }) => ({ difficulty: difficulty.toUpperCase() }),
    step: ({ choices, betId, earlier }) => ({ selected: choices?.[0], row: earlier, betId: String(betId) }),
    actions: (bet) =>
      steps(bet, ([selected = null], towerResult, paid, index) => ({
        towerResult,
        towerDifficulty: bet.terms.difficulty.toUpperCase(),
        winMultiplier: String(
          paid ?? PAYS.tower({ ...bet.terms, picks: bet.terms.picks.slice(0, index) }, bet.result),
        ),
        selected,
      })),
    result: ({ towerResult }) => towerResult,
  },
};

function fieldOf({ do: what, game, terms }) {
  if (what !== 'bet') return game + VERBS[what];
  return game + (!GAMES[game].step ? 'Play' : terms.picks ? 'Auto' : 'Start');
}

const operation = (kind, operationName, field, variables, selection) =>
  post('/main-api/graphql/api/graphql', {
    operationName,
    variables,
    query: `${kind} ${operationName} { ${field} { ${selection} } }`,
  });

const gameSeed = ({ clientSeed, hash, bets }, status, seed = null) => ({
  clientSeed,
  seed,
  hashedSeed: hash,
  status,
  currentNonce: bets,
});

function seeds(house) {
  const pair = house.pair();
  return [
    gameSeed({ clientSeed: '', hash: house.commit(pair.nextSeed), bets: 0 }, 'NEXT'),
    gameSeed(pair, 'ACTIVE'),
  ];
}

function betFields(bet, game, cashedOut) {
  const at = (index) => new Date(Date.UTC(2025, 0, 1, 0, 0, index)).toISOString();
  return {
    id: ifGiven(bet.id, String),
    amount: asText(bet.amount, 8),
    payout: asText(bet.payout, 8),
    currency: bet.currency,
    multiplier: bet.multiplier,
    gameSeedNonce: game === 'mines' ? bet.nonce : undefined,
    shuffleOriginalActions: GAMES[game].actions({ ...bet, cashedOut }).map((action, index) => ({
      createdAt: at(index),
      action: { [bet.game]: action },
    })),
  };
}

function fields(move, bet, house) {
  if (move.do === 'read') return { currentGameSeeds: seeds(house) };
  if (move.do === 'rotate') {
    const { previous } = house.pair();
    return {
      gameSeedChangeAndReveal: [gameSeed(previous, 'REVEALED', previous.serverSeed), ...seeds(house)],
    };
  }
  if (move.do !== 'look-up')
    return { [fieldOf(move)]: bet ? betFields(bet, move.game, move.do === 'cash-out') : null };
  const { pair, nonce, game } = bet;
  const seed = pair === house.pair() ? gameSeed(pair, 'ACTIVE') : gameSeed(pair, 'REVEALED', pair.serverSeed);
  return { bet: { ...betFields(bet, game), gameSeedNonce: nonce, gameSeed: seed, game: { slug: game } } };
}

export const shuffle = {
  id: 'shuffle',
  host: 'shuffle.com',
  page: '/games/originals/dice',
  currencies: ['USDT', 'BTC'],
  firstNonce: 1,
  autoMines: 'with the bet',
  games: Object.fromEntries(
    Object.entries(GAMES).map(([game, { deal, pays = PAYS[game] }]) => [
      game,
      { deal: (seeds, terms) => deal(floatsOf(seeds), terms), pays },
    ]),
  ),

  request(move) {
    const { game, terms, amount, currency, clientSeed } = move;
    const selection = 'clientSeed seed hashedSeed status currentNonce';
    if (move.do === 'read')
      return operation('query', 'GetCurrentGameSeeds', 'currentGameSeeds', {}, selection);
    if (move.do === 'rotate') {
      const field = 'gameSeedChangeAndReveal(newClientSeed: $clientSeed)';
      return operation('mutation', 'ChangeGameSeed', field, { clientSeed }, selection);
    }
    if (move.do === 'look-up') {
      const variables = { betId: String(move.bet.id) };
      return operation('query', 'GetBetInfo', 'bet(id: $betId)', variables, `gameSeed { ${selection} }`);
    }
    const field = fieldOf(move);
    const name = field[0].toUpperCase() + field.slice(1);
    const bet = 'id amount payout currency multiplier shuffleOriginalActions { action }';
    if (move.do === 'resume') return operation('query', name, field, {}, bet);
    const { input, step } = GAMES[game];
    const data = move.do === 'bet' ? { amount: asText(amount, 8), currency, ...input(terms) } : step(move);
    return operation('mutation', name, `${field}(data: $data)`, { data }, bet);
  },
  reply: (move, bet, house) => ({ data: fields(move, bet, house) }),
  refusal: graphqlRefusal,

  read({ data }, { game }) {
    const { amount, payout, currency, shuffleOriginalActions = [] } = Object.values(data ?? {})[0] ?? {};
    const result = () => GAMES[game].result(shuffleOriginalActions.at(-1).action[game]);
    return { amount: asNumber(amount), payout: asNumber(payout), currency, result };
  },
};
