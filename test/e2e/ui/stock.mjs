// Fills the log without playing, as a restore does. Rounds are dealt here, with nothing from `src`.
import { createHash, createHmac, randomUUID } from 'node:crypto';
import { countDue } from '../harness/stored.mjs';
import { until } from '../harness/until.mjs';

const BATCH = 1000;
const sha256 = (text) => createHash('sha256').update(text).digest('hex');

function rollOf(serverSeed, clientSeed, nonce) {
  const digest = createHmac('sha256', serverSeed).update(`${clientSeed}:${nonce}:0`).digest();
  return Math.floor((digest.readUInt32BE(0) / 2 ** 32) * 10_001) / 100;
}

function part(site, hash, facts, { at = Date.now() - facts.length, account } = {}) {
  const head = { recorder: randomUUID(), origin: 'https://casino.test', site, adapterVersion: 1 };
  const items = facts.map((fact, seq) => ({ source: 'traffic', ...fact, seq, at: at + seq }));
  const batches = [];
  for (let from = 0; from < items.length; from += BATCH)
    batches.push({ ...head, items: items.slice(from, from + BATCH) });
  return { site, hash, account, batches };
}

/** A dice session that `name` decides. `altered` lists the rounds (from 0) with a false roll. */
export function diceSession(name, options = {}) {
  const {
    site = 'stake',
    rounds = 3,
    altered = [],
    revealed = true,
    clientSeed = 'mine',
    change = () => ({}),
  } = options;
  const serverSeed = sha256(`seed of ${name}`);
  const hash = sha256(serverSeed);
  const bets = Array.from({ length: rounds }, (_, index) => {
    const roll = rollOf(serverSeed, clientSeed, index + 1);
    return {
      kind: 'round',
      id: `${name}-${index}`,
      game: 'dice',
      nonce: index + 1,
      params: { target: 50.5, condition: 'over' },
      outcome: { roll: altered.includes(index) ? (Math.round(roll) + 50) % 100 : roll },
      ...change(index),
    };
  });
  const ending = [
    { kind: 'rotation', hash: sha256(`after ${name}`) },
    { kind: 'reveal', hash, serverSeed },
  ];
  const facts = [{ kind: 'pair', hash, clientSeed, counter: 0 }, ...bets, ...(revealed ? ending : [])];
  // One account has one pair at a time, and these sessions follow no order.
  const { account = name } = options;
  return {
    ...part(
      site,
      hash,
      facts.map((fact) => ({ ...fact, account })),
      { ...options, account },
    ),
    serverSeed,
  };
}

/** The seeds of the Wizard of Odds' "Minesweeper (Encrypted Version)". Three mines lie on 4, 11 and 16. */
export const MINESWEEPER = {
  serverSeed: 'nG1QqpFtZFoqJLMl0fE55olfP6KbptpKOInScVh9',
  clientSeed: 'lKB0F28tMdLhrEn6nZ6aJGm9FSZB3bwehn47NhUk',
};

/** A CryptoGames round whose board was not read, with only the seeds in `known`. */
export function unreadBoard(known) {
  const hash = sha256(MINESWEEPER.serverSeed);
  const round = { kind: 'round', id: 'board', game: 'mines', params: {}, ...known };
  return part(
    'cryptogames',
    hash,
    [{ kind: 'pair', hash }, round].map((fact) => ({ ...fact, source: 'markup' })),
  );
}

export async function stock(witness, sessions) {
  const upload = randomUUID();
  const parts = sessions.flatMap(({ serverSeed: _, batches, ...head }) =>
    batches.map((batch) => ({ ...head, batches: [batch] })),
  );
  let group = [];
  let size = 0;
  for (const [at, next] of parts.entries()) {
    group.push(next);
    size += next.batches[0].items.length;
    if (size < 5 * BATCH && at < parts.length - 1) continue;
    await witness.send('stage', { upload, parts: group });
    [group, size] = [[], 0];
  }
  await witness.send('commit-staged', { upload });
  await until(async () => (await countDue(witness)) === 0, 'the audits', 100_000);
}
