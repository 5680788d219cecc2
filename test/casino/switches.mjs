const once = (label, hint) => ({ label, hint, once: true });
const always = (label, hint) => ({ label, hint });

const WIN_AT_DICE = 'Roll the dice ten times.';
const OPEN_A_TILE = 'Open a tile in Mines.';
const CASH_OUT = 'Cash out in Mines.';
const BET_ON_CRASH = 'Bet on Crash until this says “Done”, then open History.';
const playUntilDone = (game) => `Play ${game}, under More, until this says “Done”.`;

/** Each way to cheat, as the page lists it. Those that act `once` then switch themselves off. */
const GROUPS = {
  'Change the result': {
    'move-mine': once('Move a mine under my pick', OPEN_A_TILE),
    'alter-result': once('Alter one roll', 'Roll the dice.'),
    'swap-hands': once('Swap baccarat’s hands', playUntilDone('Baccarat')),
    'rearrange-cards': once('Rearrange blackjack’s cards', playUntilDone('Blackjack')),
    'hide-egg': once('Take my egg out of its row', playUntilDone('Dragon Tower')),
  },
  'Change my bet': {
    'change-target': once('Move my target', WIN_AT_DICE),
    'flip-direction': once('Swap over and under', WIN_AT_DICE),
    'change-tile': once('Open another tile', OPEN_A_TILE),
    'add-mines': once('Add mines', 'Play a round of Mines.'),
    'pick-on-cashout': once('Open a mine when I cash out', CASH_OUT),
    'shrink-stake': once('Shrink the stake of a win', WIN_AT_DICE),
    'change-currency': once('Pay a win in another coin', WIN_AT_DICE),
  },
  'Pay too little': {
    'pay-short': once('Pay one win 3% short', 'Win a bet.'),
    'edge-every-step': always('Take the edge at every step', 'Open several tiles in Mines.'),
    'shave-table': always('Shave the pay tables', 'Drop ten balls in Plinko.'),
    'nudge-target': once('Nudge my target and pay 0', WIN_AT_DICE),
    'unpaid-limbo': once('Pay a limbo win 0', playUntilDone('Limbo')),
    'unpaid-roulette': once('Pay a roulette win 0', playUntilDone('Roulette')),
  },
  'Hide how it ended': {
    'omit-payout': once('Leave the payout out', WIN_AT_DICE),
    'leave-active': once('Leave a win unfinished', WIN_AT_DICE),
    'hide-moved-mine': once('Move a mine, then time out', OPEN_A_TILE),
    'hide-short-pay': once('Pay short, then time out', CASH_OUT),
  },
  'Make a win vanish': {
    'replay-loss': once('Answer with an earlier loss', 'Roll the dice twenty times.'),
    'omit-id': once('Answer with no bet id', WIN_AT_DICE),
    'other-game': once('Answer with another game', WIN_AT_DICE),
    'other-account': once('Answer for another account', WIN_AT_DICE),
    'drop-win': once('Drop the answer to one win', 'Roll the dice until an answer is lost.'),
    'refuse-wins': always(
      'Refuse bets that would win',
      'Roll the dice fifty times. A refusal switches sides.',
    ),
    'skip-wins': always('Skip winning nonces', 'Roll the dice thirty times.'),
    'skip-wins-unseen': always('Skip winning nonces and hide it', 'Roll the dice thirty times.'),
  },
  'Tamper with the seeds': {
    'swap-seed': once('Swap the server seed', 'Bet, then change your seed.'),
    'swap-pair': once('Deal one bet from another seed and hash', 'Bet, then open its details.'),
    'replace-pair': once('Replace both seeds in mid-play', 'Roll the dice ten times, then open Fairness.'),
    'break-next-hash': once('Break the next-hash promise', 'Change your seed.'),
    'hide-next-hash': always('Show the hash only after my seed', 'Change your seed, then bet.'),
    'look-alike-seed': once('Use a look-alike of my seed', 'Set a seed with an l or an O.'),
    'other-client-seed': once('Deal one bet without my seed', 'Bet, then open its details.'),
    'ignore-client-seed': always('Ignore my seed', 'Place a few bets.'),
    'reuse-nonce': once('Use one nonce twice', 'Bet, then open the last two bets.'),
    'expose-seed': always('Give the seed away early', 'Open a bet’s details, then bet again.'),
  },
  'Rig Crash': {
    'crash-early': once('Crash early', BET_ON_CRASH),
    'break-chain': once('Break the chain', BET_ON_CRASH),
    'drop-cashout': once('Drop a cash-out', BET_ON_CRASH),
  },
  'Draw something else': {
    'draw-other-board': always('Draw another board than was dealt', 'Finish a round of Mines.'),
    'draw-other-hash': always('Show another hash than was sent', 'Open Fairness.'),
  },
};

export const CHEATS = Object.fromEntries(
  Object.entries(GROUPS).flatMap(([group, cheats]) =>
    Object.entries(cheats).map(([name, cheat]) => [name, { ...cheat, group }]),
  ),
);

/** Ways to be awkward while dealing honestly. */
export const QUIRKS = {
  'screen-only': always('Seeds travel in a form that only the page can read, so they show on screen alone.'),
  xhr: always('The page uses XMLHttpRequest in place of fetch.'),
  'graphql-bets': always('Bets go through GraphQL, as they once did.'),
  'out-of-order': always('Bets in flight together are taken and answered in another order.'),
  'echo-bets': always('Each bet is sent again over the socket.'),
  'public-feed': always('The socket carries other players’ bets.'),
  'restless-next-hash': always('The next hash changes with every request.'),
  float32: always('Multipliers are 32-bit floats.'),
  'documented-limbo': always('Limbo follows the formula in the documentation, not the calculator’s.'),
  'rotation-502': once('A change of seed is made, and answered with a 502.'),
  'bet-502': once('A bet or a step is taken, and answered with a 502.'),
};

/** The switches that are on. */
export class Switches extends Set {
  /** Whether the switch is on. One that acts once is spent by asking. */
  fire(name) {
    return (CHEATS[name] ?? QUIRKS[name])?.once ? this.delete(name) : this.has(name);
  }
}
