// 500 Casino's towers, which are dealt from a seed that is made from the account id.
import { expect, test } from 'vitest';
import { parseRoundLine, verifyRound } from '../../src/index.ts';
import { Rig } from '../rig/rig.ts';
import { ORACLE } from '../sites/oracle.ts';
import { logAsCsv, range, sha256 } from './imported-files.ts';

const gameSeeds = range(1, 12).reduce((seeds) => [...seeds, sha256(seeds.at(-1))], [sha256('account')]);

/** As the screen shows a round that went for the first column twice: the safe picks, and the one that lost. */
function roundOf(gameSeed: string) {
  const { rows } = ORACLE['500casino'].tower({ s: 's', c: 'mine' }, { gameSeed, difficulty: 'easy' });
  const fatal = rows.slice(0, 2).findIndex((safe) => !safe.includes(0));
  const picks = fatal === 0 ? [0] : [0, 0];
  const outcome = fatal < 0 ? { rows: [[0], [0]] } : { rows: picks.slice(1).map(() => [0]), hit: 0 };
  const seeds = { serverSeed: 's', serverSeedHash: sha256('s'), clientSeed: 'mine', gameSeed };
  const params = { difficulty: 'easy', picks };
  return {
    site: '500casino',
    game: 'tower',
    ...seeds,
    params,
    outcome,
    amount: '16660',
    payout: fatal < 0 ? '33830' : '0',
  };
}

const ROUNDS = gameSeeds.map(roundOf);
const check = (round) => verifyRound(parseRoundLine(JSON.stringify(round)));

test('rounds match with no nonce, and a pick that was safe cannot be called a trap', () => {
  expect(new Set(ROUNDS.map(({ payout }) => payout)).size).toBe(2);
  for (const round of ROUNDS)
    expect(check(round)).toMatchObject({ verdict: 'match', payout: { status: 'match' } });
  const won = ROUNDS.find(({ payout }) => payout > 0);
  expect(check({ ...won, outcome: { rows: [[0]], hit: 0 }, payout: '0' }).state).toBe('mismatch');
  expect(check({ ...won, gameSeed: undefined })).toMatchObject({ verdict: 'unchecked', problem: 'gameSeed' });
});

test('the log checks them, and no export holds a game seed', async () => {
  const rig = await Rig.start();
  await rig.importWith({}, ROUNDS.map((round) => JSON.stringify(round)).join('\n'));
  expect((await rig.session(sha256('s'))).report.counts).toMatchObject({ match: 13, mismatch: 0 });
  const evidence = await rig.evidence(sha256('s'));
  for (const text of [evidence, await logAsCsv(rig)]) {
    expect(text).toContain('500casino');
    expect(gameSeeds.filter((seed) => text.includes(seed))).toEqual([]);
  }
  expect(await rig.verify(evidence)).toMatchObject({
    claimHolds: true,
    result: { report: { counts: { unchecked: 13, mismatch: 0 } } },
  });
});
