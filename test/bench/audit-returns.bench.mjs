// What true returns add to the audit of a recorded session, in processor time, against a build without them.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { build } from 'esbuild';
import { figure, MILLION } from './browser/measure.mjs';

const BATCH = 1000;
const RUNS = 3;
const LEFT_OUT = {
  'tally-returns': 'export function* tallyReturns() { return []; }',
  prices: 'export class Prices { add() {} }',
};

async function load(plugins) {
  const { outputFiles } = await build({
    stdin: {
      contents: `export { newAudit } from './formats/session-file.ts';
        export { SITE_RULES } from './sites/rules.ts';`,
      resolveDir: join(import.meta.dirname, '../../src'),
    },
    bundle: true,
    write: false,
    format: 'esm',
    plugins,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

const leaveOut = (builder) =>
  builder.onLoad({ filter: /audit.(returns.tally-returns|columns.prices)\.ts$/ }, ({ path }) => ({
    contents: LEFT_OUT[/([\w-]+)\.ts$/.exec(path)[1]],
  }));
const [whole, bare] = [await load([]), await load([{ name: 'no-returns', setup: leaveOut }])];

const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const serverSeed = sha256('benchmark');
const [hash, clientSeed] = [sha256(serverSeed), 'my-client-seed'];
const PLAYS = {
  dice: { target: 49.5, condition: 'under' },
  mines: { mines: 3, picks: [3, 7] },
  plinko: { rows: 16, risk: 'low' },
};

/** A martingale under a label of 99%, and the seed. */
function sessionOf(game, params) {
  const rule = whole.SITE_RULES.stake.games[game];
  const offer = { type: 'claim', game, percent: '99' };
  const facts = [
    { kind: 'pair', hash, clientSeed, counter: 0 },
    { kind: 'detail', id: 'offer', offer, source: 'markup' },
  ];
  for (let nonce = 1; nonce <= MILLION; nonce++) {
    const { alsoShownAs: _, ...outcome } = rule.variants[0].deal({ serverSeed, clientSeed, nonce }, params);
    const multiplier = rule.payout.multiplier(params, outcome) ?? 0;
    const amount = String(0.01 * 2 ** (nonce % 7));
    const paid = { payout: String(Number((amount * multiplier).toFixed(8))), multiplier: String(multiplier) };
    facts.push({
      kind: 'round',
      id: `bet-${nonce}`,
      game,
      params,
      outcome,
      amount,
      ...paid,
      currency: 'usdt',
    });
  }
  facts.push({ kind: 'rotation', hash: sha256(hash) }, { kind: 'reveal', serverSeed, hash });
  const items = facts.map((fact, seq) => ({
    source: 'traffic',
    ...fact,
    seq,
    at: 1_800_000_000_000 + seq * 200,
  }));
  // Through JSON, so that its texts are new ones, as a stored session's are.
  return Array.from({ length: Math.ceil(items.length / BATCH) }, (_, at) =>
    JSON.stringify({ recorder: 'tab', placed: 'here', items: items.slice(at * BATCH, (at + 1) * BATCH) }),
  );
}

function timeOf({ newAudit }, batches) {
  const audit = newAudit({ site: 'stake', hash, length: MILLION }, true);
  let time = 0;
  const timed = (work) => {
    const start = process.cpuUsage();
    const result = work();
    time += process.cpuUsage(start).user / 1000;
    return result;
  };
  for (const text of batches) {
    const batch = JSON.parse(text);
    timed(() => audit.add(batch));
  }
  const { report } = timed(() => audit.finish());
  assert.equal(report.counts.match, MILLION);
  assert.equal(report.returns?.[0].meetsClaim, newAudit === whole.newAudit || undefined);
  return time;
}

for (const [game, params] of Object.entries(PLAYS)) {
  const batches = sessionOf(game, params);
  const runs = Array.from({ length: RUNS }, () => [timeOf(whole, batches), timeOf(bare, batches)]);
  const [withReturns, without] = [0, 1].map((side) => Math.min(...runs.map((run) => run[side])));
  console.log(
    `${game}: returns add ${(100 * (withReturns / without - 1)).toFixed(1)}% to auditing ${figure(MILLION)} rounds (${figure(withReturns)} against ${figure(without)} ms)`,
  );
}
