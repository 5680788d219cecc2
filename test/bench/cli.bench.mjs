// `fair-witness verify` on dice rounds: its time against a bare script, an archive's against a rounds file's, and its memory at four million lines.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { createHash, createHmac } from 'node:crypto';
import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { figure, MILLION } from './browser/measure.mjs';

const ROUNDS = Math.round(0.4 * MILLION);
const RUNS = 5;
const CLI = join(import.meta.dirname, '../../dist/cli.js');
const BARE = join(import.meta.dirname, 'cli/bare-script.mjs');
const REPORT_PEAK =
  'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');

function diceLine(nonce, { roundsASeed, paid }) {
  const serverSeed = sha256(`seed ${Math.floor(nonce / roundsASeed)}`);
  const clientSeed = 'my-client-seed';
  const digest = createHmac('sha256', serverSeed).update(`${clientSeed}:${nonce}:0`).digest();
  const roll = Math.floor((digest.readUInt32BE(0) / 2 ** 32) * 10001) / 100;
  const bet = paid
    ? { params: { target: 49.5, condition: 'under' }, amount: '0.01', payout: roll < 49.5 ? '0.02' : '0' }
    : { params: {} };
  const round = {
    site: 'stake',
    game: 'dice',
    serverSeed,
    serverSeedHash: sha256(serverSeed),
    clientSeed,
    nonce,
    ...bet,
    outcome: { roll },
  };
  return `${JSON.stringify(round)}\n`;
}

/** The same bet as Stake's archive holds it, in its envelope and with the fields that we pass over. */
function archived(line) {
  const { serverSeed, serverSeedHash, clientSeed, nonce, params, amount, payout, outcome } = JSON.parse(line);
  const id = `0b6f3a52-7c1e-4d8a-9f20-${String(nonce).padStart(12, '0')}`;
  const [userId, createdAt] = ['5d1c9e70-3b4a-4f6d-8a21-7e0c2b9f4a63', 1769601600000 + nonce * 1000];
  const data = {
    id,
    ip: '203.0.113.7/32',
    iid: `house:${400_000_000_000 + nonce}`,
    type: 'casino',
    nonce,
    value: Number(amount),
    active: false,
    amount: Number(amount),
    gameId: 'c3a7e9d1-52b8-4e06-b7f4-19d8a6c0e235',
    mobile: false,
    payout: Number(payout),
    userId,
    currency: 'usdc',
    gameName: 'dice',
    createdAt,
    updatedAt: createdAt,
    clientSeed,
    stateDice: { result: outcome.roll, target: params.target, condition: 'below' },
    serverSeed,
    serverSeedHash,
    payoutMultiplier: Number(payout) > 0 ? 2 : 0,
  };
  return JSON.stringify({ id, user_id: userId, created_at: new Date(createdAt).toISOString(), data });
}

function timed(args, rounds) {
  const start = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, ['--import', REPORT_PEAK, ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 29,
  });
  const seconds = (performance.now() - start) / 1000;
  assert.ok(stdout.startsWith(`{"counts":{"match":${rounds}`), stderr);
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(stderr);
  return { seconds, megabytes: maxRSS / 1024, work: userCPUTime + systemCPUTime };
}

const directory = mkdtempSync(join(tmpdir(), 'fair-witness-bench-'));
const file = join(directory, 'rounds.jsonl');
const verify = (rounds, ...flags) => timed([CLI, 'verify', file, '--json', ...flags], rounds);

function compareArchive() {
  const count = ROUNDS / 2;
  const lines = Array.from({ length: count }, (_, nonce) =>
    diceLine(nonce, { roundsASeed: 1000, paid: true }),
  );
  const [ofLines, ofArchive] = [lines.join(''), `[${lines.map(archived).join(',')}]`].map((text) => {
    writeFileSync(file, text);
    return Array.from({ length: 3 }, () => verify(count, '--summary')).sort((a, b) => a.work - b.work)[0];
  });
  console.log(
    `${figure(count)} bets in a Stake archive: ${(ofArchive.work / ofLines.work).toFixed(1)} times the processor time of a rounds file, ${Math.round(ofArchive.megabytes)} MB at most (best of 3)`,
  );
}

try {
  compareArchive();
  for (const [name, shape] of [
    ['a new seed for every round', { roundsASeed: 1, paid: false }],
    ['a seed every 1,000 rounds, with payouts', { roundsASeed: 1000, paid: true }],
    ['a seed every 1,000 rounds', { roundsASeed: 1000, paid: false }],
  ]) {
    writeFileSync(file, Array.from({ length: ROUNDS }, (_, nonce) => diceLine(nonce, shape)).join(''));
    let [ours, bare] = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
    for (let run = 0; run < RUNS; run++) {
      bare = Math.min(bare, timed([BARE, file], ROUNDS).seconds);
      ours = Math.min(ours, verify(ROUNDS, '--summary').seconds);
    }
    console.log(
      `${figure(ROUNDS)} rounds, ${name}: ${ours.toFixed(2)} s, ${(bare / ours).toFixed(2)} times the bare script's speed (best of ${RUNS})`,
    );
  }

  const small = verify(ROUNDS, '--summary');
  const bytes = readFileSync(file);
  for (let copies = 1; copies < 10; copies++) appendFileSync(file, bytes);
  for (const flags of [['--summary'], []]) {
    const { seconds, megabytes } = verify(10 * ROUNDS, ...flags);
    const growth = (seconds / small.seconds).toFixed(1);
    console.log(
      `${figure(10 * ROUNDS)} rounds, ${['--json', ...flags].join(' ')}: ${Math.round(megabytes)} MB at most, ${growth} times as long as a summary of a tenth as many`,
    );
  }
} finally {
  rmSync(directory, { recursive: true });
}
