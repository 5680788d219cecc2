import { expect, test } from 'vitest';
import { altered, deal, House, sha256 } from './support/house.ts';
import { Witness } from './support/witness.ts';

function start() {
  const witness = new Witness();
  const tab = witness.tab();
  const cheat = () => {
    const bet = tab.house.bet();
    return tab.show({ ...bet, play: altered(bet.play) });
  };
  const states = (pair) => {
    const { match, mismatch, waiting, unchecked } = witness.report(pair)?.counts ?? {};
    return [match, mismatch, waiting, unchecked];
  };
  return { witness, tab, house: tab.house, pair: tab.read(), cheat, states };
}

test.each([
  ['no bet', [3, 0, 0, 0]],
  ['bet 2', [2, 1, 0, 0]],
  ['bet 3', [2, 0, 0, 1]],
])('the example in docs/audit.md, with %s altered', (victim, inA) => {
  const { witness, tab, house, pair, cheat, states } = start();
  const other = witness.tab(house);
  const [, second] = [1, 2, 3].map((bet) => (victim === `bet ${bet}` ? cheat() : tab.bets(1)[0]));
  const next = house.rotate('phone');
  house.bet();
  other.bets(2);
  const [last] = tab.bets(1);
  other.read();
  other.rotate();
  expect(states(pair)).toEqual([0, 0, 6, 0]);
  tab.lookUp(second);
  if (victim === 'no bet') expect([states(pair), states(next)]).toEqual([inA, [0, 0, 3, 0]]);
  tab.lookUp(last);
  expect([states(pair), states(next)]).toEqual([inA, [3, 0, 0, 0]]);
});

test.each(['its reply', 'a look-up', 'a made-up look-up'])(
  'a bet that names another hash in %s takes no later bet with it',
  (where) => {
    const { witness, tab, house, pair: old, cheat } = start();
    tab.bets(5);
    const pair = tab.rotate();
    tab.bets(5);
    const hash = where === 'a made-up look-up' ? sha256('made up') : old.hash;
    const said = { id: 'stray', nonce: 6, hash, clientSeed: old.clientSeed };
    const play = deal('dice', old.serverSeed, old.clientSeed, 6);
    tab.see({ kind: 'round', ...play, ...(where === 'its reply' ? said : { id: 'stray' }) });
    if (where !== 'its reply') tab.see({ kind: 'detail', ...said });
    tab.bets(6);
    cheat();
    tab.bets(20);
    house.rotate('phone');
    tab.read();
    for (const one of [old, pair]) tab.reveal(one);
    expect(witness.report(pair)).toMatchObject({ verdict: 'mismatch', counts: { match: 31, mismatch: 1 } });
  },
);

test.each([1, 2, 3])('bet %i of a pair that began elsewhere is altered, and that pair holds it', (place) => {
  const { witness, tab, house, pair, cheat } = start();
  const [first] = tab.bets(4);
  const next = house.rotate('phone');
  tab.bets(place);
  cheat();
  const last = tab.bets(5).at(-1);
  tab.read();
  tab.rotate();
  for (const bet of [first, last]) tab.lookUp(bet);
  witness.sayThatWasMe();
  expect(witness.report(pair)).toMatchObject({ verdict: 'match', rounds: 4 });
  expect(witness.report(next).rounds).toBe(place + 6);
  expect(witness.report(next).verdict).not.toBe('match');
});

test('a bet that is delivered just after a deletion takes no later bet out of its pair', () => {
  const { witness, tab, house, pair, cheat } = start();
  const slow = house.bet();
  const { now: at } = witness;
  tab.bets(1);
  witness.delete(pair.hash);
  witness.tab(house).show(slow, { at: at + 100 });
  tab.bets(6);
  cheat();
  tab.bets(6);
  house.rotate('phone');
  tab.read();
  tab.reveal(pair);
  expect(witness.report(pair)).toMatchObject({ verdict: 'mismatch', counts: { mismatch: 1 } });
});

test('deleting a later session keeps the seed that placed the bets of two earlier ones', () => {
  const { witness, tab, house, pair, states } = start();
  tab.bets(4);
  const skipped = house.rotate('phone');
  tab.bets(4);
  const last = tab.rotate();
  tab.bets(1);
  for (const one of [pair, skipped]) tab.reveal(one);
  const before = [pair, skipped].map(states);
  witness.delete(last.hash);
  expect([pair, skipped].map(states)).toEqual(before);
});

test('a tab that never shows its hash is not accused under the other account of two', () => {
  const bare = (one, fact) => one.see({ ...fact, account: undefined });
  const witness = new Witness();
  const [ann, bob] = [new House('ann'), new House('bob')];
  const { pair } = ann;
  const [first, silent, later] = [witness.tab(ann), witness.tab(bob), witness.tab(bob)];
  bare(first, ann.reading());
  for (const one of [first, silent, silent, silent, first]) {
    const { id, play, nonce } = one.house.bet();
    bare(one, { kind: 'round', id, ...play, nonce });
  }
  bare(first, ann.reading());
  bare(later, bob.reading());
  for (const one of [pair, bob.pair])
    bare(first, { kind: 'reveal', serverSeed: one.serverSeed, hash: one.hash });
  expect([pair, bob.pair].map((one) => witness.report(one).counts)).toMatchObject([
    { match: 2, mismatch: 0 },
    { match: 3, mismatch: 0 },
  ]);
});

test.each([
  ['fill the next count', 0, false, { verdict: 'match', rounds: 4 }],
  ['leave room for bets elsewhere', 1, false, { verdict: 'incomplete', rounds: 7 }],
  ['come before a bet that fails', 0, true, { verdict: 'incomplete', rounds: 8 }],
])('where bets that cannot be checked go if they %s', (_, elsewhere, isAltered, expected) => {
  const { witness, tab, house, pair, cheat } = start();
  tab.bets(4);
  house.rotate('phone').counter += elsewhere;
  tab.bets(3, 'pinball');
  if (isAltered) cheat();
  tab.close();
  tab.reveal(pair);
  expect(witness.report(pair)).toMatchObject(expected);
});
