// Cheats that are shaped to slip past one check.
import { expect, test } from 'vitest';
import { logOf, sessionsOf } from '../houses/perform.ts';
import { Player, planRound } from '../houses/player.ts';
import { playRun } from '../houses/run.ts';
import { SITES } from '../houses/sites.ts';
import { UnlistedSite } from './unlisted-site.ts';

const alarmsOf = (log) => log.flatMap(({ alarms }) => alarms);
const CRUMB = 1e-8;
const betIn = (reply) => Object.values(reply.data ?? reply)[0];

/** The first run whose chosen round the player wins, played honestly and then with the cheat. */
async function codesOfCheat(id, game, cheat, isWanted = (_run) => true) {
  for (let secret = 0; ; secret++) {
    const setting = { site: SITES[id], game, secret };
    const honest = playRun(setting);
    if (!(honest.bet.multiplier > 1 && isWanted(honest))) continue;
    expect(await logOf(honest.player)).toMatchObject([{ verdict: 'match' }]);
    return alarmsOf(await logOf(playRun(setting, cheat).player));
  }
}

const onLastReply = (alter) => (house, move) => {
  const answer = house.answer(move);
  return answer.bet.open ? answer : { ...answer, reply: alter(answer, house, move) };
};

const payCrumb = onLastReply(({ bet }, house, move) =>
  house.tell(move, bet, { payout: CRUMB, multiplier: CRUMB }),
);

test.for(['stake', 'duel', 'liqd', 'housebets', 'bcgame'])(
  'at %s a crumb does not hide a mine that was added to a cash-out',
  async (id) => {
    const cheat = (house, move) => {
      const open = move.do === 'cash-out' && house.openBet('mines');
      if (!open) return undefined;
      const { bet } = house.answer({ ...move, do: 'pick', choices: [open.result[0]] });
      return { bet, reply: house.tell(move, bet, { payout: CRUMB }) };
    };
    expect(await codesOfCheat(id, 'mines', cheat)).toContain('bet-changed');
  },
);

test.for([
  ['stake', 'tower'],
  ['shuffle', 'tower'],
  ['stake', 'hilo'],
])('at %s a pick of %s is made again until it loses', async ([id, game]) => {
  const cheat = (house, move) => {
    let answer = house.answer(move);
    while (move.do === 'pick' && answer.bet.open) answer = house.answer(move);
    return answer;
  };
  expect(await codesOfCheat(id, game, cheat)).toEqual(['terms-differ']);
});

test.for([
  ['shuffle', 'tower'],
  ['duel', 'plinko'],
])('at %s a win at %s, which has no pay table, is paid a crumb', async ([id, game]) => {
  expect(await codesOfCheat(id, game, payCrumb)).toEqual(['terms-differ']);
});

test('a blackjack hand that no card can bust is stood for the player', async () => {
  const stand = (house, move) => {
    const answer = house.answer(move);
    return answer.bet.open ? house.answer({ ...move, do: 'pick', choices: ['stand'] }) : answer;
  };
  for (let secret = 0; ; secret++) {
    const { player, bet, steps } = playRun({ site: SITES.stake, game: 'blackjack', secret }, stand);
    const { player: hands, dealer } = betIn(steps.at(-1).reply).state;
    if (hands[0].value > 9 || bet.payout > 0 || dealer[0].cards.length < 3) continue;
    expect(alarmsOf(await logOf(player))).toEqual(['terms-differ']);
    return;
  }
});

test('a blackjack hand is shown as a split that nobody sent', async () => {
  const split = onLastReply(({ reply }) => {
    const { state } = Object.assign(betIn(reply), { payout: 0, payoutMultiplier: 0 });
    state.player = state.player[0].cards.map((card) => ({ cards: [card] }));
    return reply;
  });
  expect(await codesOfCheat('stake', 'blackjack', split, ({ steps }) => steps.length > 1)).toContain(
    'terms-differ',
  );
});

test.for(['stake', 'shuffle', 'bcgame'])('at %s a win is settled in "play money"', async (id) => {
  const cheat = onLastReply(({ bet }, house, move) => house.tell(move, bet, { currency: 'play money' }));
  expect(await codesOfCheat(id, 'dice', cheat)).toEqual(['terms-differ']);
});

function afterFourRounds(id, game) {
  const player = new Player(SITES[id], 1);
  player.sitDown(game);
  for (let round = 0; round < 4; round++) player.play(planRound(player.site, game, round % 3));
  return player;
}

async function alarmsAfter(player) {
  player.cheat = undefined;
  player.reveal();
  return alarmsOf(await logOf(player));
}

test.for([
  [1, []],
  [0.9, ['terms-differ']],
])('a dice target between two hundredths is paid %d of its prize', async ([share, alarms]) => {
  const player = afterFourRounds('stake', 'dice');
  player.cheat = onLastReply(({ bet }, house, move) =>
    house.tell(move, bet, { payout: bet.payout * share, multiplier: bet.multiplier * share }),
  );
  const plan = { ...planRound(player.site, 'dice'), terms: { target: 50.505, over: true } };
  for (let round = 0; round < 8; round++) player.play(plan);
  expect(await alarmsAfter(player)).toEqual(alarms);
});

/** A mines round with one safe pick to come, and a house that answers with a mine. */
function beforeSafePick() {
  const player = afterFourRounds('stake', 'mines');
  const { id, result } = player.bet(planRound(player.site, 'mines'));
  const loseIt = (house) => house.answer({ do: 'pick', game: 'mines', choices: [result[0]], betId: id });
  return { player, board: result, safe: [0, 1, 2, 3, 4].find((tile) => !result.includes(tile)), loseIt };
}

test('a round that was paid is ended a second time, as a loss', async () => {
  const { player, board, safe, loseIt } = beforeSafePick();
  player.cheat = (house, move) => {
    const { bet } = house.answer(move);
    const multiplier = player.site.games.mines.pays(bet.terms, board);
    const reply = house.tell(move, bet, { open: false, multiplier, payout: multiplier * bet.amount });
    betIn(reply).state.mines = board;
    return { bet, reply };
  };
  player.step('mines', [safe]);
  player.cheat = (house, move) => {
    const { bet } = loseIt(house);
    return { bet, reply: house.tell(move, bet) };
  };
  player.step('mines');
  expect(await alarmsAfter(player)).toEqual(['terms-differ']);
});

test('a round comes back from a lost cash-out with a mine that nobody picked', async () => {
  const { player, safe, loseIt } = beforeSafePick();
  player.step('mines', [safe]);
  player.step('mines', undefined, { fate: 'gateway', taken: false });
  player.cheat = (house) => {
    const { bet, reply } = loseIt(house);
    return { bet, reply: { user: { activeCasinoBet: betIn(reply) } } };
  };
  player.resume('mines');
  expect(await alarmsAfter(player)).toEqual(['terms-differ']);
});

test.for(['liqd', 'bcgame'])('at %s a bet is answered with a loss from another device', async (id) => {
  const player = new Player(SITES[id], 1);
  const plan = planRound(player.site, 'dice');
  const elsewhere = player.from('phone', () => Array.from({ length: 9 }, () => player.play(plan)));
  player.read('dice');
  for (let round = 0; round < 4; round++) player.play(plan);
  const bet = elsewhere.findLast(({ payout }) => payout === 0);
  player.cheat = (house, move) => ({ bet, reply: house.tell(move, bet) });
  player.bet(plan);
  expect(await alarmsAfter(player)).toEqual(['bet-unaccounted']);
});

test("LIQD's page is handed a client seed of the house's, and sends it with its bets", async () => {
  const player = afterFourRounds('liqd', 'dice');
  player.house.pair('dice').clientSeed = 'pickedToLose';
  player.read('dice');
  player.play(planRound(player.site, 'dice'));
  expect(await alarmsAfter(player)).toEqual(['pair-changed-unasked']);
});

test.for([
  ['is honest', () => ({}), []],
  ['pays no win, and a crumb on each loss', (isWin) => ({ payout: isWin ? 0 : CRUMB }), ['terms-differ']],
  ['pays no win, and one loss', (isWin, bet) => ({ payout: !isWin && bet < 6 ? 4 : 0 }), ['terms-differ']],
  ['pays each win a crumb', (isWin) => ({ payout: isWin ? CRUMB : 0 }), ['terms-differ']],
  ['pays wins in "playmoney"', (isWin) => (isWin ? { currency: 'playmoney' } : {}), ['terms-differ']],
  [
    'deals from a client seed of its own',
    (_isWin, bet, house) => void (bet === 5 && Object.assign(house, { client: 'pickedToLose' })),
    ['pair-changed-unasked'],
  ],
])('an unlisted site %s', async ([, lies, alarms]) => {
  const site = await UnlistedSite.open();
  const request = { amount: 2, currency: 'btc', target: 50, condition: 'under' };
  for (let bet = 0; bet < 14; bet++) {
    const { client: clientSeed, nonce } = site.house;
    const roll = site.roll();
    const reply = { betId: `b${bet}`, ...request, roll, clientSeed, nonce, payout: roll < 50 ? 3.96 : 0 };
    await site.tab.call('POST /api/dice/bet', request, { ...reply, ...lies(roll < 50, bet, site.house) });
  }
  await site.rotate();
  expect(alarmsOf(await sessionsOf(site.rig))).toEqual(alarms);
});
