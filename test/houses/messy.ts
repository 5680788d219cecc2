// Long play under two accounts, in three tabs and on another device, with the mishaps of mishaps.ts.
import fc from 'fast-check';
import { CHEATS } from './cheats.ts';
import { range } from './deal.ts';
import { ACTS, finishRounds, weighted } from './mishaps.ts';
import { Player, planRound } from './player.ts';

/** Unseen bets that leave the balance just as it was look like a swapped seed: see docs/audit.md. */
function planFor({ site, house }, game, variant) {
  const plan = planRound(site, game, variant);
  if (site.seedPerBet) plan.amount = Number(Math.sqrt(2 + house.bets.length / 7).toFixed(6));
  return plan;
}

function roll(player, times, variant = 0) {
  return range(times).map((index) => player.play(planFor(player, player.games[0], variant + index)));
}

const MESSY_ACTS = {
  ...ACTS,
  'roll several': (player, { variant }) => roll(player, 2 + (variant % 7), variant),
  'play an unchecked game': (player) => player.playUnchecked(),
  'rotate elsewhere': (player, { plan, variant }) =>
    player.from('phone', () => {
      player.sitDown(plan.game);
      roll(player, variant % 3);
    }),
};

const act = fc.record({
  // A rotation follows a reading, as in a Fairness window. Without one it can look like a broken promise.
  what: weighted({
    'roll several': 9,
    play: 3,
    bet: 3,
    pick: 2,
    'cash out': 1,
    'play an unchecked game': 2,
    read: 3,
    'read and rotate': 3,
    'rotate elsewhere': 3,
    'look up': 3,
    reload: 1,
    pause: 2,
    wait: 1,
  }),
  tab: weighted({ first: 6, second: 3, phone: 1, 'other account': 3 }),
  fate: weighted({ answered: 9, refused: 1, connection: 1, gateway: 1, reload: 1, silence: 1 }),
  taken: fc.boolean(),
  inOtherGame: weighted({ no: 2, yes: 1 }),
  variant: fc.nat(59),
});

export function messyPlay(site) {
  const start = fc.constantFrom('sitDown', 'read', 'nothing');
  return fc.record({
    secret: fc.nat(),
    otherGame: fc.constantFrom(...Object.keys(site.games), ...(site.games.mines ? ['mines'] : [])),
    starts: fc.tuple(start, start),
    // Two accounts are told apart by their hashes, and these last only for a bet: see docs/audit.md.
    hasTwoAccounts: site.seedPerBet ? fc.constant(false) : fc.boolean(),
    acts: fc.array(act, { minLength: 1, maxLength: 24, size: 'max' }),
  });
}

/**
 * Plays what `messyPlay` drew, and changes the seeds. The script's last `askings` steps then get every seed that was
 * played. With `riggedAt`, one more roll comes before that act and is dealt from another seed.
 */
export function playMessily(site, { secret, otherGame, starts, hasTwoAccounts, acts }, riggedAt?: number) {
  const player = new Player(site, secret);
  const players = hasTwoAccounts ? [player, player.secondAccount()] : [player];
  const { script } = player;
  for (const [index, one] of players.entries()) if (starts[index] !== 'nothing') one[starts[index]]();

  let rigged;
  for (const [index, { what, tab, fate, taken, inOtherGame, variant }] of acts.entries()) {
    if (index === riggedAt % acts.length) {
      player.cheat = CHEATS['deals from another server seed'];
      [rigged] = roll(player, 1);
      player.cheat = undefined;
    }
    const who = tab === 'other account' ? players.at(-1) : player;
    const plan = planFor(who, inOtherGame === 'yes' ? otherGame : who.games[0], variant);
    const how = fate === 'refused' ? { refused: true } : fate === 'answered' ? {} : { fate, taken };
    who.from(tab, () => MESSY_ACTS[what](who, { plan, how, variant }));
  }

  player.note({ event: 'pause', isPaused: false });
  for (const one of players) {
    finishRounds(one, one.games);
    one.reveal(false);
  }
  const played = script.length;
  for (const one of site.seedPerBet ? [] : players) {
    for (const [pair, bet] of new Map(one.house.bets.map((bet) => [bet.pair, bet]))) {
      if (site.hasNoLookUp) one.paste(pair);
      else one.lookUp(bet);
    }
  }
  return {
    player,
    rigged,
    bets: players.flatMap(({ house }) => house.bets),
    askings: script.length - played,
  };
}
