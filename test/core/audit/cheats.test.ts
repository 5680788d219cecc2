import { createHmac } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { altered, deal, House, sha256 } from './support/house.ts';
import { Witness } from './support/witness.ts';

function start(site = 'stake') {
  const witness = new Witness(site);
  const tab = witness.tab();
  tab.read();
  const pair = tab.rotate();
  const cheat = (game = 'dice') => {
    const bet = tab.house.bet(game);
    return tab.show({ ...bet, play: altered(bet.play) });
  };
  return { witness, tab, pair, house: tab.house, cheat };
}

const finding = (report, code) => report.findings.find((one) => one.code === code);

describe('an altered outcome', () => {
  test.each([0, 2, 4])('is named at place %i between two counts, even on a one-mine board', (place) => {
    const { witness, tab, cheat } = start();
    tab.bets(place, 'one-mine');
    cheat('one-mine');
    tab.bets(4 - place, 'one-mine');
    const report = witness.report(tab.close());
    expect(report.counts).toEqual({ match: 4, mismatch: 1, waiting: 0, unchecked: 0 });
    expect(report.findings).toMatchObject([
      { code: 'outcome-mismatch', data: { game: 'mines', nonce: place + 1 }, refs: [{ round: place }] },
    ]);
  });

  test('is named with no later count when the rounds after it fit beyond luck', () => {
    const { witness, tab, pair, cheat } = start();
    cheat();
    tab.bets(3);
    tab.rotate();
    tab.reveal(pair);
    expect(witness.report(pair).counts).toMatchObject({ match: 3, mismatch: 1 });
  });

  test('is unchecked in the tail, and a mismatch once its details are opened', () => {
    const { witness, tab, pair, cheat } = start();
    tab.bets(5);
    const last = cheat();
    tab.rotate();
    tab.reveal(pair);
    expect(witness.report(pair)).toMatchObject({
      verdict: 'incomplete',
      uncheckedBy: { 'nonce-undecidable': 1 },
    });
    tab.lookUp(last);
    expect(witness.report(pair).codes).toEqual(['outcome-mismatch']);
  });

  test('is not explained away by a gap next to it', () => {
    const { witness, tab, house, cheat } = start();
    tab.bets(10);
    house.pair.counter += 3000;
    cheat();
    tab.bets(10);
    expect(witness.report(tab.close()).counts).toEqual({ match: 20, mismatch: 0, waiting: 0, unchecked: 1 });
  });

  test('is found among bets that were in flight together', () => {
    const { witness, tab, house } = start();
    const [a, b, c] = [house.bet(), house.bet(), house.bet()];
    tab.showTogether([c, { ...a, play: altered(a.play) }, b]);
    const report = witness.report(tab.close());
    expect(finding(report, 'outcome-mismatch')).toMatchObject({
      count: 1,
      data: { nonce: 1 },
      refs: [{ round: 1 }],
    });
  });

  test('is found in a pick that the final board contradicts', () => {
    const { witness, tab, house } = start();
    const { id, play } = house.bet('three-mines');
    const [mine] = play.outcome.mines;
    tab.see({ kind: 'round', id, ...play, outcome: { safe: [mine] }, open: true });
    tab.see({ kind: 'round', id, ...play, continued: true });
    expect(witness.report(tab.close())).toMatchObject({ rounds: 1, codes: ['outcome-mismatch'] });
  });

  test('is found when the counts were only on screen', () => {
    const witness = new Witness();
    const tab = witness.tab();
    const pair = tab.readScreen();
    tab.bets(3);
    const bet = tab.house.bet();
    tab.show({ ...bet, play: altered(bet.play) });
    tab.readScreen();
    tab.house.rotate('new');
    tab.readScreen();
    tab.reveal(pair);
    expect(witness.report(pair).counts).toMatchObject({ match: 3, mismatch: 1 });
  });

  test('does not slip into the next session when the screen shows no counts', () => {
    const witness = new Witness();
    const tab = witness.tab();
    const pair = tab.readScreen({ counter: undefined });
    tab.bets(3);
    const bet = tab.house.bet();
    tab.show({ ...bet, play: altered(bet.play) });
    tab.house.rotate('new');
    tab.readScreen({ counter: undefined });
    tab.reveal(pair);
    expect(witness.report(pair)).toMatchObject({ verdict: 'incomplete', rounds: 4 });
  });

  test('is only a disagreement under an unconfirmed method', () => {
    const witness = new Witness('casino.test');
    const tab = witness.tab();
    const pair = tab.read();
    tab.see({ kind: 'scheme', method: { like: 'stake', published: false } });
    for (let made = 0; made < 6; made++) {
      const bet = tab.house.bet();
      tab.show(made === 2 ? { ...bet, play: altered(bet.play) } : bet);
    }
    tab.close();
    expect(witness.report(pair)).toMatchObject({
      verdict: 'warning',
      uncheckedBy: { 'method-unconfirmed': 1 },
    });
    expect(finding(witness.report(pair), 'method-disagrees').data).toEqual({ fitting: 5, failing: 1 });
    tab.see({ kind: 'scheme', method: { like: 'stake', published: true } });
    expect(witness.report(pair).verdict).toBe('mismatch');
  });
});

describe('the commitment', () => {
  test('a seed that does not hash to it is a mismatch, and no round is judged by it', () => {
    const { witness, tab, pair } = start();
    tab.bets(3);
    tab.rotate();
    tab.reveal({ hash: pair.hash, serverSeed: 'swapped' });
    const report = witness.report(pair);
    expect(report).toMatchObject({
      verdict: 'mismatch',
      uncheckedBy: { 'seed-mismatch': 3 },
      serverSeed: undefined,
    });
    expect(report.findings[0].data).toEqual({
      hash: pair.hash,
      serverSeed: 'swapped',
      seedHash: sha256('swapped'),
    });
  });

  test('so is a wrong seed that comes with the rotation and names no hash', () => {
    const { witness, tab, pair } = start();
    tab.bets(1);
    tab.rotate();
    tab.see({ kind: 'reveal', serverSeed: 'swapped' });
    expect(witness.report(pair).codes).toEqual(['seed-mismatch']);
  });

  test('so is a bet under another self-consistent seed while the hash was in use', () => {
    const { witness, tab, pair } = start();
    const [, bet] = tab.bets(3);
    tab.rotate();
    tab.lookUp(bet, { serverSeed: 'swapped', hash: sha256('swapped') });
    expect(witness.report(pair)).toMatchObject({ rounds: 3, codes: ['seed-mismatch'] });
  });

  test('a broken promise belongs to the new session and needs no reveal', () => {
    const { witness, tab, pair } = start();
    tab.bets(3);
    const next = tab.rotate('mine', { serverSeed: 'picked afterwards' });
    tab.reveal(pair);
    expect(witness.report(pair).verdict).toBe('match');
    expect(witness.report(next).findings).toMatchObject([
      { code: 'next-hash-broken', data: { promised: pair.nextHash, active: next.hash } },
    ]);
  });

  test('a hash first shown after the client seed was sent is late', () => {
    const witness = new Witness();
    const tab = witness.tab();
    tab.read({ nextHash: undefined });
    tab.rotate();
    tab.bets(3);
    expect(witness.report(tab.close())).toMatchObject({ verdict: 'warning', codes: ['late-commitment'] });
  });

  test('a hash on screen that is not the one in the reply is a warning', () => {
    const { witness, tab } = start();
    tab.readScreen({ hash: sha256('for show') });
    tab.bets(3);
    expect(witness.report(tab.close())).toMatchObject({ rounds: 3, codes: ['screen-differs'] });
  });

  test('a seed that appears during an open round is not shown, so its board cannot be read ahead', () => {
    const { witness, tab, pair } = start();
    tab.see({ kind: 'round', id: 'open', game: 'mines', params: { mines: 3 }, open: true });
    tab.reveal(pair);
    expect(witness.report(pair)).toMatchObject({ verdict: 'waiting', serverSeed: undefined, seedLive: true });
  });

  test('a seed given away early stays hidden until the pair is retired', () => {
    const { witness, tab, pair } = start();
    tab.reveal(pair);
    tab.bets(3);
    expect(witness.report(pair)).toMatchObject({
      verdict: 'waiting',
      codes: ['seed-exposed-early'],
      serverSeed: undefined,
      seedLive: true,
    });
    tab.rotate();
    expect(witness.report(pair)).toMatchObject({ verdict: 'warning', serverSeed: pair.serverSeed });
  });
});

test.each([
  ['Oil-100', '0il-l00', true],
  ['lucky', 'house', false],
])('the client seed %s changed to %s', (sent, used, lookAlike) => {
  const { witness, tab } = start();
  expect(witness.report(tab.rotate(sent, { used })).findings).toMatchObject([
    { code: 'client-seed-changed', data: { sent, used, lookAlike } },
  ]);
});

describe('nonces', () => {
  test('one stated for two bets is reuse, before any reveal', () => {
    const { witness, tab, pair } = start();
    const [first, second] = tab.bets(2);
    tab.lookUp(first);
    tab.lookUp(second, { nonce: 1 });
    expect(finding(witness.report(pair), 'nonce-reused').data).toEqual({ nonce: 1 });
  });

  test('one that two bets fit is reuse, though none was stated', () => {
    const { witness, tab, house } = start();
    tab.bets(4);
    house.pair.counter--;
    tab.bets(4);
    const report = witness.report(tab.close());
    expect(report.codes).toEqual(['nonce-reused', 'counter-disagrees']);
    expect(report.findings[0].data).toEqual({ nonce: 4 });
  });

  test('a skip that the counter hides is a mismatch', () => {
    const { witness, tab, house, pair } = start();
    tab.bets(4);
    house.pair.counter++;
    tab.bets(4);
    tab.read({ counter: 8 });
    tab.rotate();
    tab.reveal(pair);
    expect(witness.report(pair).counts).toMatchObject({ match: 4, mismatch: 4 });
  });

  test('skipped wins come with their odds', () => {
    const { witness, tab, house } = start();
    let skipped = 0;
    for (let made = 0; made < 30; made++) {
      for (; house.peek('dice').outcome.roll < 49.5; skipped++) house.pair.counter++;
      tab.bets(1);
    }
    const { data } = finding(witness.report(tab.close()), 'skipped-wins');
    expect(data).toMatchObject({ skipped, wins: skipped });
    expect(data.oneIn / (10001 / 4950) ** skipped).toBeCloseTo(1, 3);
  });

  test('an unanswered bet whose nonce was used says what it would have paid', () => {
    const { witness, tab, house } = start();
    while (house.peek('dice').outcome.roll >= 49.5) tab.bets(1);
    const lost = house.bet();
    tab.see({ kind: 'unanswered', game: 'dice', params: lost.play.params, amount: '5' });
    tab.bets(4);
    expect(witness.report(tab.close()).findings).toMatchObject([
      { code: 'unanswered-bet', data: { nonce: lost.nonce, multiplier: 2 } },
    ]);
  });

  test('a counter that jumps by a billion is a gap with unchecked rounds', () => {
    const { witness, tab, house } = start();
    house.pair.counter += 5e8;
    tab.bets(5);
    house.pair.counter += 5e8;
    const report = witness.report(tab.close());
    expect(report.counts.unchecked).toBe(5);
    expect(finding(report, 'nonce-gap').data).toEqual({ missing: 1e9 });
  });
});

test('a short payment is a mismatch before any reveal', () => {
  const { witness, tab, pair } = start();
  const play = { game: 'mines', params: { mines: 3, picks: [0] }, outcome: { safe: [0] }, amount: '100' };
  tab.see({ kind: 'round', id: 'short', ...play, payout: '109.125' });
  expect(witness.report(pair)).toMatchObject({
    verdict: 'mismatch',
    counts: { mismatch: 1 },
    findings: [{ code: 'payout-mismatch', data: { expected: '112.5', difference: '3.375' } }],
  });
});

test('a board on screen that is not the one in the reply is a warning', () => {
  const { witness, tab } = start();
  const [bet] = tab.bets(1, 'three-mines');
  tab.see({ kind: 'screen', id: bet.id, outcome: altered(bet.play).outcome, source: 'markup' });
  expect(witness.report(tab.close())).toMatchObject({ verdict: 'warning', codes: ['screen-differs'] });
});

test.each([
  ['alone', 0, true],
  ['beside a board that we read', 1, undefined],
])('a board that the player marked and that differs, %s', (_, alteredByCasino, marked) => {
  const { witness, tab } = start();
  tab.bets(6, 'three-mines');
  const { id, play } = tab.house.bet('three-mines');
  tab.see({ kind: 'round', id, game: play.game, params: play.params });
  tab.see({ kind: 'round', id, ...altered(play), continued: true, source: 'typed' });
  for (let bet = 0; bet < alteredByCasino; bet++) {
    const rigged = tab.house.bet('three-mines');
    tab.see({ kind: 'round', id: rigged.id, ...altered(rigged.play) });
  }
  tab.bets(6, 'three-mines');
  const report = witness.report(tab.close());
  const [{ code, count, data }] = report.findings;
  expect([code, count, data.marked, report.marked]).toEqual([
    'outcome-mismatch',
    1 + alteredByCasino,
    marked,
    1,
  ]);
});

test('a cause that explains every round is named, and the verdict stands', () => {
  const witness = new Witness();
  const tab = witness.tab(new House());
  const pair = tab.read();
  for (let nonce = 1; nonce <= 5; nonce++) {
    tab.show({ id: `${nonce}`, play: deal('dice', pair.clientSeed, pair.serverSeed, nonce) });
  }
  pair.counter = 5;
  const report = witness.report(tab.close());
  expect(report.verdict).toBe('mismatch');
  expect(finding(report, 'likely-cause').data.cause).toBe('seeds-swapped');
});

describe('a client seed that changes under one hash', () => {
  test('is caught in the details of a pair that was already in use', () => {
    const witness = new Witness();
    const tab = witness.tab();
    const pair = tab.read();
    pair.clientSeed = 'picked by the site';
    const [bet] = tab.bets(3);
    tab.rotate();
    tab.lookUp(bet);
    expect(finding(witness.report(pair), 'client-seed-changed').data).toMatchObject({
      sent: 'first-client-seed',
      used: 'picked by the site',
    });
  });

  test('is caught in a later reading, after a true echo', () => {
    const { witness, tab, pair } = start();
    pair.clientSeed = 'my 0wn seed';
    tab.bets(3);
    expect(witness.report(tab.close()).codes).toEqual(['client-seed-changed']);
  });
});

test.each([1, 4, 7])('a skip that the counter hides is a mismatch when bet %i is looked up', (place) => {
  const { witness, tab, house, pair } = start();
  const bets = tab.bets(4);
  house.pair.counter++;
  bets.push(...tab.bets(4));
  tab.read({ counter: 8 });
  tab.rotate();
  tab.lookUp(bets[place]);
  expect(witness.report(pair).counts).toMatchObject({ match: 4, mismatch: 4 });
});

test('one bet between an early seed and the promised rotation shows the exposure', () => {
  const { witness, tab, pair } = start();
  tab.reveal(pair);
  tab.bets(1, 'one-mine');
  tab.rotate();
  expect(witness.report(pair).codes).toEqual(['seed-exposed-early']);
});

test.each([[[1, 2, 2]], [[1, 2, 3, 1]]])(
  'the stated nonces %j are reuse once a reading shows the pair still in use',
  (nonces) => {
    const { witness, tab, house, pair } = start();
    for (const nonce of nonces) tab.show(house.bet(), { nonce });
    expect(witness.report(pair).codes).not.toContain('nonce-reused');
    tab.read();
    expect(witness.report(pair).codes).toContain('nonce-reused');
  },
);

test.each([
  ['dice', 4, { verdict: 'mismatch', codes: ['nonce-reused'] }],
  ['one-mine', 4, { verdict: 'incomplete', counts: { match: 4, unchecked: 1 } }],
  ['one-mine', 1, { verdict: 'incomplete', counts: { match: 1, unchecked: 1 } }],
])(
  'a last %s round that repeats nonce %i and fits it is reuse only beyond luck',
  (game, length, expected) => {
    const { witness, tab, house, pair } = start();
    const bets = Array.from({ length }, () => house.bet(game));
    for (const bet of [...bets, { ...bets.at(-1), id: 'again' }]) tab.show(bet, { nonce: bet.nonce });
    tab.reveal(pair);
    expect(witness.report(pair)).toMatchObject(expected);
  },
);

describe('an altered last round whose nonce carries on the count', () => {
  const readAfterRotations = (count) => (tab) => {
    for (let done = 0; done < count; done++) tab.house.rotate('on the phone');
    tab.read();
  };
  test.each([
    ['mismatch', 'a reading of its pair', (tab) => tab.read()],
    ['mismatch', 'a rotation as promised', (tab) => tab.rotate()],
    ['mismatch', 'the promised pair, with no bets', readAfterRotations(1)],
    ['unchecked', 'a pair that was not promised', readAfterRotations(2)],
    ['unchecked', 'nothing', () => {}],
  ])('is %s when followed by %s', (state, _, follow) => {
    const { witness, tab, house, pair } = start();
    const [first, last] = [house.bet(), house.bet()];
    tab.show(first, { nonce: 1 });
    tab.show({ ...last, play: altered(last.play) }, { nonce: 2 });
    follow(tab);
    tab.reveal(pair);
    const { counts, codes } = witness.report(pair);
    expect(counts).toMatchObject({ match: 1, [state]: 1 });
    expect(codes).toEqual(state === 'mismatch' ? ['outcome-mismatch'] : []);
  });
});

test.each(['its reply', 'an earlier look-up'])(
  'details with another self-consistent seed contradict the hash in %s',
  (source) => {
    const { witness, tab, house, pair } = start();
    const bet = house.bet();
    tab.show(bet, source === 'its reply' ? { nonce: bet.nonce, hash: pair.hash } : {});
    if (source !== 'its reply') tab.lookUp(bet);
    tab.rotate();
    tab.lookUp(bet, { serverSeed: 'swapped', hash: sha256('swapped') });
    expect(witness.report(pair)).toMatchObject({ rounds: 1, codes: ['seed-mismatch'] });
  },
);

test("another site's method that explains every round is named", () => {
  const { witness, tab, pair } = start();
  for (let nonce = 1; nonce <= 4; nonce++) {
    // Duel's method; no word of these four digests is rejected.
    const digest = createHmac('sha256', Buffer.from(pair.serverSeed, 'hex')).update(
      `${pair.clientSeed}:${nonce}`,
    );
    const outcome = { roll: (digest.digest().readUInt32BE(0) % 10001) / 100 };
    tab.show({ id: `${nonce}`, play: { game: 'dice', params: {}, outcome } });
  }
  pair.counter = 4;
  expect(finding(witness.report(tab.close()), 'likely-cause').data).toMatchObject({ site: 'duel' });
});
