// `fair-witness verify` and `scrub` on HARs of 500 MB under a heap of 256 MB, against a fifth as much. `HAR_MB` sets the size.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { createHash, createHmac } from 'node:crypto';
import { createWriteStream, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';

const BYTES = Number(process.env.HAR_MB ?? 500) * 1e6;
const CLI = join(import.meta.dirname, '../../dist/cli.js');
const REPORT_USAGE =
  'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))';
const START = Date.UTC(2025, 0, 1);

const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const [SEED, NEXT] = [sha256('seed'), sha256('next')];
const user = (seed, nonce) => ({
  id: 'a-user',
  activeClientSeed: { seed: 'mine' },
  activeServerSeed: { seedHash: sha256(seed), nextSeedHash: sha256(NEXT), nonce },
});
const HEADERS = Array.from({ length: 14 }, (_, at) => ({
  name: `x-header-${at}`,
  value: sha256(`${at}`).slice(24),
}));

function entry(at, path, request, reply) {
  const text = JSON.stringify(reply);
  return JSON.stringify({
    startedDateTime: new Date(START + at).toISOString(),
    time: 30,
    request: {
      method: 'POST',
      url: `https://stake.com${path}`,
      headers: HEADERS,
      postData: { text: JSON.stringify(request) },
    },
    response: {
      status: 200,
      headers: HEADERS,
      content: { size: text.length, mimeType: 'application/json', text },
    },
  });
}

const TERMS = { amount: 1, currency: 'usdt', target: 49.5, condition: 'below' };

function bet(index) {
  const digest = createHmac('sha256', SEED)
    .update(`mine:${index + 1}:0`)
    .digest();
  const result = Math.floor((digest.readUInt32BE() / 2 ** 32) * 10_001) / 100;
  const payout = result < 49.5 ? 2 : 0;
  const state = { result, target: 49.5, condition: 'below' };
  const id = sha256(`bet ${index}`).slice(28);
  return {
    diceRoll: {
      id,
      game: 'dice',
      amount: 1,
      currency: 'usdt',
      payout,
      payoutMultiplier: payout,
      user: { id: 'a-user' },
      state,
    },
  };
}

const betEntry = (index) => `${entry(100 * (index + 1), '/_api/casino/dice/roll', TERMS, bet(index))},\n`;
const frame = (type, at, data) =>
  JSON.stringify({ type, time: (START + at) / 1000, opcode: 1, data: JSON.stringify(data) });
const QUERY =
  'mutation DiceRoll { diceRoll(amount: $amount, target: $target, condition: $condition) { id } }';

/** Each gives about `bytes` of entries, and counts its bets in `played`. */
const SHAPES = {
  *'nothing but bets'(bytes, played) {
    for (let left = bytes; left > 0; ) {
      const text = betEntry(played.rounds++);
      left -= text.length;
      yield text;
    }
  },
  *'one socket of nothing but bets'(bytes, played) {
    yield `{"startedDateTime":"${new Date(START).toISOString()}","request":{"url":"wss://stake.com/_api/websockets"},"_webSocketMessages":[`;
    for (let left = bytes; left > 0; ) {
      const index = played.rounds++;
      const [id, at] = [`${index}`, 100 * (index + 1)];
      const text = `${index ? ',' : ''}${frame('send', at, { id, payload: { query: QUERY, variables: TERMS } })},${frame('receive', at + 30, { id, payload: { data: bet(index) } })}\n`;
      left -= text.length;
      yield text;
    }
    yield ']},\n';
  },
  *'one body'(bytes, played) {
    const [start, end] = entry(50, '/_api/graphql', {}, 'BODY').split('BODY');
    const piece = 'a line\\\\n of a long text'.repeat(1000);
    yield start;
    for (let left = bytes; left > 0; left -= piece.length) yield piece;
    yield `${end},\n`;
    while (played.rounds < 20) yield betEntry(played.rounds++);
  },
};

function* harOf(shape, bytes, played) {
  yield `{"log":{"version":"1.2","entries":[${entry(0, '/_api/graphql', { query: 'seed' }, { data: { user: user(SEED, 0) } })},\n`;
  yield* shape(bytes, played);
  const previousServerSeed = { seed: SEED, seedHash: sha256(SEED) };
  const last = { data: { user: { ...user(NEXT, 0), previousServerSeed } } };
  yield `${entry(100 * (played.rounds + 2), '/_api/graphql', { query: 'seed' }, last)}]}}`;
}

function run(...args) {
  const flags = ['--max-old-space-size=256', '--import', REPORT_USAGE];
  const { stdout, stderr, status } = spawnSync(process.execPath, [...flags, CLI, ...args], {
    encoding: 'utf8',
  });
  assert.equal(status, 0, stderr);
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(stderr);
  return { stdout, megabytes: Math.round(maxRSS / 1024), seconds: (userCPUTime + systemCPUTime) / 1e6 };
}

const directory = mkdtempSync(join(tmpdir(), 'fair-witness-bench-'));
const [file, scrubbed] = ['play.har', 'scrubbed.har'].map((name) => join(directory, name));

async function measure(shape, bytes) {
  const played = { rounds: 0 };
  await pipeline(harOf(shape, bytes, played), createWriteStream(file));
  const verify = run('verify', file, '--json', '--summary');
  assert.equal(JSON.parse(verify.stdout).counts.match, played.rounds);
  return {
    ...played,
    verify,
    scrub: process.env.HAR_SCRUB === '0' ? undefined : run('scrub', file, '--output', scrubbed),
  };
}

try {
  for (const [name, shape] of Object.entries(SHAPES)) {
    const [small, large] = [await measure(shape, BYTES / 5), await measure(shape, BYTES)];
    for (const command of ['verify', 'scrub'].filter((one) => large[one])) {
      const { seconds, megabytes } = large[command];
      const growth = (seconds / small[command].seconds).toFixed(1);
      console.log(
        `${command}, ${BYTES / 1e6} MB, ${name} (${large.rounds.toLocaleString('en')} rounds): ${seconds.toFixed(1)} s of processor time, ${growth} times that of a fifth as much, ${megabytes} MB at most`,
      );
    }
  }
} finally {
  rmSync(directory, { recursive: true });
}
