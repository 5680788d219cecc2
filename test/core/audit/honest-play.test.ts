import { expect, test } from 'vitest';
import { House, sha256 } from './support/house.ts';
import { Witness } from './support/witness.ts';

function start() {
  const witness = new Witness();
  const tab = witness.tab();
  tab.read();
  return { witness, tab, pair: tab.rotate(), house: tab.house };
}

test('a plain session waits, then matches with no finding', () => {
  const { witness, tab, pair } = start();
  tab.bets(3);
  tab.bets(2, 'one-mine');
  expect(witness.report(pair)).toMatchObject({ verdict: 'waiting', rounds: 5, retired: false });
  tab.close();
  const report = witness.report(pair);
  expect(report).toMatchObject({ verdict: 'match', findings: [], games: { dice: 3, mines: 2 } });
  expect(Array.from(report.table.states, (_, index) => report.table.nonces.get(index))).toEqual([
    1, 2, 3, 4, 5,
  ]);
});

test('a game that cannot be checked still takes its nonce', () => {
  const { witness, tab } = start();
  tab.bets(1, 'pinball');
  tab.bets(2, 'one-mine');
  expect(witness.report(tab.close())).toMatchObject({
    verdict: 'incomplete',
    counts: { match: 2, unchecked: 1 },
    uncheckedBy: { 'unknown-game': 1 },
  });
});

test('play on another device is a gap, and the rounds around it match', () => {
  const { witness, tab, house } = start();
  tab.bets(5);
  house.pair.counter += 700;
  tab.bets(5);
  expect(witness.report(tab.close())).toMatchObject({
    counts: { match: 10 },
    findings: [{ code: 'nonce-gap', data: { missing: 700 } }],
  });
});

test('a few one-mine boards beside a gap are unchecked, since luck could fit them', () => {
  const { witness, tab, house } = start();
  tab.bets(2, 'one-mine');
  house.pair.counter += 20;
  tab.bets(2, 'one-mine');
  expect(witness.report(tab.close()).counts).toMatchObject({ match: 0, unchecked: 4 });
});

test('play before recording began is no gap', () => {
  const witness = new Witness();
  const tab = witness.tab();
  tab.house.pair.counter = 500;
  tab.read();
  tab.bets(2, 'one-mine');
  expect(witness.report(tab.close()).verdict).toBe('match');
});

test('rounds before the hash was seen recompute, with a warning', () => {
  const witness = new Witness();
  const tab = witness.tab();
  tab.house.pair.counter = 90;
  tab.bets(4);
  expect(witness.report(tab.close())).toMatchObject({
    verdict: 'warning',
    counts: { match: 4 },
    findings: [{ code: 'no-prior-commitment', count: 4 }, { code: 'site-chose-client-seed' }],
  });
});

test('two tabs share one count', () => {
  const { witness, tab, house } = start();
  const other = witness.tab(house);
  for (const one of [tab, other, other, tab, other]) one.bets(1, 'one-mine');
  expect(witness.report(tab.close())).toMatchObject({ verdict: 'match', rounds: 5, findings: [] });
});

test('replies out of order or repeated match', () => {
  const { witness, tab, house } = start();
  const [a, b, c] = [house.bet(), house.bet('one-mine'), house.bet()];
  tab.showTogether([c, a, b]);
  tab.show(a);
  const report = witness.report(tab.close());
  expect(report).toMatchObject({ verdict: 'match', codes: ['order-unknown'] });
  expect(Array.from(report.table.states, (_, index) => report.table.nonces.get(index))).toEqual([3, 1, 2]);
});

test.each([true, false])(
  'bets after a rotation elsewhere go to the promised hash (dialog: %s)',
  (opensDialog) => {
    const { witness, tab, house, pair } = start();
    const [early] = tab.bets(3);
    const next = house.rotate('set elsewhere');
    const late = tab.bets(4).at(-1);
    if (opensDialog) tab.read();
    const last = tab.rotate();
    tab.lookUp(late);
    tab.lookUp(early);
    expect(witness.report(pair)).toMatchObject({ verdict: 'match', rounds: 3 });
    expect(witness.report(next).codes).toContain('pair-changed-unasked');
    witness.sayThatWasMe();
    expect(witness.report(next)).toMatchObject({ verdict: 'match', rounds: 4 });
    expect(witness.report(last).codes).not.toContain('next-hash-broken');
  },
);

test('a bet that was in flight during the rotation goes to the pair that it fits', () => {
  const { witness, tab, house, pair } = start();
  tab.bets(2);
  const next = tab.rotate();
  tab.show(house.bet(), { lag: 2, took: 500 });
  tab.bets(4);
  tab.close();
  tab.reveal(pair);
  expect(witness.report(pair)).toMatchObject({ verdict: 'match', rounds: 2 });
  expect(witness.report(next)).toMatchObject({ verdict: 'match', rounds: 5 });
});

test.each(['read', 'readScreen'])('two accounts keep their own sessions (%s)', (read) => {
  const witness = new Witness();
  const tabs = ['ann', 'bob'].map((name) => witness.tab(new House(name), name));
  const pairs = tabs.map((tab) => {
    const pair = tab[read]();
    tab.bets(1);
    witness.now += 60_000;
    return pair;
  });
  for (let turn = 0; turn < 6; turn++) tabs[turn % 2].bets(1);
  for (const tab of tabs) tab.close();
  // A screen does not say whose hash it shows, so the second looks like a change of the first.
  if (read === 'readScreen') witness.sayThatWasMe();
  for (const pair of pairs) expect(witness.report(pair)).toMatchObject({ verdict: 'match', rounds: 4 });
});

test('a stale screen after two rotations elsewhere does not make their bets a swap', () => {
  const { witness, tab, house, pair } = start();
  const stale = house.reading();
  tab.readScreen();
  house.rotate('once');
  const current = house.rotate('twice');
  const [bet] = tab.bets(2);
  tab.see({ ...stale, source: 'markup' });
  tab.read();
  tab.rotate();
  tab.lookUp(bet);
  expect(witness.report(pair).verdict).not.toBe('mismatch');
  expect(witness.report(current)).toMatchObject({ rounds: 2, counts: { match: 2 } });
});

test('the last of several next hashes is the promise', () => {
  const { witness, tab } = start();
  tab.read({ nextHash: sha256('replaced before use') });
  tab.read();
  expect(witness.report(tab.rotate()).findings).toEqual([]);
});

test("a stranger's bet in a dialog leaves no trace", () => {
  const { witness, tab } = start();
  const before = JSON.stringify(witness.journal);
  tab.see({ kind: 'detail', id: 'theirs', nonce: 9, hash: sha256('theirs'), serverSeed: 'not even that' });
  expect(JSON.stringify(witness.journal)).toBe(before);
});

test('a round that is settled after a reload and a rotation stays with its pair', () => {
  const { witness, tab, house, pair } = start();
  const { id, play } = house.bet('three-mines');
  tab.see({ kind: 'round', id, game: 'mines', params: play.params, open: true });
  tab.close();
  witness.now += 25 * 3_600_000;
  witness.tab(house).see({ kind: 'round', id, ...play, continued: true });
  expect(witness.report(pair)).toMatchObject({ verdict: 'match', rounds: 1 });
});

test('a count on screen that ignores another device gives no mismatch', () => {
  const witness = new Witness();
  const tab = witness.tab();
  const pair = tab.readScreen();
  tab.bets(4);
  pair.counter += 3;
  tab.bets(4);
  tab.readScreen({ counter: 8 });
  tab.rotate();
  tab.reveal(pair);
  expect(witness.report(pair)).toMatchObject({ verdict: 'warning', counts: { match: 8 } });
});

test('a site that counts from 0 matches, once the session shows it', () => {
  const { witness, tab, house, pair } = start();
  house.pair.counter = -1;
  tab.bets(3);
  tab.read({ counter: 3 });
  tab.rotate();
  tab.reveal(pair);
  expect(witness.report(pair)).toMatchObject({ verdict: 'match', findings: [] });
});

test('a counter that runs backwards and a clock that is set back are notes', () => {
  const { witness, tab } = start();
  tab.bets(3);
  tab.read({ counter: 1 });
  witness.now -= 3_600_000;
  tab.bets(3);
  const pair = tab.close();
  expect(witness.report(pair)).toMatchObject({
    verdict: 'match',
    codes: ['counter-disagrees', 'clock-changed'],
  });
});

test('deleting the session in play creates no finding', () => {
  const { witness, tab, pair } = start();
  tab.bets(5);
  witness.delete(pair.hash);
  tab.bets(2);
  expect(witness.report(tab.close())).toMatchObject({ verdict: 'match', rounds: 2, findings: [] });
});

test('imported rounds fill a gap and count once', () => {
  const { witness, tab, house, pair } = start();
  const bets = [...tab.bets(4), house.bet(), house.bet(), ...tab.bets(4)];
  tab.close();
  expect(witness.report(pair).codes).toEqual(['nonce-gap']);
  for (const [recorder, name] of [
    ['archive', ({ id }) => id],
    ['csv', ({ nonce }) => `~${nonce}`],
  ]) {
    for (const [seq, bet] of bets.entries()) {
      const { hash, clientSeed } = pair;
      const item = {
        kind: 'round',
        id: name(bet),
        ...bet.play,
        nonce: bet.nonce,
        hash,
        clientSeed,
        seq,
        at: 1,
        source: 'imported',
      };
      witness.append({
        under: hash,
        recorder,
        origin: '',
        site: 'stake',
        adapterVersion: 0,
        items: [item],
      });
    }
  }
  expect(witness.report(pair)).toMatchObject({ verdict: 'match', rounds: 10, imported: 2, findings: [] });
});

test.each([0, 1, 9])(
  'bets that state a nonce and no hash follow a rotation and %i bets elsewhere',
  (elsewhere) => {
    const { witness, tab, house, pair } = start();
    const bets = () =>
      [house.bet(), house.bet(), house.bet()].map((bet) => tab.show(bet, { nonce: bet.nonce }));
    const [early] = bets();
    const next = house.rotate('set elsewhere');
    next.counter = elsewhere;
    bets();
    expect(witness.report(pair).verdict).toBe('waiting');
    tab.lookUp(early);
    // Only a nonce that falls shows the change before the next pair has been seen.
    const unchecked = elsewhere < 3 ? 0 : 3;
    expect(witness.report(pair).counts).toEqual({ match: 3, mismatch: 0, waiting: 0, unchecked });
    expect(witness.report(pair).verdict).not.toBe('mismatch');
    tab.close();
    expect(witness.report(pair)).toMatchObject({ verdict: 'match', rounds: 3 });
    expect(witness.report(next).counts).toMatchObject({ match: 3, mismatch: 0 });
  },
);

test('bets of a second account are no swap at a site that names no account', () => {
  const witness = new Witness();
  const [ann, bob] = [new House('ann'), new House('bob')];
  bob.pair.clientSeed = "bob's seed";
  const tab = witness.tab(ann);
  const see = (fact) => tab.see({ ...fact, account: undefined });
  const { pair } = ann;
  see(ann.reading());
  for (const house of [ann, bob, bob, ann]) {
    const { id, play, nonce } = house.bet();
    see({ kind: 'round', id, ...play, nonce, hash: house.pair.hash, clientSeed: house.pair.clientSeed });
  }
  see(ann.reading());
  see({ kind: 'rotation', hash: ann.rotate('new').hash });
  tab.reveal(pair);
  expect(witness.report(pair)).toMatchObject({ verdict: 'match', rounds: 2 });
  expect(witness.report(bob.pair)).toMatchObject({ verdict: 'waiting', rounds: 2 });
});

test('a site that numbers its bets anew with each pair loses none', () => {
  const { witness, tab, house } = start();
  const pairs = [20, 20].map((count) => {
    for (let id = 0; id < count; id++) {
      const { play } = house.bet();
      tab.show({ id: `${id}`, play }, { sent: { game: 'dice', params: play.params } });
    }
    const { pair } = house;
    tab.rotate();
    return pair;
  });
  for (const pair of pairs) tab.reveal(pair);
  expect(pairs.map((pair) => witness.report(pair).counts.match)).toEqual([20, 20]);
});
