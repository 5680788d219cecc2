import { createHmac } from 'node:crypto';
import { expect, test } from 'vitest';
import { answerOf } from '../../src/ui/sessions/answer.ts';
import { checkFiles } from '../../src/ui/verifier/files/check-files.ts';
import { command } from '../cli/command.ts';
import { Rig } from '../rig/rig.ts';
import { csvOf, logAsCsv, range, sha256 } from './imported-files.ts';
import { METHOD, UnlistedSite } from './unlisted-site.ts';

/** Honest rolls, but for the fifth. */
async function played(method: object | undefined, bets = 9) {
  const site = await UnlistedSite.open({ method });
  for (const bet of range(1, bets)) {
    const { nonce } = site.house;
    const roll = bet === 5 ? Math.floor(site.roll() + 50) % 100 : site.roll();
    await site.tab.call('POST /api/dice/bet', { amount: 1 }, { id: `bet-${bet}`, nonce, roll, payout: 0 });
  }
  return { site, session: await site.finish() };
}

const verdictsOf = ({ rounds }) => rounds.map(({ verdict }) => verdict);

test.for([
  [true, 'mismatch'],
  [false, 'unchecked'],
])(
  "the log's CSV of a set-up site has its verdicts everywhere (published: %s)",
  async ([published, altered]) => {
    const { site, session } = await played({ ...METHOD, published });
    const verdicts = range(1, 9).map((bet) => (bet === 5 ? altered : 'match'));
    expect(verdictsOf(session)).toEqual(verdicts);
    const csv = await logAsCsv(site.rig);
    for (const rig of [site.rig, await Rig.start()]) {
      await rig.import(csv);
      expect(verdictsOf(await rig.session(site.hash))).toEqual(verdicts);
    }
    expect(verdictsOf((await command(['verify', '-', '--json'], csv)).json())).toEqual(verdicts);
    const { stated } = await checkFiles([new File([csv], 'log.csv')], {}, () => {});
    expect(stated.counts).toEqual(session.report.counts);
  },
);

test("a file's method is not that of any recorded session", async () => {
  const { site } = await played(METHOD);
  const csv = await logAsCsv(site.rig);
  const other = csv.replaceAll('float-stream', 'labelled-stream').replaceAll('true', 'false');
  await site.rig.import(other.replaceAll(/^\d{4}/gm, '2030'));
  expect((await site.rig.session(site.hash)).report).toMatchObject({ verdict: 'mismatch', method: METHOD });

  // One roll is too few for the log to find the method by itself.
  const { site: without } = await played(undefined, 1);
  await without.rig.import(csv);
  const { report } = await without.rig.session(without.hash);
  expect([report.method, report.counts.match]).toEqual([undefined, 0]);
});

test('a mismatch under a scheme that was only tried says so, and names the method that fits', async () => {
  const rows = range(1, 8).map((nonce) => {
    const float = createHmac('sha256', 's').update(`c:${nonce}:0:0`).digest().readUInt32BE() / 2 ** 32;
    const seeds = { 'Server Seed': 's', 'Client Seed': 'c', Nonce: nonce };
    return { Site: 'float-stream', Game: 'dice', ...seeds, Result: Math.floor(float * 10_001) / 100 };
  });
  const rig = await Rig.start();
  await rig.import(csvOf(rows));
  const { title, text } = answerOf(await rig.session(sha256('s')));
  expect(title).toBe("This may not be the casino's method");
  expect(text).toMatch(/fit another method.*\{client\}:\{nonce\}:\{cursor\}:0/);
  expect(text).not.toMatch(/evidence/);
});
