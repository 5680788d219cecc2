import { describe, expect, it } from 'vitest';
import { withNewLevels } from '../../../src/core/method-search/complete.ts';
import { finish, searchGame } from '../../../src/core/method-search/search.ts';
import { House } from '../../sites/generic/house.ts';
import { Player } from '../../sites/generic/player.ts';
import { type Dealing, fromElsewhere, honestly, playSession, riggedAt, samplesAt } from './play.ts';
import { PROGRAMS, type Program, programOf } from './programs.ts';

const search = async (program: Program, rounds: number, dealing?: Dealing) =>
  finish(searchGame(program.game, await samplesAt(program, rounds, dealing), []));

/** The verdicts of a second session, under the method that an honest first one gave. */
async function laterSession(program: Program, later: Program, rounds: number, dealing: Dealing = honestly) {
  const [first, second, house] = [new Player(), new Player(), new House('player')];
  playSession(first.tab(), house, program, program.rounds ?? 20);
  const method = await first.findMethod();
  expect(method?.results).toHaveLength(1);
  const tab = second.tab();
  tab.adapter.setup.method = method;
  playSession(tab, house, later, rounds, dealing);
  second.trust(method);
  return second.total();
}

/** The same program, with a change to the last reply of its fourth round. */
const altered = (program: Program, alter: (reply) => void): Program => ({
  ...program,
  play(seeds, turn) {
    const exchanges = structuredClone(program.play(seeds, turn));
    if (turn === 3) alter(exchanges.at(-1)[2]);
    return exchanges;
  },
});

describe('from the replies to the verdicts', { timeout: 60_000 }, () => {
  it.each(PROGRAMS)('$game in the manner of $name', async (program) => {
    // Of ten rounds dealt from another seed some fit by luck, as half of a coin's do.
    const { rounds, match, accusations } = await laterSession(program, program, 50, (seeds, turn) =>
      turn < 40 ? seeds : fromElsewhere(seeds, turn),
    );
    expect({ rounds, accusations }).toEqual({ rounds: 50, accusations: ['outcome-mismatch'] });
    expect(match).toSatisfy((count) => count >= 40 && count < 50);
  });

  it.each<[string, Program, (reply) => void]>([
    ['a slot that is not where the path ends', programOf('plinko', 'KaniCasino'), (reply) => reply.bin++],
    ['one more trap in a row', programOf('tower', 'CraftBet'), (reply) => reply.towerRevealed[2].pop()],
    ['a drawn number too few', programOf('keno', 'plinkoo'), (reply) => reply.state.drawnNumbers.pop()],
    [
      'a card that changes hands',
      programOf('blackjack', 'a shuffled deck, dealt from its end'),
      ({ playerHand, dealerHand }) => {
        [playerHand[0], dealerHand[0]] = [dealerHand[0], playerHand[0]];
      },
    ],
    [
      'a crash at once, where the formula has its own edge',
      programOf('crash', 'hundredths'),
      (reply) => Object.assign(reply, { bust: 100 }),
    ],
  ])('%s is a mismatch', async (_, program, alter) => {
    expect(await laterSession(program, altered(program, alter), 8)).toMatchObject({
      match: 7,
      accusations: ['outcome-mismatch'],
    });
  });

  it.each<[string, Program, (reply) => void]>([
    ['a split', programOf('blackjack', 'plinkoo'), ({ state }) => state.player.push(state.player[0])],
    ['a path without its slot', programOf('plinko', 'KaniCasino'), (reply) => delete reply.bin],
    [
      'a crash at once, by a rule that was never seen',
      { ...programOf('crash', 'none has ended at once'), rounds: 20 },
      (reply) => Object.assign(reply, { crashedAt: 1 }),
    ],
  ])('%s is neither a match nor a mismatch', async (_, program, alter) => {
    expect(await laterSession(program, altered(program, alter), 8)).toMatchObject({
      match: 7,
      accusations: [],
    });
  });
});

describe('the search', { timeout: 60_000 }, () => {
  it.each([
    ['keno', 'one digest, read round and round'],
    ['plinko', 'only a slot, and rows that change'],
    ['roulette', 'the order of the wheel'],
    ['tower', 'one trap in each row'],
  ])('finds %s although its first three rounds were rigged', async (game, name) => {
    expect(await search(programOf(game, name), 24, riggedAt(0, 1, 2))).toMatchObject({
      method: { tried: 24, fitting: expect.toSatisfy((count) => count >= 21 && count < 24) },
    });
  });

  it('finds a wheel whose second half was rigged', async () => {
    const rigged = riggedAt(...Array.from({ length: 20 }, (_, turn) => 20 + turn));
    expect(await search(programOf('wheel', 'Wake'), 40, rigged)).toMatchObject({ status: 'found' });
  });

  it('asks for more than twenty flips of a coin', async () => {
    expect(await search(programOf('coinflip', 'CraftBet'), 20)).toMatchObject({ status: 'too-few' });
  });

  it('takes no even wheel for one whose segments differ in size, although half its rounds fit', async () => {
    expect(await search(programOf('wheel', 'segments of two sizes'), 60)).toMatchObject({ status: 'none' });
  });

  it("deals no level of a tower by another's layout, and learns it once it has been played", async () => {
    const tower = programOf('tower', 'CraftBet');
    const easy = { ...tower, play: (seeds) => tower.play(seeds, 0) };
    expect(await laterSession(easy, tower, 9)).toMatchObject({ match: 3, accusations: [] });
    const { method } = await search(easy, 20);
    expect(withNewLevels(method.field, method.spec, await samplesAt(tower, 9)).levels).toMatchObject([
      { size: 4, safe: 3 },
      { size: 3, safe: 2 },
      { size: 3, safe: 1 },
    ]);
  });
});

it('keeps nothing of the player beside a result', async () => {
  const roulette = programOf('roulette', 'the order of the wheel');
  const chatty = altered(roulette, (reply) =>
    Object.assign(reply, {
      balance: 31,
      phone: 5551234,
      saldo: 812.5,
      user: { number: 7, name: 'ann' },
      annSmith: { age: 44 },
    }),
  );
  const { values } = (await samplesAt(chatty, 4))[3].round;
  expect(values).toEqual({ $result: values.number, number: expect.any(Number) });
});
