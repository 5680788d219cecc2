import fc from 'fast-check';
import { altered, deal, type Game, House } from './house.ts';
import { Witness } from './witness.ts';

const game = fc.constantFrom<Game>(
  'dice',
  'dice',
  'one-mine',
  'one-mine',
  'one-mine',
  'three-mines',
  'pinball',
);
const step = (weight: number, kind: string, fields = {}) => ({
  weight,
  arbitrary: fc.record({ kind: fc.constant(kind), ...fields }),
});

export const randomPlay = fc.record({
  name: fc.uuid(),
  before: fc.constantFrom(0, 0, 0, 3, 40),
  opensDialog: fc.constantFrom(true, true, true, false),
  revealsBy: fc.constantFrom('first bet', 'last bet', 'paste'),
  steps: fc.array(
    fc.oneof(
      step(10, 'bets', { game, count: fc.integer({ min: 1, max: 12 }) }),
      step(3, 'together', { games: fc.array(game, { minLength: 2, maxLength: 6 }), turn: fc.nat(5) }),
      step(2, 'elsewhere', { count: fc.constantFrom(1, 1, 2, 7, 60) }),
      step(2, 'reload'),
      step(2, 'read'),
      step(1, 'screen'),
      step(1, 'stale screen'),
      step(1, 'repeat'),
      step(1, 'look up'),
      step(1, 'unanswered', { isTaken: fc.boolean() }),
      step(2, 'rotate'),
      step(1, 'rotate elsewhere'),
    ),
    { minLength: 1, maxLength: 14, size: 'max' },
  ),
});

/** Plays the steps. With `cheat`, one checkable round is altered: the one with that number, if there is one. */
export function play({ name, before, opensDialog, revealsBy, steps }, cheat?: { round: number; by: number }) {
  const witness = new Witness();
  const house = new House(name);
  let tab = witness.tab(house);
  const shown = [];
  let checkable = 0;
  let victim: ReturnType<House['bet']> | undefined;
  let lastScreen: ReturnType<House['reading']> | undefined;
  const bet = (kind: Game) => {
    const made = { ...house.bet(kind), kind };
    if (kind !== 'pinball' && checkable++ === cheat?.round) {
      victim = Object.assign(made, { play: altered(made.play, cheat.by) });
    }
    shown.push(made);
    return made;
  };

  house.pair.counter = before;
  if (opensDialog) tab.read();
  for (const step of steps) {
    if (step.kind === 'bets') for (let made = 0; made < step.count; made++) tab.show(bet(step.game));
    if (step.kind === 'together') {
      const bets = step.games.map(bet);
      tab.showTogether([...bets.splice(step.turn % bets.length).reverse(), ...bets]);
    }
    if (step.kind === 'elsewhere') house.pair.counter += step.count;
    if (step.kind === 'reload') tab = witness.tab(house);
    if (step.kind === 'read') tab.read();
    if (step.kind === 'screen') {
      lastScreen = house.reading();
      tab.readScreen();
    }
    if (step.kind === 'stale screen' && lastScreen) tab.see({ ...lastScreen, source: 'markup' });
    if (step.kind === 'repeat' && shown.at(-1)?.pair === house.pair) tab.show(shown.at(-1));
    if (step.kind === 'look up' && shown.length > 0) tab.lookUp(shown.at(-1));
    if (step.kind === 'unanswered') {
      if (step.isTaken) house.bet();
      tab.see({ kind: 'unanswered', game: 'dice', params: { target: 49.5, condition: 'under' } });
    }
    if (step.kind === 'rotate') {
      tab.read();
      tab.rotate(`client ${house.pairs.length}`);
    }
    if (step.kind === 'rotate elsewhere') house.rotate(`elsewhere ${house.pairs.length}`);
  }
  tab.read();
  tab.rotate('last');
  for (const pair of house.pairs.slice(0, -1)) {
    const bets = shown.filter((one) => one.pair === pair);
    if (bets.length === 0) continue;
    if (revealsBy === 'paste') tab.reveal(pair);
    else tab.lookUp(revealsBy === 'first bet' ? bets[0] : bets.at(-1));
  }
  return { witness, house, shown, victim, checkable };
}

/**
 * Whether the altered board is the true one of a nonce next to its own. The record can then be that of an
 * honest session, bet for bet, and no audit could tell them apart.
 */
export function mimicsHonestPlay({ pair, kind, play, nonce }) {
  const board = ({ outcome }) => String(outcome.mines?.toSorted((a, b) => a - b) ?? outcome.roll);
  return Array.from({ length: 11 }, (_, at) => nonce - 5 + at).some(
    (near) => board(deal(kind, pair.serverSeed, pair.clientSeed, near)) === board(play),
  );
}
