import { createHash, createHmac } from 'node:crypto';

// Sessions dealt with node:crypto by Stake's published dice rule, so that no expected value comes from `src`.

export const sha256 = (data: string | Uint8Array) => createHash('sha256').update(data).digest('hex');

export const SEED = sha256('the seed of the session');
export const NEXT_SEED = sha256('the seed that is in use now');
export const HASH = sha256(SEED);
export const NEXT_HASH = sha256(NEXT_SEED);
export const ACCOUNT = sha256('a salted account').slice(0, 32);
export const HOSTILE = '</script><b>=1+1';
export const START = Date.UTC(2026, 2, 1, 12);

export function roll(clientSeed: string, nonce: number, seed = SEED) {
  const float =
    createHmac('sha256', seed).update(`${clientSeed}:${nonce}:0`).digest().readUInt32BE() / 2 ** 32;
  return Math.floor(float * 10001) / 100;
}

export function diceRound(clientSeed: string, nonce: number, altered = false) {
  const shown = altered ? (Math.floor(roll(clientSeed, nonce)) + 37) % 100 : roll(clientSeed, nonce);
  const won = shown > 50.5;
  return {
    kind: 'round',
    id: `bet-${7_000_000 + nonce}`,
    game: 'dice',
    params: { target: 50.5, condition: 'over' },
    outcome: { roll: shown },
    amount: '0.00123456',
    payout: won ? '0.00246912' : '0',
    multiplier: won ? '2' : '0',
    currency: 'btc',
  };
}

/** The hash is shown, dice are played, the pair is rotated and its seed revealed. */
export function* playedFacts({ rounds = 5, clientSeed = 'lucky', altered = (_nonce: number) => false } = {}) {
  yield { kind: 'pair', hash: HASH, nextHash: NEXT_HASH, clientSeed, counter: 0, source: 'markup' };
  for (let nonce = 1; nonce <= rounds; nonce++) yield diceRound(clientSeed, nonce, altered(nonce));
  yield { kind: 'pair', hash: HASH, nextHash: NEXT_HASH, clientSeed, counter: rounds };
  yield { kind: 'rotation', hash: NEXT_HASH, sentClientSeed: 'second' };
  yield { kind: 'pair', hash: NEXT_HASH, clientSeed: 'second', counter: 0 };
  yield { kind: 'reveal', hash: HASH, serverSeed: SEED };
}

export function* batchesOf(facts: Iterable<object>, size = 1000) {
  const head = { recorder: 'tab-1', origin: 'https://stake.com', site: 'stake', adapterVersion: 1 };
  let items: object[] = [];
  let seq = 0;
  for (const fact of facts) {
    items.push({ source: 'traffic', account: ACCOUNT, seq, at: START + 5000 * seq++, ...fact });
    if (items.length < size) continue;
    yield { ...head, items };
    items = [];
  }
  if (items.length > 0) yield { ...head, items };
}

export function sessionFile(facts: Iterable<object>, size = 4) {
  const all = [...facts];
  const head = { key: `${HASH}@stake`, site: 'stake', hash: HASH, account: ACCOUNT };
  return { ...head, length: all.length, read: () => batchesOf(all, size) };
}

/** Gives an edited file a digest that fits, as a forger would. */
export function resealed(text: string) {
  const body = text.slice(0, text.lastIndexOf('"sha256":'));
  return `${body}"sha256":"${sha256(body)}"}\n`;
}
