// Evidence files of long sessions at Stake, dealt with node:crypto by its published rules.
import { createHash, createHmac, randomInt, randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');

const SEED = sha256('the seed of the session');
const HASH = sha256(SEED);
const NEXT_HASH = sha256('the next seed');
const ACCOUNT = sha256('a salted account').slice(0, 32);
const BATCH = 1000;
const CLIENT_SEED = 'benchmark';
const TILES = 25;

const coins = (amount) => String(Number(amount.toPrecision(12)));

const digestOf = (nonce, cursor) =>
  createHmac('sha256', SEED).update(`${CLIENT_SEED}:${nonce}:${cursor}`).digest();

/** Autobet that doubles its stake after a loss. */
function* dice(rounds) {
  for (let nonce = 1, losses = 0; nonce <= rounds; nonce++) {
    const outcome = { roll: Math.floor((digestOf(nonce, 0).readUInt32BE(0) / 2 ** 32) * 10001) / 100 };
    const won = outcome.roll > 50.5;
    const stake = 0.0001 * 2 ** losses;
    const bet = { game: 'dice', params: { target: 50.5, condition: 'over' }, amount: coins(stake) };
    yield {
      kind: 'round',
      id: randomUUID(),
      ...bet,
      outcome,
      payout: won ? coins(2 * stake) : '0',
      multiplier: won ? '2' : '0',
      currency: 'btc',
      sent: { ...bet, currency: 'btc' },
    };
    losses = won ? 0 : losses + 1;
  }
}

function drawTiles(count, below) {
  const left = Array.from({ length: TILES }, (_, tile) => tile);
  return Array.from({ length: count }, (_, draw) => left.splice(below(left.length, draw), 1)[0]);
}

function boardOf(nonce, count) {
  let digest;
  return drawTiles(count, (range, draw) => {
    if (draw % 8 === 0) digest = digestOf(nonce, draw / 8);
    return Math.floor((digest.readUInt32BE(4 * (draw % 8)) / 2 ** 32) * range);
  });
}

/** Each round has its own stake, mines and picks. Its bet leaves it open, and a second reply settles it. */
function* mines(rounds) {
  for (let nonce = 1; nonce <= rounds; nonce++) {
    const count = randomInt(1, 11);
    const board = boardOf(nonce, count);
    const asked = drawTiles(randomInt(1, 7), (range) => randomInt(range));
    const fatal = asked.findIndex((tile) => board.includes(tile));
    const safe = fatal < 0 ? asked : asked.slice(0, fatal);
    const hit = fatal < 0 ? [] : [asked[fatal]];
    let offer = 0.99;
    const steps = safe.map((_, taken) => {
      offer *= (TILES - taken) / (TILES - count - taken);
      return String(offer);
    });
    const stake = randomInt(1, 1e7) / 1e8;
    const terms = { game: 'mines', amount: coins(stake), currency: 'btc' };
    const round = { kind: 'round', id: randomUUID(), ...terms };
    yield {
      ...round,
      params: { mines: count, picks: [] },
      sent: { ...terms, params: { mines: count } },
      open: true,
    };
    yield {
      ...round,
      params: { mines: count, picks: [...safe, ...hit] },
      outcome: { mines: board, ...(safe.length > 0 && { safe }), ...(hit.length > 0 && { hit }) },
      payout: fatal < 0 ? coins(stake * offer) : '0',
      multiplier: fatal < 0 ? String(offer) : '0',
      steps: safe.length > 0 ? steps : undefined,
      sent: { game: 'mines', params: { picks: asked }, step: 'choice' },
      continued: true,
    };
  }
}

const GAMES = { dice, mines };

function* factsOf(game, rounds) {
  const pair = { kind: 'pair', hash: HASH, nextHash: NEXT_HASH, clientSeed: CLIENT_SEED };
  yield { ...pair, counter: 0 };
  yield* GAMES[game](rounds);
  yield { ...pair, counter: rounds };
  yield { kind: 'rotation', hash: NEXT_HASH, sentClientSeed: 'second' };
  yield { kind: 'pair', hash: NEXT_HASH, clientSeed: 'second', counter: 0 };
  yield { kind: 'reveal', hash: HASH, serverSeed: SEED };
}

function* batchesOf(facts) {
  const lines = [];
  let [seq, at] = [0, Date.UTC(2026, 2, 1)];
  for (const fact of facts) {
    if (lines.length === BATCH) yield lines.splice(0);
    // Uneven, as real times are.
    at += randomInt(300, 900);
    const stamp = { account: ACCOUNT, seq: seq++, at, source: 'traffic', took: randomInt(300) };
    lines.push(JSON.stringify({ ...fact, ...stamp }));
  }
  yield lines;
}

function* textOf(game, rounds) {
  const counts = { match: rounds, mismatch: 0, waiting: 0, unchecked: 0 };
  const head = {
    rulesVersion: 1,
    savedAt: Date.now(),
    session: { site: 'stake', hash: HASH, account: ACCOUNT },
    claimed: { verdict: 'match', counts, findings: [] },
    redacted: { betIds: false, amounts: false, liveSeeds: false, lostFindings: [] },
  };
  yield `{"format":"fair-witness-evidence","version":1,\n${JSON.stringify(head).slice(1, -1)},\n"batches":[`;
  const opening =
    '{"recorder":"tab","origin":"https://stake.com","site":"stake","adapterVersion":1,"items":[';
  let separator = '\n';
  for (const lines of batchesOf(factsOf(game, rounds))) {
    yield `${separator}${opening}\n${lines.join(',\n')}\n]}`;
    separator = ',\n';
  }
  yield '\n],\n';
}

function* sealed(texts) {
  const digest = createHash('sha256');
  for (const text of texts) {
    digest.update(text);
    yield text;
  }
  yield `"sha256":"${digest.digest('hex')}"}\n`;
}

/** Writes format version 1, which every release opens. `game` is `dice` or `mines`. */
export const writeSession = (path, game, rounds) => writeFile(path, sealed(textOf(game, rounds)));
