// Fills the log through the messages that a restore uses.
import { createHash, createHmac, randomInt, randomUUID } from 'node:crypto';

const CLIENT_SEED = 'benchmark';
const BATCH = 1000;
/** Milliseconds from one bet to the next. */
const PACE = 600;
const SESSIONS_A_MESSAGE = 250;

/** The bare loop that the verdict is compared with: one `createHmac` for each roll, in hundredths. */
export function rollsOf(serverSeed, count) {
  const rolls = new Uint16Array(count);
  for (let index = 0; index < count; index++) {
    const digest = createHmac('sha256', serverSeed)
      .update(`${CLIENT_SEED}:${index + 1}:0`)
      .digest();
    rolls[index] = Math.floor((digest.readUInt32BE(0) / 2 ** 32) * 10001);
  }
  return rolls;
}

function* observationsOf({ serverSeed, hash, count, isRevealed }) {
  const pair = { kind: 'pair', hash, clientSeed: CLIENT_SEED };
  yield { ...pair, counter: 0 };
  for (const hundredths of rollsOf(serverSeed, count)) {
    const multiplier = hundredths > 5050 ? '2' : '0';
    const play = {
      game: 'dice',
      params: { target: 50.5, condition: 'over' },
      outcome: { roll: hundredths / 100 },
    };
    yield {
      kind: 'round',
      id: randomUUID(),
      ...play,
      sent: { game: 'dice', params: play.params, amount: '1', currency: 'usdt' },
      amount: '1',
      payout: multiplier,
      multiplier,
      currency: 'usdt',
    };
  }
  yield { ...pair, counter: count };
  if (isRevealed) yield { kind: 'reveal', serverSeed, hash };
}

function* partsOf(session) {
  const head = { recorder: session.hash, origin: 'https://stake.com', site: 'stake', adapterVersion: 1 };
  const part = (items) => ({ site: 'stake', hash: session.hash, batches: [{ ...head, items }] });
  const start = Date.now() - session.count * PACE - 60_000;
  let items = [];
  let seq = 0;
  for (const fact of observationsOf(session)) {
    if (items.length === BATCH) {
      yield part(items);
      items = [];
    }
    // Uneven, as real times are: even ones would take no memory at all.
    const at = start + seq * PACE + randomInt(PACE / 2);
    items.push({ ...fact, seq: seq++, at, took: randomInt(PACE / 2), source: 'traffic' });
  }
  yield part(items);
}

/** A session of `count` dice rounds, for `fillLog`. */
export function diceSession(count, isRevealed) {
  const serverSeed = createHash('sha256').update(randomUUID()).digest('hex');
  return { serverSeed, hash: createHash('sha256').update(serverSeed).digest('hex'), count, isRevealed };
}

export async function fillLog(witness, sessions) {
  const upload = randomUUID();
  const parts = [];
  let size = 0;
  const stage = async () => {
    size = 0;
    // One string crosses to the page far faster than as many objects.
    const text = JSON.stringify({ type: 'stage', body: { upload, parts: parts.splice(0) } });
    const answer = await (await witness.log()).evaluate(
      (text) => chrome.runtime.sendMessage(JSON.parse(text)),
      text,
    );
    if (!answer.ok) throw new Error(answer.error);
  };
  for (const session of sessions) {
    for (const part of partsOf(session)) {
      size += part.batches[0].items.length;
      if (parts.push(part) === SESSIONS_A_MESSAGE || size >= 10 * BATCH) await stage();
    }
  }
  await stage();
  await witness.send('commit-staged', { upload });
}
