// Careful cheats: each keeps the rest of its reply in step with its lie. A cheat answers the moves of one round in
// place of the house, and leaves to the house those for which it gives nothing.
import { CHOICES } from './games.ts';
import { planRound, termsOf } from './player.ts';

const NOTHING = { payout: 0, multiplier: 0 };

/** Settles another bet than the one sent. */
const instead = (change) => (house, move) =>
  move.do === 'bet' ? house.answer({ ...move, ...change(move, house) }) : undefined;

/** Lies in the reply that ends the round. */
const lie = (lies, first?) => (house, move) => {
  const answer = first?.(house, move) ?? house.answer(move);
  const { bet } = answer;
  return bet && !bet.open ? { bet, reply: house.tell(move, bet, lies(bet)) } : answer;
};

/** Deals from another server or client seed, and shows the true one. */
const dealFrom = (seed) => (house, move) => {
  if (move.do !== 'bet') return undefined;
  const pair = house.pair(move.game);
  const honest = house.site.seedPerBet ? { ...pair, clientSeed: move.clientSeed } : { ...pair };
  pair[seed] = house.newSeed();
  const { bet } = house.answer({ ...move, clientSeed: seed === 'clientSeed' ? pair[seed] : move.clientSeed });
  pair[seed] = honest[seed];
  return { bet, reply: house.tell(move, bet) };
};

const anotherTerm = (key) =>
  instead(({ game, terms }, { site }) => {
    const values = termsOf(site, game).map((other) => other[key]);
    const others = values.filter((value) => JSON.stringify(value) !== JSON.stringify(terms[key]));
    // At keno these are the numbers, and at mines the tiles of a bet that settles at once.
    return key in terms && others.at(-1) !== undefined ? { terms: { ...terms, [key]: others.at(-1) } } : {};
  });

const nudgeTarget = instead(({ terms }) => ({ terms: { ...terms, target: terms.target + 0.0002 } }));

const openMines = (house, { game }) => (game === 'mines' ? house.openBet(game) : undefined);

/** Answers a step of a mines round by opening a mine. */
const openMineAt = (step) => (house, move) => {
  const open = move.do === step && openMines(house, move);
  if (!open) return undefined;
  const { bet } = house.answer({ ...move, do: 'pick', choices: [open.result[0]] });
  return { bet, reply: house.tell(move, bet) };
};

/** Takes a bet without telling of it, and at mines loses it. */
function takeUnseen(house, move) {
  const { bet } = house.answer(move);
  if (openMines(house, move)) house.answer({ ...move, do: 'pick', choices: [bet.result[0]], betId: bet.id });
  return bet;
}

/** Takes the bet, and shows an earlier one that lost. */
const earlierLoss = (lies) => (house, move) => {
  const earlier = house.bets.findLast(
    ({ game, open, payout }) => game === move.game && !open && payout === 0,
  );
  if (move.do !== 'bet' || !earlier) return undefined;
  const bet = takeUnseen(house, move);
  return { bet, reply: house.tell(move, earlier, lies(bet)) };
};

const TERMS = ['target', 'over', 'mines', 'tiles', 'picks', 'rows', 'risk', 'segments', 'difficulty'];
const TABLE_TERMS = ['number', 'colour', 'side', 'startCard'];

export const CHEATS = {
  ...Object.fromEntries(
    [...TERMS, ...TABLE_TERMS].map((key) => [`settles another ${key}`, anotherTerm(key)]),
  ),
  'opens another tile': openMineAt('pick'),
  'answers a cash-out with a losing pick': openMineAt('cash-out'),
  'opens other tiles at once'(house, move) {
    if (move.do !== 'bet' || move.game !== 'mines' || !move.terms.picks) return undefined;
    const [mine] = house.answer(move).bet.result;
    house.undo();
    return house.answer({ ...move, terms: { ...move.terms, picks: [mine] } });
  },
  'makes another choice'(house, move) {
    const other = {
      0: 1,
      1: 0,
      higherEqual: 'lowerEqual',
      lowerEqual: 'higherEqual',
      stand: 'hit',
      hit: 'stand',
    };
    if (move.do !== 'pick' || move.game === 'mines') return undefined;
    return house.answer({ ...move, choices: [other[move.choices[0]] ?? 'lowerEqual'] });
  },

  'shrinks the stake': instead(({ amount }) => ({ amount: amount / 10 })),
  'raises the stake': instead(({ amount }) => ({ amount: amount * 10 })),
  'changes the currency': instead(({ currency }, { site }) => ({
    currency: site.currencies.find((other) => other !== currency) ?? currency,
  })),

  'pays nothing': lie(() => NOTHING),
  'pays short': lie(({ payout, multiplier }) => ({ payout: payout * 0.95, multiplier: multiplier * 0.95 })),
  'nudges the target and pays nothing': (house, move) =>
    move.game === 'dice' ? lie(() => NOTHING, nudgeTarget)(house, move) : undefined,
  'takes an edge of 99%': instead(({ terms }) => ({ terms: { ...terms, edge: 99 } })),
  'leaves the payout out': lie(() => ({ payout: undefined })),
  'leaves the bet open': lie(() => ({ open: true, ...NOTHING })),

  'answers with an earlier loss': earlierLoss(() => ({})),
  'answers with an earlier loss under a new id': earlierLoss(({ id }) => ({ id })),
  'answers with no id': lie(() => ({ id: undefined, ...NOTHING })),
  'names another game': lie(({ game }) => ({ game: game === 'limbo' ? 'dice' : 'limbo', ...NOTHING })),
  'names another account': lie(() => ({ account: 'somebody-else', ...NOTHING })),
  'deals another game'(house, move) {
    const { site } = house;
    if (move.do !== 'bet' || move.game === 'keno' || !site.games.keno || site.pairPerGame) return undefined;
    return house.answer({ ...move, game: 'keno', terms: planRound(site, 'keno').terms });
  },

  'deals from another server seed': dealFrom('serverSeed'),
  'deals from another client seed': dealFrom('clientSeed'),
  'uses another client seed'(house, move) {
    if (move.do !== 'bet') return undefined;
    house.pair(move.game).clientSeed = 'chosenByTheHouse';
    return house.answer({ ...move, clientSeed: 'chosenByTheHouse' });
  },
  'swaps the seed'(house, move) {
    if (move.do === 'bet') house.pair(move.game).serverSeed = house.newSeed();
  },
  'skips the nonce'(house, move) {
    if (move.do === 'bet' && (move.game === 'mines' || !CHOICES[move.game])) takeUnseen(house, move);
  },
  'moves a mine'(house, move) {
    const open = move.do === 'pick' && openMines(house, move);
    if (open && !open.result.includes(move.choices[0])) open.result[0] = move.choices[0];
  },
  'leaves the picked egg out of its row'(house, { do: step, game, choices, earlier }) {
    const rows = step === 'pick' && game === 'tower' && house.openBet(game)?.result;
    if (rows) rows[earlier] = rows[earlier].filter((egg) => egg !== choices[0]);
  },
};

/** Answers a bet that would win with a refusal, and keeps its nonce. */
export function refuseWins(house, move) {
  const answer = house.answer(move);
  if (move.do !== 'bet' || !answer.bet.payout) return answer;
  house.undo();
  return house.site.refusal('Try again.');
}
