/** The path and request of a usual bet in each game. */
export const BETS = {
  dice: ['dice/roll', { target: 50.5, condition: 'above' }],
  limbo: ['limbo/bet', { multiplierTarget: 2 }],
  keno: ['keno/bet', { numbers: [0, 7, 19, 28, 39], risk: 'classic' }],
  plinko: ['plinko/bet', { rows: 16, risk: 'low' }],
  wheel: ['wheel/spin', { segments: 50, risk: 'low' }],
  roulette: [
    'roulette/bet',
    { numbers: [{ value: 'number17', amount: 0.25 }], colors: [{ value: 'colorRed', amount: 0.75 }] },
  ],
  baccarat: ['baccarat/bet', { player: 1, banker: 0, tie: 0 }],
  pinball: ['pinball/bet', {}],
  mines: ['mines/bet', { minesCount: 3, fields: [0, 12] }],
  hilo: ['hilo/bet', { startCard: { rank: '7', suit: 'C' } }],
  blackjack: ['blackjack/bet', {}],
  dragonTower: ['dragon-tower/bet', { difficulty: 'easy' }],
};

const STEPS = {
  hilo: [['hilo/next', { guess: 'skip' }], ['hilo/next', { guess: 'higherEqual' }], ['hilo/cashout']],
  blackjack: [
    ['blackjack/next', { action: 'hit' }],
    ['blackjack/next', { action: 'stand' }],
  ],
  dragonTower: [
    ['dragon-tower/next', { egg: 0 }],
    ['dragon-tower/next', { egg: 2 }],
    ['dragon-tower/cashout'],
  ],
};

/** Plays one whole round of `game` through `call(path, request)`, and gives its last reply. */
export async function playRound(call, game, changes = {}) {
  const [path, request] = BETS[game];
  let bet = await call(path, { amount: 1, ...request, ...changes });
  for (const step of STEPS[game] ?? []) if (bet.active) bet = await call(...step);
  return bet;
}
