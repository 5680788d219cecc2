import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bcResult, chain, cut, Page, STAKE_1000, settled, sha256, stakeResult } from './table.ts';

const TABLES = {
  stake: chain(STAKE_1000, 1000, (hash) => Math.fround(stakeResult(hash))).slice(100),
  bcgame: chain(sha256('bc'), 900, bcResult, 9_700_000),
};

/** What happens in one round. A `lost` end never reaches the page, and the socket does not notice. */
const turn = fc.record({
  target: fc.option(fc.constantFrom(1.01, 1.5, 2, 10), { freq: 2, nil: undefined }),
  mishap: fc.oneof(
    { weight: 5, arbitrary: fc.constant('') },
    fc.constantFrom('lost', 'reload', 'away', 'history', 'untold'),
  ),
});
const story = fc.record({
  site: fc.constantFrom('stake', 'bcgame'),
  turns: fc.array(turn, { minLength: 1, maxLength: 25, size: 'max' }),
});

/** Plays the turns, and opens the history a day later. `cheat` may change the end of a round that a bet wins. */
function play({ site, turns }, cheat = undefined) {
  const [page, rounds] = [new Page(site), TABLES[site]];
  const nameOf = ({ roundId, number }) => (site === 'stake' ? { roundId } : { number });
  const listed = ({ number, roundId, after, ...round }) => ({
    ...round,
    ...(site === 'stake' ? { roundId, after } : { number }),
  });
  let [at, last, isCheated] = [20, undefined, false];
  for (const { target, mishap } of turns) {
    if (mishap === 'away') at += 30;
    if (mishap === 'away' || mishap === 'reload') {
      page.comeBack(mishap === 'away' ? 2 : 0);
      last = undefined;
    }
    if (mishap === 'history')
      page.show(
        ...rounds
          .slice(at - 19, at + 1)
          .reverse()
          .map(listed),
      );
    const round = rounds[++at];
    const tell = target && page.bet(nameOf(round), target, site === 'stake' ? undefined : last);
    const cheats = cheat && !isCheated && tell && cut(round.result) > target;
    const { result = round.result, settlement = settled(target, result) } = cheats ? cheat : {};
    isCheated ||= cheats;
    if (tell && mishap !== 'untold') tell(settlement);
    if (mishap === 'lost') continue;
    last = {
      ...nameOf(round),
      result,
      ...(site === 'stake' ? { after: last?.roundId } : { revealed: round.revealed }),
    };
    page.show(last);
  }
  page.comeBack(24);
  page.show(...rounds.slice(-20).reverse().map(listed));
  return { page, isCheated };
}

const RUNS = { seed: 18, numRuns: Number(process.env.RUNS ?? 25) };

test('honest play is never a mismatch, whatever is missed, and each bet is in one sitting', () =>
  fc.assert(
    fc.asyncProperty(story, async (told) => {
      const sittings = await play(told).page.sittings();
      const codes = sittings.flatMap((sitting) => sitting.codes);
      expect(codes.filter((code) => code !== 'no-prior-commitment')).toEqual([]);
      expect(sittings.reduce((sum, { rounds }) => sum + rounds, 0)).toBe(
        told.turns.filter(({ target }) => target).length,
      );
    }),
    RUNS,
  ));

test('a win that is taken away is never all green', () =>
  fc.assert(
    fc.asyncProperty(
      story,
      fc.constantFrom({ result: 1 }, { settlement: { payout: '0' } }),
      async (told, cheat) => {
        const { page, isCheated } = play(told, cheat);
        fc.pre(isCheated);
        expect((await page.sittings()).map(({ verdict }) => verdict === 'match')).toContain(false);
      },
    ),
    RUNS,
  ));
