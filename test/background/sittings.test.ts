import { expect, test } from 'vitest';
import { command } from '../cli/command.ts';
import { DUEL_ROUNDS } from '../core/sittings/duel-rounds.ts';
import { chain, cut, STAKE_1000, STAKE_SALT, settled, sha256, stakeResult } from '../core/sittings/table.ts';
import { Rig } from '../rig/rig.ts';

const GAME_6M = 'd3c8f8688be5afd08f1e8a37a79ad7a5197fce0cbf1a8e39c8df5b76c9eda5dd';
const EARLY = chain(STAKE_1000, 1000, stakeResult);
/** Nearly 200,000 rounds after the nearest known link. */
const LATE = chain(GAME_6M, 2000, stakeResult, 6_000_000);
const SENDER = { url: 'https://stake.com/casino/games/crash', tab: { id: 1 }, frameId: 0 };

function tabOn(rig: Rig, recorder = 'tab') {
  let seq = 0;
  async function tell(...facts) {
    const items = facts.map((fact) => ({ ...fact, seq: seq++, at: rig.clock.now, source: 'traffic' }));
    const body = { recorder, adapterVersion: 1, items, candidates: [] };
    expect(
      await rig.browser.deliver({ type: 'record', body }, { ...SENDER, id: rig.browser.id }),
    ).toMatchObject({ ok: true });
  }
  const shown = ({ number: _, ...round }) => ({ kind: 'shared-round', game: 'crash', ...round });
  return {
    tell,
    async bet({ roundId, result }, settlement = settled(2, result)) {
      const terms = { game: 'crash', params: { target: 2 }, amount: '10', currency: 'usd' };
      const bet = { kind: 'round', id: `bet-${roundId}`, account: 'me', ...terms, inRound: { roundId } };
      await tell({ ...bet, sent: terms, open: true });
      await tell({ ...bet, continued: true, ...settlement }, shown({ roundId, result }));
      await rig.advance(20_000);
    },
    history: (rounds, newest: number) =>
      tell(
        ...rounds
          .slice(newest - 29, newest + 1)
          .reverse()
          .map(shown),
      ),
  };
}

const stepsWalked = async (rig: Rig) =>
  (await (await rig.pages.database()).getAll('strides')).reduce((sum, { steps }) => sum + steps, 0);
const summary = ({ key, verdict, findings, report, money }) => ({
  key,
  verdict,
  findings,
  counts: report.counts,
  money,
});
const winning = EARLY.findIndex(({ result }, at) => at > 100 && result > 2.1);

function archiveOf(rounds, unpaid?): string {
  const rows = rounds.map((round) => {
    const wins = cut(round.result) >= 2 && round !== unpaid;
    const bet = {
      id: `bet-${round.roundId}`,
      type: 'crash',
      gameName: 'crash',
      seedNumber: round.number,
      seed: STAKE_SALT,
    };
    const money = {
      amount: 10,
      currency: 'usd',
      cashoutAt: 2,
      payout: wins ? 20 : 0,
      payoutMultiplier: wins ? 2 : 0,
    };
    return { data: { ...bet, ...money, result: wins ? 'autocashout' : 'busted' } };
  });
  return JSON.stringify(rows);
}

test('crash between bets on a seed pair changes nothing in that session', async () => {
  const [serverSeed, clientSeed] = ['a server seed', 'mine'];
  async function play(withCrash: boolean) {
    const rig = await Rig.start();
    const tab = tabOn(rig);
    const hash = sha256(serverSeed);
    await tab.tell({ kind: 'pair', account: 'me', hash, clientSeed, counter: 0 });
    for (let nonce = 1; nonce <= 4; nonce++) {
      const outcome = { roll: 1 };
      await tab.tell({
        kind: 'round',
        id: `dice-${nonce}`,
        account: 'me',
        game: 'dice',
        params: {},
        outcome,
      });
      if (withCrash) await tab.bet(EARLY[100 + nonce]);
    }
    await tab.tell({ kind: 'pair', account: 'me', hash, clientSeed, counter: 4 });
    await tab.history(EARLY, 120);
    await rig.ask('paste-seeds', { seeds: [serverSeed] });
    const { report, length } = await rig.session(hash);
    const sessions = await rig.sessions();
    return {
      pair: [report.counts, report.findings, length],
      sittings: sessions.filter((one) => one.report.sitting),
    };
  }
  const [alone, mixed] = [await play(false), await play(true)];
  expect(mixed.pair).toEqual(alone.pair);
  expect(alone.sittings).toEqual([]);
  expect(mixed.sittings).toMatchObject([
    { verdict: 'match', report: { rounds: 4 }, money: [{ staked: '40' }] },
  ]);
});

test("the site's state follows a sitting from its bet to its verdict", async () => {
  const rig = await Rig.start();
  const tab = tabOn(rig);
  const state = async () =>
    rig
      .audited()
      .then(
        async () => (await rig.pages.siteState('stake', (await rig.sessions())[0].audited.rulesVersion)).kind,
      );
  await tab.bet(EARLY[100]);
  expect(await state()).toBe('awaiting-seed');
  await tabOn(rig, 'another tab').history(EARLY, 120);
  expect(await state()).toBe('judged');
});

test('an unpaid cash-out survives evidence, a backup and the deletion of its neighbour', async () => {
  const rig = await Rig.start();
  const tab = tabOn(rig);
  await tab.bet(EARLY[winning], { payout: '0' });
  await rig.advance(2 * 3_600_000);
  await tab.bet(EARLY[winning + 10]);
  await tab.history(EARLY, winning + 20);
  const [cheated, honest] = await rig.sessions();
  expect([cheated.verdict, honest.verdict]).toEqual(['mismatch', 'match']);
  expect(cheated.report.owed.amounts).toMatchObject([{ owed: '20' }]);
  expect(cheated.rounds).toMatchObject([
    { serverSeed: EARLY[winning].revealed, round: { outcome: { result: EARLY[winning].result } } },
  ]);
  expect(await rig.recheck(cheated.key, { betIds: true })).toMatchObject({
    claimHolds: true,
    result: { report: { verdict: 'mismatch' } },
  });

  const backup = await rig.backup();
  await rig.ask('delete', { what: 'session', session: honest.key });
  expect((await rig.sessions()).map(summary)).toEqual([summary(cheated)]);
  await rig.restore(backup);
  expect((await rig.sessions()).map(summary)).toEqual([cheated, honest].map(summary));
  const evidence = await rig.evidence(cheated.key);

  const other = await Rig.start();
  await other.restore(backup);
  expect((await other.sessions()).map(summary)).toEqual([cheated, honest].map(summary));
  await other.ask('delete', { what: 'site', site: 'stake' });
  expect(await (await other.pages.database()).count('pages')).toBe(0);
  await other.import(evidence);
  expect(await other.sessions()).toMatchObject([{ verdict: 'mismatch', evidence: {} }]);
});

test('a walk that is cut off goes on, and a later sitting walks only to where it began', async () => {
  const rig = await Rig.start();
  const tab = tabOn(rig);
  await tab.bet(LATE[100]);
  await tab.history(LATE, 110);
  while ((await stepsWalked(rig)) < 40_000) await new Promise(setImmediate);
  await rig.restartBackground();
  expect(await rig.sessions()).toMatchObject([{ verdict: 'match', report: { sitting: { end: 'reached' } } }]);
  expect(await stepsWalked(rig)).toBeLessThan(200_000);

  await rig.advance(10 * 3_600_000);
  await tab.bet(LATE[1900]);
  await tab.history(LATE, 1910);
  expect(await rig.sessions()).toMatchObject([{ verdict: 'match' }, { verdict: 'match' }]);
  expect(await stepsWalked(rig)).toBeLessThan(260_000);
});

test('a walk can be cancelled and resumed', async () => {
  const rig = await Rig.start();
  await rig.import(archiveOf(EARLY.slice(100, 110)));
  const [{ key }] = await rig.sessions();
  const progress = async () => rig.pages.walkProgress(await rig.pages.getSession(key));
  async function cancelAfter(done: number) {
    while (!((await progress())?.done > done)) await new Promise(setImmediate);
    await rig.ask('set-walk', { session: key, state: 'cancelled' });
    return progress();
  }
  await rig.browser.ask({
    type: 'supply-hash',
    body: { site: 'stake', game: 'crash', hash: sha256('no link') },
  });
  const first = await cancelAfter(0);
  expect(first).toMatchObject({ state: 'cancelled' });
  expect(first.done).toBeLessThan(first.total / 4);
  await rig.restartBackground();
  expect(await progress()).toEqual(first);
  await rig.browser.ask({ type: 'set-walk', body: { session: key, state: 'running' } });
  expect((await cancelAfter(first.done)).done).toBeGreaterThan(first.done);
  expect((await rig.session(key)).verdict).toBe('waiting');
});

test("an archive's crash bets wait for a later hash, and count once", async () => {
  const rig = await Rig.start();
  const bets = EARLY.slice(winning - 30, winning + 30);
  await rig.import(archiveOf(bets, EARLY[winning]));
  await rig.import(archiveOf(bets.slice(20), EARLY[winning]));
  expect(await rig.sessions()).toMatchObject([
    { verdict: 'waiting', report: { rounds: 60, sitting: { awaitsHash: 60 } } },
  ]);
  const supply = (more) =>
    rig.ask('supply-hash', { site: 'stake', game: 'crash', hash: STAKE_1000, ...more });
  expect(await supply({ number: 5 })).toMatchObject({ refusal: 'too-early' });
  expect(await supply({ number: 10 ** 9 })).toMatchObject({ refusal: 'beyond-chain' });
  await supply({});
  const [{ key, verdict, findings, report }] = await rig.sessions();
  expect([verdict, findings, report.counts.match]).toEqual(['mismatch', ['payout-mismatch'], 59]);
  expect(await rig.recheck(key)).toMatchObject({ claimHolds: true });
  expect(await supply({})).toMatchObject({ refusal: 'nothing-waits' });
});

test('the command checks the evidence of waiting bets by a later hash, and gives the three answers', async () => {
  const rig = await Rig.start();
  await rig.import(archiveOf(EARLY.slice(100, 140)));
  const evidence = await rig.evidence((await rig.sessions())[0].key);
  const verify = (...flags) => command(['verify', '-', ...flags], evidence);
  expect(await verify()).toMatchObject({
    code: 3,
    stdout: expect.stringContaining('40 crash bets are waiting'),
  });
  const { code, stderr, json } = await verify('--server-seed', STAKE_1000, '--json');
  expect([code, stderr, json().sittings]).toMatchObject([0, '', [{ result: 'follows', end: 'reached' }]]);
});

test('a hash that is recorded later checks them too, and the import can be undone', async () => {
  const rig = await Rig.start();
  const { imports } = await rig.import(archiveOf(EARLY.slice(100, 140)));
  await tabOn(rig).history(EARLY, 900);
  expect(await rig.sessions()).toMatchObject([{ verdict: 'match', report: { rounds: 40 } }]);
  await rig.ask('undo-import', { id: imports[0] });
  expect(await rig.sessions()).toEqual([]);
});

test('a rounds file of crash is one sitting, in which a broken link shows', async () => {
  const rig = await Rig.start();
  const rounds = EARLY.slice(100, 120).with(10, {
    ...EARLY[110],
    revealed: sha256('x'),
    result: stakeResult(sha256('x')),
  });
  const lines = rounds.map(({ number, revealed, result }) =>
    JSON.stringify({
      site: 'stake',
      game: 'crash',
      round: number,
      serverSeed: revealed,
      outcome: { result: cut(result) },
    }),
  );
  await rig.import(lines.join('\n'));
  const [{ findings, report }] = await rig.sessions();
  expect(findings).toContain('chain-broken');
  expect(report.rounds).toBe(20);
});

test('a hash that is pasted for a later import takes nothing from an earlier one', async () => {
  const rig = await Rig.start();
  const supply = (hash: string) => rig.ask('supply-hash', { site: 'stake', game: 'crash', hash });
  await rig.import(archiveOf(EARLY.slice(100, 130)));
  await supply(EARLY[200].revealed);
  await rig.import(archiveOf(EARLY.slice(140, 170)));
  await rig.import(archiveOf(EARLY.slice(500, 530)));
  for (const tooEarly of EARLY.slice(10, 14)) await supply(tooEarly.revealed);
  const verdicts = async (on: Rig) => (await on.sessions()).map(({ verdict }) => verdict).sort();
  expect(await verdicts(rig)).toEqual(['match', 'match', 'waiting']);
  await supply(STAKE_1000);
  expect(await verdicts(rig)).toEqual(['match', 'match', 'match']);
  const backup = await rig.backup();
  const other = await Rig.start();
  await other.restore(backup);
  expect(await verdicts(other)).toEqual(['match', 'match', 'match']);
});

test('an archive gives a recorded bet the number by which a later hash reaches it', async () => {
  const rig = await Rig.start();
  await tabOn(rig).bet(EARLY[winning]);
  await rig.import(archiveOf([EARLY[winning]]));
  await rig.ask('supply-hash', { site: 'stake', game: 'crash', hash: STAKE_1000 });
  expect(await rig.sessions()).toMatchObject([
    { verdict: 'match', report: { rounds: 1 }, money: [{ paid: '20' }] },
  ]);
});

test('hiding the amounts changes no honest verdict', async () => {
  const rig = await Rig.start();
  const tab = tabOn(rig);
  const tooLate = { payout: '0', sent: { game: 'crash', params: {}, step: 'cash-out' } };
  for (const round of EARLY.slice(winning, winning + 6))
    await tab.bet(round, round.result < 2 ? tooLate : undefined);
  await tab.history(EARLY, winning + 20);
  const [{ key }] = await rig.sessions();
  expect((await rig.recheck(key, { amounts: true })).result.report.verdict).toBe('match');
});

test('a row that an earlier release stored without its result is checked when its file is imported again', async () => {
  const rig = await Rig.start();
  const { number, revealed: serverSeed, result } = EARLY[100];
  const stamp = { seq: 0, at: rig.clock.now, source: 'imported' };
  const items = [
    { kind: 'round', id: 'a-bet', game: 'crash', params: {}, amount: '10', payout: '0', ...stamp },
    { kind: 'reveal', serverSeed, ...stamp, seq: 1 },
  ];
  const batches = [{ recorder: 'import-earlier', origin: '', site: 'stake', adapterVersion: 0, items }];
  await rig.ask('stage', {
    upload: 'earlier',
    parts: [{ site: 'stake', hash: sha256(serverSeed), batches }],
  });
  await rig.ask('commit-staged', { upload: 'earlier' });
  expect(await rig.sessions()).toMatchObject([{ rounds: [{ state: 'hash-chain' }] }]);
  const row = {
    site: 'stake',
    game: 'crash',
    id: 'a-bet',
    round: number,
    serverSeed,
    amount: '10',
    payout: '0',
  };
  await rig.import(JSON.stringify({ ...row, outcome: { result: cut(result) } }));
  expect(await rig.sessions()).toMatchObject([{ rounds: [{ state: 'match' }], money: [{ staked: '10' }] }]);
});

test("the evidence of Duel's imported rounds keeps every seed, since each is spent", async () => {
  const rig = await Rig.start();
  const rows = DUEL_ROUNDS.map((round) => ({
    ...round,
    site: 'duel',
    game: 'crash',
    serverSeedHash: sha256(Buffer.from(round.serverSeed, 'hex')),
  }));
  await rig.import(JSON.stringify(rows));
  const [{ key }] = await rig.sessions();
  expect(await rig.recheck(key)).toMatchObject({
    claimHolds: true,
    result: { report: { counts: { match: 2 } } },
  });
});
