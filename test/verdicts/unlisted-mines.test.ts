import { describe, expect, test } from 'vitest';
import { expectClean, UnlistedSite } from './unlisted-site.ts';

const safeTiles = (mines, size = 25) => [...Array(size).keys()].filter((tile) => !mines.includes(tile));

/** The steps of a round. `id` goes with each of them, and `change` is laid over the honest reply. */
function begin(site, { id = {}, tab = site.tab } = {}) {
  const mines = site.mines();
  const step = (name, request, reply, from = tab) =>
    from.call(`POST /api/mines/${name}`, { ...id, ...request }, reply);
  return {
    mines,
    safe: safeTiles(mines),
    start: (change) =>
      tab.call('POST /api/mines/start', { amount: 1, mines: 3 }, { ...id, mineCount: 3, ...change }),
    pick(tile, change?, from?) {
      const end = mines.includes(tile) && { mines, payout: 0 };
      return step('reveal', { tile }, { tile, isMine: Boolean(end), ...end, ...change }, from);
    },
    cashOut: (change?, from?) => step('cashout', {}, { mines, payout: 1.12, ...change }, from),
  };
}

const IDS = [
  ['the bet’s id', (bet) => ({ betId: `b${bet}` })],
  ['a game’s id', (bet) => ({ gameId: `g${bet}` })],
  ['a constant id', () => ({ gameId: 'mines-1' })],
  ['no id', () => ({})],
];

describe.for(IDS)('honest mines with %s', ([, idOf]) => {
  test('match across reloads in the middle of rounds', async () => {
    const site = await UnlistedSite.open();
    for (let bet = 0; bet < 6; bet++) {
      const round = begin(site, { id: idOf(bet) });
      await round.start();
      await round.pick(round.safe[0]);
      if (bet !== 2 && bet !== 3) await site.reload();
      if (bet < 5) await round.pick(round.safe[1]);
      await (bet % 2 ? round.cashOut() : round.pick(round.mines[0]));
    }
    const session = await site.finish();
    expectClean(session, 6);
    expect(session.rounds.map(({ round }) => round.params.picks.length)).toEqual([3, 2, 3, 2, 3, 1]);
  });

  test.for(['a second tab', 'another device'])(
    'are not accused when %s ends a round and begins the next',
    async (where) => {
      const site = await UnlistedSite.open();
      const tab = where === 'a second tab' ? await site.openTab() : { call() {} };
      const first = begin(site, { id: idOf(1) });
      await first.start();
      await first.pick(first.safe[0]);
      await first.cashOut({}, tab);
      const second = begin(site, { id: idOf(2), tab });
      await second.start();
      await second.pick(second.mines[0], {}, site.tab);
      expect((await site.finish()).verdict).not.toBe('mismatch');
    },
  );

  test('are not accused when the start’s reply is lost', async () => {
    const site = await UnlistedSite.open();
    for (const bet of [1, 2, 3, 4, 5]) {
      const round = begin(site, { id: idOf(bet) });
      await (bet === 2
        ? site.tab.call('POST /api/mines/start', { amount: 1, mines: 3 }, '', 504)
        : round.start());
      await round.pick(round.safe[0]);
      await round.cashOut();
    }
    expect((await site.finish()).report.counts).toMatchObject({ match: 5, mismatch: 0 });
  });
});

describe('tiles as rows and columns', () => {
  async function play(side, terms, move = (mines) => mines) {
    const site = await UnlistedSite.open();
    const placeOf = (tile) => ({ row: Math.floor(tile / side), col: tile % side });
    for (let bet = 0; bet < 6; bet++) {
      const mines = site.mines(2, side ** 2);
      await site.tab.call('POST /api/mines/start', { amount: 1, mines: 2, ...terms }, { nonce: bet });
      await site.tab.call('POST /api/mines/reveal', placeOf(safeTiles(mines)[7]), { safe: true });
      const shown = move(mines);
      await site.tab.call('POST /api/mines/reveal', placeOf(shown[0]), {
        safe: false,
        mines: shown.map(placeOf),
      });
    }
    return site.finish();
  }

  test.for([
    [5, {}],
    [6, { gridSize: 6 }],
    [6, { rows: 6, cols: 6 }],
    [7, { board: '7x7' }],
    [4, { tiles: 16 }],
  ])('match on a board of side %i, sent as %j', async ([side, terms]) => {
    expectClean(await play(side, terms), 6);
  });

  test.for([4, 6, 8])('are not accused on a board of side %i that nothing states', async (side) => {
    const { report } = await play(side, {});
    expect(report.counts).toMatchObject({ mismatch: 0, unchecked: 6 });
  });

  test.for([
    [5, {}],
    [6, { size: 6 }],
  ])('show a moved mine on a board of side %i, sent as %j', async ([side, terms]) => {
    const { findings } = await play(side, terms, (mines) => [safeTiles(mines)[0], mines[1]]);
    expect(findings).toContain('outcome-mismatch');
  });
});

test('numbered tiles are not accused on a larger board that nothing states', async () => {
  const site = await UnlistedSite.open();
  for (let bet = 0; bet < 8; bet++) {
    const mines = site.mines(3, 36);
    await site.tab.call('POST /api/mines/start', { amount: 1, mines: 3, level: 'big' }, { nonce: bet });
    await site.tab.call('POST /api/mines/reveal', { tile: mines[0] }, { isMine: true, mines });
  }
  expect((await site.finish()).report.counts).toMatchObject({ mismatch: 0, unchecked: 8 });
});

describe('a cheat at mines is not green', () => {
  const loss = ({ mines }) => ({ tile: mines[0], isMine: true, mines, payout: 0 });
  test.for([
    ['another tile', (round) => round.pick(round.safe[1], loss(round)), 'terms-differ'],
    ['a cash-out answered with a mine', (round) => round.cashOut(loss(round)), 'terms-differ'],
    ['a cash-out that pays 0', (round) => round.cashOut({ payout: 0 }), 'terms-differ'],
    ['a cash-out with no payout', (round) => round.cashOut({ payout: undefined }), 'payout-not-seen'],
    ['a round left active', (round) => round.cashOut({ active: true }), 'end-not-seen'],
    [
      'a last reply that is lost',
      (_, { tab }) => tab.call('POST /api/mines/cashout', {}, '', 504),
      'end-not-seen',
    ],
  ])('%s', async ([, end, state]) => {
    const site = await UnlistedSite.open();
    for (const ending of [(round) => round.cashOut(), end]) {
      const round = begin(site);
      await round.start();
      await round.pick(round.safe[0]);
      await ending(round, site);
    }
    const { verdict, rounds } = await site.finish();
    expect(verdict).not.toBe('match');
    expect(rounds).toMatchObject([{ verdict: 'match' }, { verdict: 'unchecked', state }]);
  });

  test('more mines than were asked for', async () => {
    const site = await UnlistedSite.open();
    const mines = site.mines(10);
    await site.tab.call('POST /api/mines/start', { amount: 1, mines: 3 }, { mineCount: 10 });
    await site.tab.call('POST /api/mines/reveal', { tile: mines[9] }, { isMine: true, mines });
    expect((await site.finish()).report.findings).toContainEqual(
      expect.objectContaining({ code: 'terms-differ', data: expect.objectContaining({ field: 'mines' }) }),
    );
  });
});
