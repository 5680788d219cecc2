// What true returns add to judging stated rounds, in processor time. Reading the file is left out of both.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { build } from 'esbuild';
import { figure, MILLION } from './browser/measure.mjs';

/** Few enough to stay in the cache, as a round does between its checks and its return. */
const PIECE = 250;

const { outputFiles } = await build({
  stdin: {
    contents: `export { StatedTally } from './core/stated-tally.ts';
      export { SiteReturns } from './core/returns/tally.ts';
      export { SITE_RULES } from './sites/rules.ts';`,
    resolveDir: join(import.meta.dirname, '../../src'),
  },
  bundle: true,
  write: false,
  format: 'esm',
});
const { StatedTally, SiteReturns, SITE_RULES } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);

const serverSeed = createHash('sha256').update('benchmark').digest('hex');
const serverSeedHash = createHash('sha256').update(serverSeed).digest('hex');
const { stake } = SITE_RULES;

const martingale = (nonce) => (0.01 * 2 ** (nonce % 7)).toFixed(8);
const PLAYS = {
  'dice, one bet repeated': () => ['dice', { target: 49.5, condition: 'under' }, '0.01000000'],
  'dice, 90 targets and 7 stakes': (nonce) => [
    'dice',
    { target: 5.5 + ((nonce * 37) % 90), condition: 'under' },
    martingale(nonce),
  ],
  limbo: (nonce) => ['limbo', { target: 2 }, martingale(nonce)],
  mines: (nonce) => ['mines', { mines: 3, picks: [3, 7, 11, 19].slice(nonce % 4) }, martingale(nonce)],
  plinko: (nonce) => ['plinko', { rows: 16, risk: 'low' }, martingale(nonce)],
  keno: (nonce) => ['keno', { picks: [2, 9, 14, 21, 33], risk: 'classic' }, martingale(nonce)],
};

/** Through JSON, so that its texts are new ones, as a file's are. */
function roundAt(nonce, play) {
  const [game, params, amount] = play(nonce);
  const rule = stake.games[game];
  const seeds = { serverSeed, clientSeed: 'my-client-seed', nonce };
  const outcome = rule.variants[0].deal(seeds, params);
  const multiplier = rule.payout.multiplier(params, outcome) ?? 0;
  const paid = { amount, payout: (amount * multiplier).toFixed(8), multiplier: String(multiplier) };
  const at = 1_800_000_000_000 + nonce * 200;
  const round = {
    site: 'stake',
    game,
    params,
    outcome,
    serverSeedHash,
    ...seeds,
    ...paid,
    currency: 'usdt',
    at,
  };
  return JSON.parse(JSON.stringify(round));
}

function processorTime(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return user + system;
}

const claim = { percent: '99', source: 'flag' };
for (const [name, play] of Object.entries(PLAYS)) {
  const [judged, alone] = [new StatedTally(SITE_RULES, claim), new SiteReturns()];
  let [whole, returns] = [0, 0];
  for (let from = 0; from < MILLION; from += PIECE) {
    const rounds = Array.from({ length: PIECE }, (_, at) => roundAt(from + at, play));
    whole += processorTime(() => {
      for (const round of rounds) judged.add(round);
    });
    returns += processorTime(() => {
      for (const round of rounds) {
        const context = { claim, isShortPaid: false, isReplayed: true };
        alone.at(round.site, stake, false).add(round, round.nonce, round.nonce, context);
      }
    });
  }
  whole += processorTime(() => assert.equal(judged.report().counts.mismatch, 0));
  returns += processorTime(() => {
    const report = alone.report();
    assert.deepEqual(report.findings, []);
    assert.ok(Math.abs(report.returns[0].lowest - 99) < 0.5 && report.returns[0].bets >= MILLION);
  });
  const added = ((100 * returns) / (whole - returns)).toFixed(1);
  console.log(
    `${name}: returns add ${added}% to judging ${figure(MILLION)} rounds (${figure(returns / 1000)} ms to ${figure((whole - returns) / 1000)} ms)`,
  );
}
