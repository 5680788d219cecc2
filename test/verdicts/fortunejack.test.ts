import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ASK, FortuneHouse, NAME, PROVIDER, pageOf, socketOf } from '../houses/fortunejack.ts';
import { Rig } from '../rig/rig.ts';

const DAY = 86_400_000;

/** A profile a month after the tables were published, with the provider's host allowed. */
async function start(game) {
  const rig = await Rig.start();
  rig.clock.now = Date.UTC(2026, 10, 24) + 30 * DAY;
  await rig.allow(PROVIDER);
  const house = new FortuneHouse(game);
  return { rig, house, hash: house.pair.hash, player: await sitDown(rig, house) };
}

async function sitDown(rig, house) {
  const tab = await rig.open(pageOf(house.game));
  const socket = tab.openSocket(socketOf(house.game));
  const ask = ASK[house.game];
  const receive = async (frames) => {
    for (const frame of frames) await socket.receive(frame);
  };
  const send = async (text) => {
    await socket.send(text);
    return house.answer(text);
  };
  const call = async (text) => receive(await send(text));
  await call(ask.login);
  return {
    tab,
    socket,
    send,
    receive,
    // Keno tells of the last pair as it opens, and plinko when its dialog does.
    look: () => ask.look && call(ask.look),
    rotate: (seed = 'my-own-seed') => call(ask.rotate(seed)),
    async bet(...sizes) {
      for (const size of sizes) await call(ask.bet(size));
    },
  };
}

const verdictsOf = ({ rounds }) => rounds.map(({ verdict }) => verdict);
const ODDS = ['return-below-claim', 'site-chose-client-seed', 'order-unknown'];
const faultsOf = ({ findings }) => findings.filter((code) => !ODDS.includes(code));

describe.each(['plinko', 'keno'])('%s', (game) => {
  const MIXED = [8, 12, 9, 9, 12, 8];

  test('is told of the table before any seed, and then matches at the nonces that the server used', async () => {
    const { rig, house, hash, player } = await start(game);
    await player.bet(...MIXED);
    const waiting = await rig.session(hash);
    expect([waiting.verdict, waiting.site]).toEqual(['waiting', 'fortunejack']);
    expect(
      waiting.report.findings.find(({ code }) => code === 'return-below-claim').data.percent,
    ).toBeCloseTo(97, 0);
    await player.rotate();
    const session = await rig.session(hash);
    expect([session.report.counts.match, faultsOf(session)]).toEqual([6, []]);
    expect(session.rounds.map(({ nonce }) => nonce)).toEqual(house.nonces);
    expect((await rig.recheck(hash)).claimHolds).toBe(true);
    expect(await rig.backup()).not.toMatch(new RegExp(`PLANTED|${NAME}|918273`));
  });

  test.each([0, 3, 5])('a rigged result at place %i is a mismatch, and the others match', async (place) => {
    const { rig, house, hash, player } = await start(game);
    for (const [index, size] of MIXED.entries()) {
      house.rigsNext = index === place;
      await player.bet(size);
    }
    await player.rotate();
    const session = await rig.session(hash);
    expect(verdictsOf(session)).toEqual(MIXED.map((_, index) => (index === place ? 'mismatch' : 'match')));
    expect(faultsOf(session)).toEqual(['outcome-mismatch']);
  });

  test('a lost reply is an unanswered bet, and no gap', async () => {
    const { rig, house, hash, player } = await start(game);
    await player.bet(...MIXED);
    await player.send(ASK[game].bet(12));
    await player.bet(...MIXED);
    await rig.advance(16_000);
    await player.rotate();
    const session = await rig.session(hash);
    expect([session.report.counts.match, faultsOf(session)]).toEqual([12, ['unanswered-bet']]);
    expect(session.report.findings.find(({ code }) => code === 'unanswered-bet').data.nonce).toBe(
      house.nonces[6],
    );
  });

  test('bets on another device are counted as bets', async () => {
    const { rig, house, hash, player } = await start(game);
    await player.bet(12, 12, 12, 12);
    for (const size of [12, 12, 12]) house.answer(ASK[game].bet(size));
    await player.bet(12, 12, 12, 12);
    await player.rotate();
    const { report } = await rig.session(hash);
    expect(report.counts.match).toBe(8);
    expect(report.findings.find(({ code }) => code === 'nonce-gap').data.missing).toBe(3);
  });

  test('bets after a change of seeds elsewhere go to the new pair', async () => {
    const { rig, house, hash, player } = await start(game);
    await player.bet(...MIXED);
    house.answer(ASK[game].rotate('on-the-phone'));
    const second = house.pair.hash;
    await player.bet(...MIXED);
    const later = await sitDown(rig, house);
    await later.look();
    await later.rotate();
    const sessions = [await rig.session(hash), await rig.session(second)];
    expect(sessions.map(({ report }) => [report.rounds, report.counts.match])).toEqual([
      [6, 6],
      [6, 6],
    ]);
  });

  test('a counter that is set back to use numbers again is caught', async () => {
    const { rig, house, hash, player } = await start(game);
    await player.bet(...MIXED);
    house.pair.used -= 3;
    await player.bet(...MIXED, ...MIXED);
    house.pair.used += 3;
    await player.rotate();
    expect((await rig.session(hash)).verdict).toBe('mismatch');
  });
});

test('two tabs with balls of several boards in the air match, unless one is rigged', async () => {
  const ball = fc.record({ tab: fc.nat(1), rows: fc.constantFrom(8, 9, 12) });
  const volleys = fc.array(fc.array(ball, { minLength: 1, maxLength: 3 }), { minLength: 2, maxLength: 4 });
  const holds = fc.asyncProperty(volleys, fc.option(fc.nat(1), { freq: 2 }), async (planned, rigged) => {
    const { rig, house, hash, player } = await start('plinko');
    const players = [player, await sitDown(rig, house)];
    for (const volley of planned) {
      const answers = [];
      for (const { tab, rows } of volley) {
        house.rigsNext = house.nonces.length === rigged;
        answers.unshift([tab, await players[tab].send(ASK.plinko.bet(rows))]);
      }
      for (const [tab, frames] of answers) await players[tab].receive(frames);
    }
    await rig.advance(2000);
    await player.rotate();
    const session = await rig.session(hash);
    const failing = rigged === null ? 0 : 1;
    expect(session.report.counts).toMatchObject({ match: house.nonces.length - failing, mismatch: failing });
    expect(faultsOf(session)).toEqual(failing ? ['outcome-mismatch'] : []);
  });
  await fc.assert(holds, { seed: 17, numRuns: 12 });
});

test('each game has its own pair', async () => {
  const { rig, hash, player } = await start('plinko');
  const keno = new FortuneHouse('keno', 'second');
  const other = keno.pair.hash;
  const atKeno = await sitDown(rig, keno);
  for (const one of [player, atKeno, player, atKeno]) await one.bet(8, 9);
  await atKeno.rotate();
  await player.rotate();
  const sessions = [await rig.session(hash), await rig.session(other)];
  expect(sessions.map((session) => [session.report.counts.match, faultsOf(session)])).toEqual([
    [4, []],
    [4, []],
  ]);
});

test("a table that has been put right is judged as it is today, not by November's", async () => {
  const rig = await Rig.start();
  rig.clock.now = Date.UTC(2027, 0, 10);
  await rig.allow(PROVIDER);
  const house = new FortuneHouse('plinko');
  const { hash } = house.pair;
  house.boards = [Array(3).fill('13:3:1.3:0.7:0.4:0.7:1.3:3:14').join(';')];
  const player = await sitDown(rig, house);
  await player.bet(...Array(12).fill(8));
  await player.rotate();
  const session = await rig.session(hash);
  expect([session.verdict, session.findings]).toEqual(['match', ['site-chose-client-seed']]);
});

test('a refusal takes no numbers, and a bet settled on another board is a mismatch', async () => {
  const { rig, house, hash, player } = await start('plinko');
  await player.socket.send(ASK.plinko.bet(12));
  await player.socket.receive('90,3\r\n');
  await player.bet(8, 9);
  await player.rotate();
  expect(faultsOf(await rig.session(hash))).toEqual([]);
  await player.socket.send(ASK.plinko.bet(8, 'high'));
  await player.receive(house.answer(ASK.plinko.bet(8, 'low')));
  expect((await rig.session(house.pair.hash)).findings).toContain('bet-changed');
});

test("the provider's pages for other casinos and other games get no script", async () => {
  const { rig } = await start('plinko');
  expect(rig.scriptsAt(pageOf('keno'))).toEqual(['content/tap.js', 'content/fortunejack.js']);
  expect([`${PROVIDER}/other/plinko/`, `${PROVIDER}/fj/dice/`].flatMap((url) => rig.scriptsAt(url))).toEqual(
    [],
  );
});

test('whatever is lost, reloaded or played elsewhere, honest play is no mismatch', async () => {
  const step = fc.record({
    event: fc.constantFrom('bet', 'bet', 'bet', 'bet', 'lose', 'elsewhere', 'reload', 'rotate elsewhere'),
    rows: fc.constantFrom(8, 9, 12),
  });
  const holds = fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 20 }), async (steps) => {
    const { rig, house, player: first } = await start('plinko');
    let player = first;
    for (const { event, rows } of steps) {
      if (event === 'bet') await player.bet(rows);
      else if (event === 'lose') await player.send(ASK.plinko.bet(rows));
      else if (event === 'reload') player = await player.tab.close().then(() => sitDown(rig, house));
      else house.answer(event === 'elsewhere' ? ASK.plinko.bet(rows) : ASK.plinko.rotate('on-the-phone'));
    }
    await rig.advance(16_000);
    await player.look();
    await player.rotate();
    const sessions = await rig.sessions();
    expect(sessions.filter(({ verdict }) => verdict === 'mismatch').map(faultsOf)).toEqual([]);
    if (steps.every(({ event }) => !event.includes('elsewhere')))
      expect(sessions.flatMap(faultsOf)).not.toContain('nonce-gap');
  });
  await fc.assert(holds, { seed: 17, numRuns: Number(process.env.FUZZ_RUNS ?? 10) });
});
