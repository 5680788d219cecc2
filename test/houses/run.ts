// A short session by the book, in which one round is singled out, and what a cheat costs the player by the
// house's own books.
import { Player, planRound } from './player.ts';

const ROUNDS = 5;
/** Some sites round a multiplier to two places, or a win to the cent. */
const ROUNDING = 0.02;

/** `steps` are the exchanges of round `at`, which alone is answered by `cheat`. */
export function playRun({ site, game, secret, variant = 0, at = 3, rounds = ROUNDS }, cheat?) {
  const player = new Player(site, secret);
  const hash = player.sitDown(game);
  // A few spins of a wheel could fit by luck, so one roll shows where the nonces begin.
  if (['wheel', 'roulette'].includes(game)) player.play(planRound(site, 'dice'));
  let chosen;
  for (let index = 0; index < rounds; index++) {
    const plan = planRound(site, game, index === at ? variant : secret + index);
    const from = player.script.length;
    player.cheat = index === at ? cheat : undefined;
    const bet = player.play(plan);
    if (index === at) chosen = { plan, bet, steps: player.script.slice(from) };
  }
  player.cheat = undefined;
  player.reveal();
  return { site, player, hash, ...chosen };
}

/** A reply can be mangled past reading, and then tells of nothing. */
function attempt(read) {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** A number, or lists of cards or of places. */
const isResult = (value) =>
  typeof value === 'number' ||
  (value?.length > 0 && value.flat().every((item) => item.rank || (Number.isInteger(item) && item >= 0)));

/** How `reply`, as the last answer of the chosen round, leaves the player worse off than the `honest` run does. */
export function lossOf(honest, { move, reply }): string | undefined {
  const { site, plan, bet } = honest;
  const told = attempt(() => site.read(reply, { ...plan, do: move.do }));
  if (!told) return undefined;
  if (told.amount > bet.amount * (1 + ROUNDING)) return 'charged more';
  if (told.currency !== bet.currency && site.currencies.includes(told.currency)) return 'another currency';
  if (bet.payout === 0) return undefined;
  if (!(told.payout > 0)) return 'not paid';
  if (told.payout < bet.payout * (1 - ROUNDING)) return 'paid less';
  if (told.open) return 'left open';
  const worthOf = (result) => (isResult(result) ? site.games[plan.game].pays(bet.terms, result) : undefined);
  const truth = site.read(honest.steps.at(-1).reply, plan).result();
  return attempt(() => worthOf(told.result())) < worthOf(truth) ? 'shown a lesser result' : undefined;
}

/** How an altered reply about the seeds leaves the player without a commitment, or without the seed to check. */
export function seedLossOf({ player }, step, { was, how }, reply): string | undefined {
  const { script, house } = player;
  const has = (one, text) => JSON.stringify(one).includes(text);
  const pairs = house.bets.map(({ pair }) => pair);
  if (pairs.some(({ serverSeed }) => serverSeed === was)) {
    const isShown = script.some((other) => has(other === step ? reply : (other.reply ?? ''), was));
    return isShown ? undefined : 'seed withheld';
  }
  const isBeforePlay = script.indexOf(step) < script.findIndex(({ move }) => move?.do === 'bet');
  return isBeforePlay && pairs[0].hash === was && how === 'misspell' ? 'another commitment' : undefined;
}

/** The first run in which the cheat costs the player something. */
export function cheatedRun(setting, cheat, isWanted = (_honest, _loss) => true) {
  for (let secret = 0; secret < 500; secret++) {
    const honest = playRun({ ...setting, secret });
    const cheated = playRun({ ...setting, secret }, cheat);
    const loss = lossOf(honest, cheated.steps.at(-1));
    if (loss && isWanted(honest, loss)) return cheated;
  }
  throw new Error('The cheat never cost the player anything.');
}
