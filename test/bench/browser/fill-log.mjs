// Fills the log by restoring a version 1 backup, which every release opens.
import { createHash, createHmac, randomInt, randomUUID } from 'node:crypto';
import { until } from '../../e2e/harness/index.mjs';
import { PATIENCE } from './measure.mjs';

const CLIENT_SEED = 'benchmark';
const BATCH = 1000;
/** Milliseconds from one bet to the next. */
const PACE = 600;
const CHARACTERS_A_MESSAGE = 4_000_000;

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

function* observationsOf({ serverSeed, hash, count, isRevealed, hasRequests = true }) {
  const pair = { kind: 'pair', hash, clientSeed: CLIENT_SEED };
  yield { kind: 'rotation', hash };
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
      sent: hasRequests ? { game: 'dice', params: play.params, amount: '1', currency: 'usdt' } : undefined,
      amount: '1',
      payout: multiplier,
      multiplier,
      currency: 'usdt',
    };
  }
  yield { ...pair, counter: count };
  if (isRevealed) yield { kind: 'reveal', serverSeed, hash };
}

function* batchesOf(session, start) {
  const { hash } = session;
  const head = { recorder: hash, origin: 'https://stake.com', site: 'stake', adapterVersion: 1 };
  const opening = JSON.stringify({ session: { site: 'stake', hash }, ...head }).slice(0, -1);
  const batch = (lines) => `${opening},"items":[\n${lines.join(',\n')}\n]}`;
  const lines = [];
  let seq = 0;
  for (const fact of observationsOf(session)) {
    if (lines.length === BATCH) yield batch(lines.splice(0));
    // Uneven, as real times are: even ones would take no memory at all.
    const at = start + seq * PACE + randomInt(PACE / 2);
    lines.push(JSON.stringify({ ...fact, seq: seq++, at, took: randomInt(PACE / 2), source: 'traffic' }));
  }
  yield batch(lines);
}

/** The text of a backup, in pieces. */
function* backupOf(sessions) {
  const digest = createHash('sha256');
  let text = `{"format":"fair-witness-backup","version":1,\n"savedAt":${Date.now()},\n"settings":{},\n"siteAccess":[],\n"batches":[`;
  let separator = '\n';
  const lengthOf = ({ count }) => count * PACE + 60_000;
  let end = Date.now() - sessions.reduce((sum, session) => sum + lengthOf(session), 0);
  for (const session of sessions) {
    end += lengthOf(session);
    for (const batch of batchesOf(session, end - lengthOf(session))) {
      text += separator + batch;
      separator = ',\n';
      if (text.length < CHARACTERS_A_MESSAGE) continue;
      digest.update(text);
      yield text;
      text = '';
    }
  }
  text += '\n],\n';
  yield `${text}"sha256":"${digest.update(text).digest('hex')}"}\n`;
}

/** A session of `count` dice rounds, for `fillLog`. */
export function diceSession(count, isRevealed) {
  const serverSeed = createHash('sha256').update(randomUUID()).digest('hex');
  return { serverSeed, hash: createHash('sha256').update(serverSeed).digest('hex'), count, isRevealed };
}

// Firefox's driver cannot hand a file on disk to an extension's page, so the page puts it together.
function keepPiece(text) {
  window.pieces ??= [];
  window.pieces.push(new Blob([text]));
}

function pickPieces(input) {
  const transfer = new DataTransfer();
  transfer.items.add(new File(window.pieces, 'backup.json'));
  input.files = transfer.files;
  input.dispatchEvent(new Event('change'));
}

const noticeBelow = (input) => input.closest('.stack').querySelector('.notice')?.textContent;

export async function fillLog(witness, sessions) {
  const page = await witness.openPage('settings.html');
  const picker = await until(() => page.$('[data-action="restore"]'), 'the backup panel');
  for (const piece of backupOf(sessions)) await page.evaluate(keepPiece, piece);
  await picker.evaluate(pickPieces);
  const notice = await until(() => picker.evaluate(noticeBelow), 'the restore', PATIENCE);
  if (!notice.startsWith('The backup is restored.')) throw new Error(notice);
  await page.close();
}
