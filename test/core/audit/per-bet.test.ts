import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { sha256 } from './support/house.ts';
import { Witness } from './support/witness.ts';

function roll(serverSeed: string, clientSeed: string) {
  const groups = createHash('sha512')
    .update(serverSeed + clientSeed)
    .digest('hex')
    .match(/.{5}/g);
  return (groups.map((group) => Number.parseInt(group, 16)).find((value) => value < 1e6) % 100000) / 1000;
}

function start() {
  const witness = new Witness('cryptogames');
  const tab = witness.tab();
  let index = 0;
  const promise = () => tab.see({ kind: 'pair', hash: sha256(`seed ${index}`) });
  const bet = ({ serverSeed = `seed ${index}`, shift = 0 } = {}) => {
    const clientSeed = `client ${index}`;
    const outcome = { roll: roll(serverSeed, clientSeed) + shift };
    const seeds = { serverSeed, hash: sha256(serverSeed), clientSeed, sentClientSeed: clientSeed };
    tab.see({ kind: 'round', id: `${index++}`, game: 'dice', params: {}, outcome, ...seeds });
    promise();
  };
  promise();
  const run = (first: number) => witness.report({ hash: sha256(`seed ${first}`) });
  return { witness, tab, bet, promise, run, skip: () => index++ };
}

test('a run of bets, each under the hash promised before it, is one session', () => {
  const { bet, run } = start();
  for (let made = 0; made < 4; made++) bet();
  expect(run(0)).toMatchObject({ verdict: 'match', rounds: 4, findings: [] });
});

test('a seed that fits only the hash in its own reply is a mismatch', () => {
  const { bet, run } = start();
  bet();
  bet({ serverSeed: 'swapped' });
  bet();
  expect(run(0).findings).toMatchObject([
    { code: 'seed-mismatch', data: { hash: sha256('seed 1') }, count: 1 },
  ]);
});

test('an altered roll under the unconfirmed method is a disagreement', () => {
  const { bet, run } = start();
  for (let made = 0; made < 4; made++) bet({ shift: made === 1 ? 1 : 0 });
  expect(run(0)).toMatchObject({ verdict: 'warning', codes: ['method-disagrees'], counts: { unchecked: 1 } });
});

test('an endless run is cut every 10,000 bets, and no bet loses its promise', { timeout: 60_000 }, () => {
  const { bet, run } = start();
  for (let made = 0; made < 10_003; made++) bet();
  expect([run(0), run(10_000)]).toMatchObject([
    { verdict: 'match', rounds: 10_000, findings: [] },
    { verdict: 'match', rounds: 3, findings: [] },
  ]);
});

test("a broken link or an hour's pause starts a new session", () => {
  const { witness, bet, promise, run, skip } = start();
  bet();
  skip();
  promise();
  bet();
  witness.now += 3_700_000;
  bet();
  for (const first of [0, 2, 3]) expect(run(first)).toMatchObject({ verdict: 'match', rounds: 1 });
});

test('a promise that is long stale was used elsewhere, which is no accusation', () => {
  const { witness, bet, run, skip } = start();
  bet();
  witness.now += 20 * 60_000;
  skip();
  bet();
  expect(run(0).verdict).toBe('match');
  expect(run(2)).toMatchObject({ verdict: 'warning', codes: ['no-prior-commitment'] });
});

test('a reply that overtakes the one before it is no swap', () => {
  const { tab, bet, run, skip } = start();
  for (const [turn, index] of [1, 0].entries()) {
    const [serverSeed, clientSeed] = [`seed ${index}`, `client ${index}`];
    const round = { kind: 'round', id: `${index}`, game: 'dice', params: {}, hash: sha256(serverSeed) };
    const outcome = { roll: roll(serverSeed, clientSeed) };
    tab.see({ ...round, serverSeed, clientSeed, outcome }, { lag: 2 * turn, took: 400 * turn + 100 });
    tab.see({ kind: 'pair', hash: sha256(`seed ${index + 1}`) });
    skip();
  }
  bet();
  expect(run(0)).toMatchObject({
    counts: { match: 3 },
    findings: [{ code: 'no-prior-commitment', count: 1 }],
  });
});
