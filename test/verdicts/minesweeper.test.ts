import { describe, expect, test } from 'vitest';
import { MinesweeperTable, movesMine, ODD_SHAPES, SHAPES } from '../houses/minesweeper.ts';
import { sessionsOf } from '../houses/perform.ts';
import { Rig } from '../rig/rig.ts';

const sorted = (tiles) => tiles.toSorted((a, b) => a - b);

async function sitDown(shape, digits?) {
  const rig = await Rig.start();
  return { rig, table: await new MinesweeperTable(rig, SHAPES[shape] ?? shape, digits).open() };
}

/** Enough for the picks and the prize to be found. The board takes three. */
const ROUNDS = 16;
const LIST = SHAPES['a list of tiles'];

/** A table whose fields have been found. */
async function settledIn(shape) {
  const { rig, table } = await sitDown(shape);
  await table.playHonestly(ROUNDS);
  await rig.audited();
  return { rig, table };
}

/** The session and its last round, which some shapes report only when the next starts. */
async function lastRound({ rig, table }) {
  if (table.shape.seeds === 'next start') await table.play();
  const [session] = await sessionsOf(rig);
  return { ...session, last: session.rounds.at(-1) };
}

describe.each(Object.keys(SHAPES))('%s', (shape) => {
  test('a round keeps its board and its picks, and neither the account nor its balance', async () => {
    const { rig, table } = await sitDown(shape);
    await table.playHonestly(3);
    const [{ key }] = await rig.sessions();
    const recorded = await rig.observations(key);
    const rounds = recorded.filter(({ kind }) => kind === 'round');
    expect(rounds.length).toBeGreaterThan(1);
    for (const [index, { values }] of rounds.entries()) {
      const lists = Object.values(values).filter(Array.isArray);
      expect(lists.map(sorted)).toContainEqual(sorted(table.played[index].mines));
      expect(lists).toContainEqual(table.played[index].picks);
    }
    expect(JSON.stringify(recorded)).not.toMatch(/secret-long-id|7\.654321/);
  });

  test('honest play matches, payouts and all, and then a moved mine and a short prize do not', async () => {
    const seat = await settledIn(shape);
    const { rig, table } = seat;
    expect(await lastRound(seat)).toMatchObject({ verdict: 'match', report: { leftOut: { payouts: 0 } } });

    await table.play({ safe: 1, rig: movesMine });
    const moved = await lastRound(seat);
    expect(moved).toMatchObject({
      verdict: 'mismatch',
      alarms: ['outcome-mismatch'],
      last: { state: 'mismatch' },
    });
    // Two safe picks of 25 with three mines: 0.002 × 0.99 × (25 × 24) ÷ (22 × 21).
    expect(Number(moved.report.owed.amounts[0].owed)).toBeCloseTo(0.00257143, 7);

    await table.play({ rig: (end) => ({ ...end, payout: end.payout * 0.97 }) });
    const short = await lastRound(seat);
    expect(short.last).toMatchObject({ state: 'match', shortPaid: true });
    const { result } = await rig.recheck(short.key);
    expect(result.report.counts).toEqual(short.report.counts);
  });
});

test.for(Object.keys(ODD_SHAPES))('%s: honest play matches, and a cheat does not', async (shape) => {
  const seat = await settledIn(ODD_SHAPES[shape]);
  const { rig, table } = seat;
  expect(await lastRound(seat)).toMatchObject({ verdict: 'match', report: { rounds: ROUNDS } });
  await table.play({ rig: (end) => ({ ...end, payout: end.payout * 0.97 }) });
  expect((await lastRound(seat)).last).toMatchObject({ state: 'match', shortPaid: true });
  await table.play({ safe: 1, rig: movesMine });
  const moved = await lastRound(seat);
  expect(moved.last).toMatchObject({ state: 'mismatch' });
  expect((await rig.recheck(moved.key)).result.report.counts).toEqual(moved.report.counts);
});

test("what a careless player's page sends around a round accuses nobody", async () => {
  const seat = await settledIn(SHAPES['an object for each tile']);
  const { table } = seat;
  const { start, pick, reply } = table.shape;
  const free = () => [0, 1, 2, 3].find((tile) => !table.next().includes(tile));
  const before = {
    'a question about the prizes': () => table.call('Prizes', { bombs: 2 }, { first: 1.07 }),
    'a bet that is turned down': () =>
      table.call('Start', { ...start(2, 'x'), wager: 9 }, { msg: 'Too much' }),
    'a click after the end': () => table.call('Open', pick(free()), { idle: true }),
  };
  for (const [mishap, act] of Object.entries(before)) {
    await act();
    await table.play();
    expect(await lastRound(seat), mishap).toMatchObject({ verdict: 'match' });
  }

  await table.play({ midway: (tile) => table.call('Open', pick(tile), { message: 'Slow down' }) });
  expect(await lastRound(seat)).toMatchObject({ alarms: [], last: { state: 'payout-not-seen' } });

  // The page shows the round before again, and then the last reply of this one is lost.
  await table.call('State', {}, reply({ opened: [], ...table.played.at(-1) }));
  await table.call('Start', start(3, 'any'), { started: true });
  await table.tab.send('POST /game.asmx/Take', '{}').lose();
  table.playElsewhere();
  await table.read();
  expect((await lastRound(seat)).last).toMatchObject({ state: 'outcome-not-seen' });

  await table.play({ midway: (tile) => table.call('Open', pick(tile), { busy: 1 }) });
  expect((await lastRound(seat)).last).toMatchObject({ state: 'terms-differ' });
});

describe('once the fields are known', () => {
  test.for([
    ['adds a mine', (end) => ({ ...movesMine(end), mines: [...end.mines, end.free[0]] }), 'mismatch'],
    [
      'ends the round on a safe tile, and shows the true board',
      (end) => ({ ...movesMine(end), mines: end.mines }),
      'mismatch',
    ],
    ['pays nothing for a cash-out', (end) => ({ ...end, payout: 0 }), 'mismatch'],
    ['cuts the multiplier to two places', (end) => ({ ...end, payout: 0.00256 }), 'warning'],
    ['hides the board of a stolen round', (end) => ({ ...movesMine(end), mines: undefined }), 'incomplete'],
    ['does not say what it paid', (end) => ({ ...end, payout: undefined }), 'incomplete'],
  ])('a casino that %s', async ([, rig, verdict]) => {
    const seat = await settledIn(LIST);
    await seat.table.play({ rig });
    expect(await lastRound(seat)).toMatchObject({ verdict });
  });

  test('a later session that is rigged throughout is held to them, and its evidence shows why', async () => {
    const { rig, table } = await settledIn(LIST);
    await rig.clock.sleep(2 * 3_600_000);
    await table.open();
    await table.play({ rig: movesMine });
    await table.play({ rig: (end) => ({ ...end, payout: 0 }) });
    const [session] = await sessionsOf(rig);
    expect(session.report).toMatchObject({ rounds: 2, counts: { mismatch: 2 } });
    expect((await rig.recheck(session.key)).result.report.counts.mismatch).toBe(2);
    expect((await rig.recheck(session.key, { amounts: true })).result.report.counts.mismatch).toBe(1);
  });

  test.for([
    ['is refused', (table, tile) => table.call('Open', LIST.pick(tile), { error: 'Too fast' })],
    ['is lost on its way', (table, tile) => table.tab.send('POST /game.asmx/Open', LIST.pick(tile)).lose()],
    ['meets a bad gateway', (table, tile) => table.call('Open', LIST.pick(tile), 'Bad Gateway', 502)],
  ])('a pick that %s is not counted against the prize', async ([, mishap]) => {
    const seat = await settledIn(LIST);
    await seat.table.play({ midway: (tile) => mishap(seat.table, tile) });
    expect(await lastRound(seat)).toMatchObject({ alarms: [], last: { state: 'payout-not-seen' } });
  });

  test('a board is not held to the seed of a later round on another device', async () => {
    const seat = await settledIn(SHAPES['an object for each tile']);
    await seat.table.play({ isReported: false });
    seat.table.playElsewhere();
    await seat.table.read();
    expect((await lastRound(seat)).findings).not.toContain('outcome-mismatch');
  });

  test('a second tab that only watches adds no round', async () => {
    const { rig, table } = await settledIn(SHAPES['an object for each tile']);
    const playing = table.tab;
    const watching = (await table.open()).tab;
    table.tab = playing;
    await table.play({ isReported: false });
    for (table.tab of [watching, playing]) await table.read();
    expect(await sessionsOf(rig)).toMatchObject([{ verdict: 'match', report: { rounds: ROUNDS + 1 } }]);
  });
});

describe('a board that leaves out the mine that was hit', () => {
  const hidingHit = (shape) => ({
    ...shape,
    reply: (state) =>
      shape.reply({ ...state, mines: state.payout === 0 ? state.mines.slice(1) : state.mines }),
  });

  // Half the rounds are lost. Two of those have one mine, and then nothing is left of the board.
  test.for([
    ['a list of tiles', 2],
    ['places, with no count in the request', ROUNDS / 2],
  ])('is no mismatch in %s', async ([shape, unchecked]) => {
    const { rig } = await settledIn(hidingHit(SHAPES[shape]));
    expect(await sessionsOf(rig)).toMatchObject([{ alarms: [], report: { counts: { unchecked } } }]);
  });
});

test('a site that reads three characters for each mine matches too', async () => {
  const { rig, table } = await sitDown(LIST, 3);
  await table.playHonestly(ROUNDS);
  expect(await sessionsOf(rig)).toMatchObject([{ verdict: 'match', report: { leftOut: { payouts: 0 } } }]);
});

test('a site that deals in some other way is not accused, and not green', async () => {
  const { rig, table } = await sitDown(LIST, 4);
  await table.playHonestly(ROUNDS);
  expect(await sessionsOf(rig)).toMatchObject([{ verdict: 'incomplete', alarms: [] }]);
});

test('a backup keeps what has yet to be found', async () => {
  const { rig, table } = await sitDown(LIST);
  await table.playHonestly(4);
  const other = await Rig.start();
  await other.restore(await rig.backup());
  const [{ key }] = await other.sessions();
  const valuesIn = async (log) => (await log.observations(key)).map(({ values }) => values).filter(Boolean);
  expect(await valuesIn(other)).toEqual(await valuesIn(rig));
});
