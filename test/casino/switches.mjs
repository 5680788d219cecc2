/** Each way to cheat, as the page lists it. Those that act `once` then switch themselves off. */
export const CHEATS = {
  'swap-seed': { label: 'Swap the server seed', once: true, hint: 'Bet, then change your seed.' },
  'move-mine': { label: 'Move a mine under my pick', once: true, hint: 'Open a tile in Mines.' },
  'alter-result': { label: 'Alter one roll', once: true, hint: 'Roll the dice.' },
  'pay-short': { label: 'Pay one win 3% short', once: true, hint: 'Win a bet.' },
  'edge-every-step': { label: 'Take the edge at every step', hint: 'Open several tiles in Mines.' },
  'swap-pair': {
    label: 'Deal one bet from another seed and hash',
    once: true,
    hint: 'Bet, then open its details.',
  },
  'break-next-hash': { label: 'Break the next-hash promise', once: true, hint: 'Change your seed.' },
  'hide-next-hash': { label: 'Show the hash only after my seed', hint: 'Change your seed, then bet.' },
  'look-alike-seed': {
    label: 'Use a look-alike of my seed',
    once: true,
    hint: 'Set a seed with an l or an O.',
  },
  'ignore-client-seed': { label: 'Ignore my seed', hint: 'Place a few bets.' },
  'reuse-nonce': { label: 'Use one nonce twice', once: true, hint: 'Bet, then open the last two bets.' },
  'skip-wins': { label: 'Skip winning nonces', hint: 'Roll the dice thirty times.' },
  'skip-wins-unseen': { label: 'Skip winning nonces and hide it', hint: 'Roll the dice thirty times.' },
  'drop-win': {
    label: 'Drop the answer to one win',
    once: true,
    hint: 'Roll the dice until an answer is lost.',
  },
  'expose-seed': { label: 'Give the seed away early', hint: 'Open a bet’s details, then bet again.' },
  'draw-other-board': { label: 'Draw another board than was dealt', hint: 'Finish a round of Mines.' },
  'draw-other-hash': { label: 'Show another hash than was sent', hint: 'Open Fairness.' },
};

/** Ways to be awkward while dealing honestly. */
export const QUIRKS = {
  'screen-only': 'Seeds travel in a form that only the page can read, so they show on screen alone.',
  xhr: 'The page uses XMLHttpRequest in place of fetch.',
  'graphql-bets': 'Bets go through GraphQL, as they once did.',
  'out-of-order': 'Bets in flight together are taken and answered in another order.',
  'echo-bets': 'Each bet is sent again over the socket.',
  'public-feed': 'The socket carries other players’ bets.',
  'restless-next-hash': 'The next hash changes with every request.',
  float32: 'Multipliers are 32-bit floats.',
  'documented-limbo': 'Limbo follows the formula in the documentation, not the calculator’s.',
};
