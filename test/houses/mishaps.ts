// Honest play in which anything may go wrong on the player's side, or on the way.
import fc from 'fast-check';
import { CHOICES } from './games.ts';
import { Player, planRound } from './player.ts';

export const weighted = (weights) =>
  fc.constantFrom(...Object.entries(weights).flatMap(([value, weight]) => Array(weight).fill(value)));

const WAITS_MS = [1000, 16_000, 600_000, 86_400_000];

function stepIn(player, game, choices, how) {
  if (!CHOICES[game]) return;
  if (!player.page.open.has(game)) player.resume(game);
  player.step(game, choices, how);
}

export const ACTS = {
  play: (player, { plan }) => player.play(plan),
  bet: (player, { plan, how }) => player.bet(plan, how),
  pick: (player, { plan, how }) =>
    stepIn(player, plan.game, plan.auto === 'in one pick' ? plan.choices : plan.choices?.slice(-1), how),
  'cash out': (player, { plan, how }) => stepIn(player, plan.game, undefined, how),
  resume: (player, { plan, how }) => CHOICES[plan.game] && player.resume(plan.game, how),
  read: (player, { plan, how }) => player.read(plan.game, how),
  'read and rotate'(player, act) {
    player.read(act.plan.game);
    ACTS.rotate(player, act);
  },
  rotate: (player, { plan, how, variant }) => player.rotate(plan.game, how, `typedSeedNumber${variant}`),
  'look up'(player, { variant, how }) {
    const { bets } = player.house;
    if (bets.length > 0) player.lookUp(bets[variant % bets.length], how);
  },
  reload: (player) => player.reload(),
  pause(player) {
    const isPaused = !player.script.findLast(({ event }) => event === 'pause')?.isPaused;
    player.note({ event: 'pause', isPaused });
  },
  wait: (player, { variant }) => player.note({ event: 'wait', ms: WAITS_MS[variant % WAITS_MS.length] }),
};

const act = fc.record({
  what: weighted({
    play: 6,
    bet: 6,
    pick: 5,
    'cash out': 2,
    resume: 1,
    read: 2,
    'read and rotate': 3,
    rotate: 1,
    'look up': 2,
    reload: 1,
    pause: 2,
    wait: 1,
  }),
  tab: weighted({ first: 5, second: 2, phone: 2 }),
  fate: weighted({ answered: 9, refused: 1, connection: 1, gateway: 2, reload: 1, silence: 1 }),
  taken: fc.boolean(),
  retried: fc.boolean(),
  inOtherGame: weighted({ no: 3, yes: 1 }),
  variant: fc.nat(59),
});

export function mishaps(site) {
  const games = Object.keys(site.games);
  // Rounds of several steps have more to go wrong.
  const game = fc.constantFrom(
    ...games,
    ...games.filter((name) => name === 'mines').flatMap((name) => games.map(() => name)),
  );
  return fc.record({
    secret: fc.nat(),
    games: fc.tuple(game, game),
    start: fc.constantFrom('sitDown', 'read', 'showPair', 'nothing'),
    acts: fc.array(act, { minLength: 1, maxLength: 30, size: 'max' }),
  });
}

export function finishRounds(player, games): void {
  for (const game of games.filter((name) => player.house.openBet(name))) {
    player.resume(game);
    player.step(game, CHOICES[game].slice(0, 1));
    player.step(game);
  }
}

/** Plays what `mishaps` drew, then finishes what is open and asks for the seeds. */
export function playMishaps(site, { secret, games, start, acts }) {
  const player = new Player(site, secret);
  if (start !== 'nothing') player[start](games[0]);
  for (const { what, tab, fate, taken, retried, inOtherGame, variant } of acts) {
    const plan = planRound(site, games[Number(inOtherGame === 'yes')], variant);
    // Unseen bets that leave the balance just as it was look like a swapped seed: see docs/audit.md.
    const restake = () => {
      if (site.seedPerBet) plan.amount = Number(Math.sqrt(2 + player.house.bets.length / 7).toFixed(6));
    };
    restake();
    const how = fate === 'refused' ? { refused: true } : fate === 'answered' ? {} : { fate, taken };
    player.from(tab, () => {
      ACTS[what](player, { plan, how, variant });
      if (fate === 'answered' || !retried) return;
      restake();
      ACTS[what === 'read and rotate' ? 'rotate' : what](player, { plan, variant });
    });
  }
  player.note({ event: 'pause', isPaused: false });
  finishRounds(player, games);
  // Where the rotation shows the old seed, one that was lost or made elsewhere can still be looked up.
  player.reveal(true);
  return player;
}
