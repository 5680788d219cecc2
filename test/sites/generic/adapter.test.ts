import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { HASH, NEXT_HASH, NEXT_SEED, OTHER_HASH, OTHER_SEED, SEED, sha256, Visit } from './visit.ts';

describe('before the player confirms', () => {
  it('hands nothing on, and then starts from the pair in use', () => {
    const visit = new Visit(false)
      .get('/api/seeds', { serverSeedHash: HASH, clientSeed: 'otter', nonce: 4 })
      .post('/api/roll', { bet: 1 }, { roll: 12.5 })
      .look();
    expect([visit.seen, visit.candidates]).toEqual([[], []]);
    expect(visit.adapter.proposal()).toEqual({ hash: HASH, clientSeed: 'otter', nonce: '5' });
    visit.adapter.setup.confirmed = true;
    expect(visit.look().seen).toEqual([{ kind: 'pair', hash: HASH, clientSeed: 'otter', counter: 5 }]);
  });

  it('gives the hash ahead of a bet that follows the confirmation at once', () => {
    const visit = new Visit(false).show({ hash: HASH });
    visit.adapter.setup.confirmed = true;
    expect(visit.post('/roll', { bet: 1 }, { roll: 1 }).seen).toMatchObject([
      { kind: 'pair' },
      { kind: 'round' },
    ]);
  });
});

describe('what is kept', () => {
  it.each([
    ['/api/login', { user: 'ann', secret: 'x', amount: 1 }],
    ['/api/play', { bet: 1, password: 'hunter2' }],
    ['/index.php?action=signin', 'name=ann&pw=hunter2&amount=1'],
    ['/api/auth/register', { amount: 1 }],
    ['/api/wallet/withdraw', { amount: 5 }],
    ['/api/dice/deposit', { amount: 5 }],
    ['/api/account', { amount: 5 }],
    ['/graphql', { operationName: 'CreatePayment', variables: { amount: 5 } }],
  ])('nothing of %s', (path, request) => {
    const visit = Visit.committed().post(path, request, {
      result: 7,
      nonce: 1,
      serverSeedHash: NEXT_HASH,
      key: SEED,
    });
    expect([visit.seen.length, visit.candidates]).toEqual([1, []]);
  });

  const action = (result) => `0:{"a":"$@1"}\n1:${JSON.stringify(result)}\n`;
  it.each([
    ['a cash-out from the wallet', '/api/wallet/cashout', { to: 'x' }, { payout: 250, last4: 4242 }],
    ['a cash-out of an amount', '/api/cashout', { amount: 250 }, { payout: 250, last4: 4242 }],
    ['a cash-out by e-mail', '/api/cashout', { email: 'a@b.test' }, { last4: 4242 }],
    ['a sign-in by server action', '/play', ['ann', 'hunter2'], action({ birthYear: 1990, nonce: 'x7' })],
    [
      'a withdrawal by server action',
      '/games/dice',
      [{ amount: 250 }],
      action({ result: 'ok', last4: 4242 }),
    ],
  ])('nothing of %s', (_, path, request, reply) => {
    const visit = Visit.committed().post('/api/roll', { bet: 1 }, { roll: 4.5 });
    const before = visit.seen.length;
    expect(visit.post(path, request, reply).seen.slice(before)).toEqual([]);
  });

  it('only the numbers of a bet that could be its result', () => {
    const reply = {
      bet: { id: 991, roll: '42.17', multiplier: 2, payout: 2.5, createdAt: 1766640000000, note: 'hello' },
      user: { id: 5, name: 'ann', level: 3 },
      newBalance: 812.5,
      nonce: 3,
    };
    expect(Visit.committed().post('/api/user/dice/bet', { betAmount: '1.25' }, reply).all('round')).toEqual([
      {
        kind: 'round',
        id: '991',
        game: 'dice',
        params: {},
        amount: '1.25',
        sent: { game: 'dice', params: {}, amount: '1.25' },
        payout: '2.5',
        nonce: 3,
        outcome: { roll: 42.17 },
        values: { 'bet.roll': 42.17, 'bet.multiplier': 2 },
      },
    ]);
  });

  it('no text of any reply, and no reply makes it throw', () => {
    const keys = fc.constantFrom(
      'roll',
      'result',
      'data',
      'mines',
      'board',
      'name',
      'nonce',
      'payout',
      'hash',
      'id',
    );
    const { reply } = fc.letrec((tie) => ({
      reply: fc.dictionary(
        keys,
        fc.oneof(
          { maxDepth: 3 },
          fc.constant('private words'),
          fc.double(),
          fc.array(tie('reply'), { maxLength: 2 }),
          tie('reply'),
        ),
      ),
    }));
    const paths = fc.constantFrom('/roll', '/mines/start', '/mines/reveal', '/rotate');
    const property = fc.property(fc.array(fc.tuple(paths, reply, reply), { maxLength: 4 }), (exchanges) => {
      const visit = Visit.committed();
      for (const [path, request, answer] of exchanges) visit.post(path, request, answer);
      return !JSON.stringify(visit.seen).includes('private words');
    });
    fc.assert(property, { seed: 5, numRuns: 40 });
  });
});

describe('what is no round', () => {
  it.each([
    ['a refusal', (visit: Visit) => visit.post('/roll', { bet: 1 }, { error: 'Too little', code: 3 })],
    ['a failed request', (visit: Visit) => visit.post('/roll', { bet: 1 }, { roll: 1 }, 400)],
    [
      'a history',
      (visit: Visit) => visit.get('/api/bets', [{ roll: 1, nonce: 1, serverSeedHash: OTHER_HASH }]),
    ],
    ['a table that opens', (visit: Visit) => visit.post('/start-game', { name: 'ann' }, { ok: true })],
    [
      "another player's bet that is looked up",
      (visit: Visit) => visit.get('/api/bets/7', { roll: 1, amount: 2, serverSeedHash: OTHER_HASH }),
    ],
    [
      'a bet that is pushed to a room',
      (visit: Visit) =>
        visit.frame('sent', '42["join",{}]').frame('received', '42["betResult",{"roll":5,"payout":2}]'),
    ],
    [
      'a calculator',
      (visit: Visit) => visit.post('/api/roll', { serverSeed: OTHER_SEED, nonce: 1 }, { roll: 5 }),
    ],
    [
      'a frame that was not asked for',
      (visit: Visit) => visit.frame('received', '{"type":"roll","roll":5,"nonce":2}'),
    ],
    [
      "another player's bet while ours is out",
      (visit: Visit) =>
        visit
          .frame('sent', '42["bet",{"amount":1}]')
          .frame('received', '42["bet",{"username":"bo","roll":5}]'),
    ],
  ])('%s', (_, act) => {
    expect(act(Visit.committed()).seen).toHaveLength(1);
  });
});

describe('rounds', () => {
  it('pairs a socket call with its acknowledgement', () => {
    const visit = Visit.committed()
      .frame('sent', '427["dice:bet",{"amount":1}]')
      .frame('sent', '428["dice:bet",{"amount":2}]')
      .frame('received', '437[{"roll":7}]')
      .frame('received', '438[{"roll":8}]');
    expect(visit.all('round').map(({ amount, outcome }) => [amount, outcome?.roll])).toEqual([
      ['1', 7],
      ['2', 8],
    ]);
  });

  const tiles = Array.from({ length: 25 }, (_, tile) => [3, 9].includes(tile));
  it.each([
    ['a list', { minePositions: [3, 9] }],
    ['25 booleans', { board: tiles }],
    ['rows of bits', { grid: [0, 5, 10, 15, 20].map((at) => tiles.slice(at, at + 5).map(Number)) }],
    ['words', { board: tiles.map((isMine) => (isMine ? 'mine' : 'gem')) }],
    ['cells', { grid: tiles.map((isMine) => ({ isMine, revealed: true })) }],
    ['numbered cells', { cells: [4, 3, 9].map((index) => ({ index, type: index === 4 ? 'GEM' : 'MINE' })) }],
    [
      'rows and columns',
      {
        mines: [
          { row: 0, col: 3 },
          { row: 1, col: 4 },
        ],
      },
    ],
  ])('joins start, picks and a board sent as %s', (_, board) => {
    const visit = Visit.committed()
      .post('/api/start', { bet: 1, minesCount: 2 }, { gameId: 'g7', nonce: 0 })
      .post('/api/reveal', { gameId: 'g7', index: 4 }, { isMine: false, nonce: 0 })
      .post('/api/reveal', { gameId: 'g7', index: 9 }, { isMine: true, ...board });
    const rounds = visit.all('round');
    expect(rounds.map(({ id, open, continued }) => [id, open, continued])).toEqual([
      [rounds[0].id, true, undefined],
      [rounds[0].id, true, true],
      [rounds[0].id, undefined, true],
    ]);
    expect(rounds[2]).toMatchObject({
      params: { mines: 2, picks: [4, 9] },
      outcome: { mines: [3, 9], safe: [4], hit: [9] },
    });
  });

  it.each([
    ['a word', 1, { tile: 7 }, { status: 'lost' }, [7]],
    ['an end without a payout', 1, { row: 1, col: 2 }, { active: false, payout: 0 }, [7]],
    ['nothing, where nothing was staked', 0, { tile: 7 }, { active: false, payout: 0 }, undefined],
  ])('reads a lost pick from %s', (_, bet, pick, reply, hit) => {
    const visit = Visit.committed()
      .post('/mines/start', { bet, mines: 2 }, {})
      .post('/mines/pick', pick, { ...reply, mines: [3, 9] });
    expect(visit.all('round').at(-1)?.outcome).toEqual({ mines: [3, 9], hit });
  });

  it.each([
    ['a Next.js server action', '0:{"a":"$@1","f":""}\n1:{"betId":7,"roll":4.5}\n', '7'],
    ['a reply that says "no" to an error', '{"error":"no","betId":7,"roll":4.5}', '7'],
    [
      'an id too long for a double',
      '{"note":"a \\": 12345678901234567890","betId": 12345678901234567891,"roll":4.50000000000000000}',
      '12345678901234567891',
    ],
  ])('reads %s', (_, reply, id) => {
    const visit = Visit.committed().post('/dice', [{ betAmount: 1 }], reply);
    expect(visit.all('round')).toMatchObject([{ id, outcome: { roll: 4.5 } }]);
  });

  it('does not take the opened tiles for the mines', () => {
    const visit = Visit.committed()
      .post('/mines/start', { bet: 1, mines: 2 }, {})
      .post('/mines/pick', { tile: 3 }, { safe: true })
      .post('/mines/pick', { tile: 9 }, { safe: true, board: tiles });
    expect(visit.all('round').at(-1)?.outcome).toEqual({ safe: [3, 9] });
  });

  it('gives bets their own ids when the reply repeats one', () => {
    const visit = Visit.committed();
    for (const roll of [1, 2, 3]) visit.post('/roll', { bet: 1 }, { gameId: 4, roll });
    expect(new Set(visit.all('round').map(({ id }) => id)).size).toBe(3);
  });

  it('takes a game’s id for the bet’s once it has changed with every bet', () => {
    const visit = Visit.committed();
    for (const gameId of [4, 5, 6, 7]) visit.post('/roll', { bet: 1 }, { gameId, roll: 1 });
    expect(visit.all('round').map(({ id }) => id.replace(/^~.*/, '~'))).toEqual(['~', '~', '6', '7']);
  });

  it('follows a client seed that changes without a rotation, but not one that was only typed', () => {
    const typed = (value: string) => ({ hash: { value: HASH }, clientSeed: { value, editable: true } });
    const visit = Visit.committed()
      .look([], typed('unsent'))
      .post('/roll', { bet: 1 }, { roll: 1 })
      .post('/api/seed', { value: 'sent' }, { ok: true })
      .look([], typed('sent'))
      .post('/roll', { bet: 1 }, { roll: 2 });
    expect(visit.all('round').map(({ clientSeed }) => clientSeed)).toEqual([undefined, 'sent']);
  });

  it('says that it cannot read a cut reply or a renamed result', () => {
    const unreadable = { kind: 'gap', reason: 'unreadable' };
    expect(Visit.committed().post('/roll', { bet: 1 }, '{"roll":4').seen.at(-1)).toEqual(unreadable);
    const visit = Visit.committed();
    visit.adapter.setup.method = { results: [{ recordedAs: 'dice', game: 'dice', path: 'v' }] };
    expect(visit.post('/roll', { bet: 1 }, { v: 4 }).all('gap')).toEqual([]);
    expect(visit.post('/roll', { bet: 1 }, { w: 4 }).all('gap')).toEqual([unreadable]);
  });
});

describe('reveals', () => {
  const rotations: [string, (seed: string) => unknown][] = [
    ['previous and new', (seed) => ({ previousServerSeed: seed, newHashedServerSeed: NEXT_HASH, nonce: 0 })],
    ['the old seed beside the new hash', (seed) => ({ server_seed: seed, server_seed_hash: NEXT_HASH })],
    [
      'a hash made from the seed given',
      (seed) => ({ revealed_server_seed: seed, old_hash: sha256(seed), new_hash: NEXT_HASH }),
    ],
    [
      'the old pair and the next hash',
      (seed) => ({ serverSeed: seed, serverSeedHash: HASH, nextServerSeedHash: NEXT_HASH }),
    ],
    [
      'nested pairs',
      (seed) => ({ revealed: { serverSeed: seed, hash: HASH }, current: { hash: NEXT_HASH } }),
    ],
    ['the seed alone', (seed) => ({ serverSeed: seed })],
    ['the seed and its hash alone', (seed) => ({ serverSeed: seed, serverSeedHash: HASH })],
  ];
  const rotate = (reply: unknown) =>
    Visit.committed().post('/api/rotate', {}, reply).show({ hash: NEXT_HASH });

  it.each(rotations)('%s: an honest seed is a candidate', (_, replyWith) => {
    const visit = rotate(replyWith(SEED));
    expect(visit.candidates).toContain(SEED);
    expect(visit.all('reveal')).toEqual([]);
    expect(visit.all('pair').at(-1)?.hash).toBe(NEXT_HASH);
  });

  it.each(rotations)('%s: a swapped seed is presented', (_, replyWith) => {
    expect(rotate(replyWith(OTHER_SEED)).all('reveal')).toMatchObject([{ serverSeed: OTHER_SEED }]);
  });

  it.each([
    ['the new hash under the name of the seed', { serverSeed: NEXT_HASH }],
    ['the new seed given away', { serverSeed: NEXT_SEED, serverSeedHash: NEXT_HASH }],
    ['a mask', { serverSeed: 'x'.repeat(64), serverSeedHash: NEXT_HASH }],
  ])('does not present %s', (_, reply) => {
    expect(rotate(reply).all('reveal')).toEqual([]);
  });

  it('presents a wrong seed beside a secret that is no part of a commitment', () => {
    const reply = { previous: { serverSeed: OTHER_SEED, serverSeedHash: HASH }, serverSeedHash: NEXT_HASH };
    const visit = Visit.committed().post('/api/rotate', { csrfSecret: 'abc' }, reply);
    expect(visit.all('reveal')).toEqual([{ kind: 'reveal', serverSeed: OTHER_SEED, hash: HASH }]);
  });

  it('does not present a seed that was hashed with a salt', () => {
    const visit = new Visit()
      .show({ hash: sha256(`${SEED}:pepper`) })
      .post('/rotate', {}, { oldServerSeed: SEED, salt: 'pepper', serverSeedHash: NEXT_HASH });
    expect(visit.all('reveal')).toEqual([]);
  });

  it('does not present a seed beside a secret that went into its hash', () => {
    const reply = { server_seed: OTHER_SEED, secret: '4,17,2', serverSeedHash: NEXT_HASH };
    expect(rotate(reply).all('reveal')).toEqual([]);
  });

  it.each([
    ['a wrong seed', [{ serverSeed: OTHER_SEED, serverSeedHash: HASH }], 1],
    ['the pair in use', [{ serverSeed: OTHER_SEED, serverSeedHash: NEXT_HASH }], 0],
    ['a hash in the place of its seed', [{ serverSeed: HASH, serverSeedHash: HASH }], 0],
    [
      'each old seed beside the new hash',
      [{ serverSeed: OTHER_SEED, serverSeedHash: HASH }, { serverSeedHash: OTHER_HASH }],
      0,
    ],
  ])('a history that lists %s', (_, history, presented) => {
    expect(rotate({}).get('/api/seeds/history', history).all('reveal')).toHaveLength(presented);
  });

  it('does not hold a past seed that was asked for against the pair in use', () => {
    const visit = new Visit()
      .show({ hash: NEXT_HASH })
      .post('/api/reveal-seed', { hash: HASH }, { serverSeed: SEED })
      .show({ hash: OTHER_HASH });
    expect(visit.all('reveal')).toEqual([]);
  });

  it("does not present an earlier pair's seed that every reply repeats", () => {
    const state = { serverSeedHash: HASH, previousServerSeed: OTHER_SEED };
    const visit = Visit.committed()
      .post('/api/client-seed', { clientSeed: 'a' }, state)
      .post('/api/roll', { bet: 1 }, { roll: 1, ...state })
      .show({ hash: NEXT_HASH });
    expect(visit.all('reveal')).toEqual([]);
  });

  it('does not present the seed of a pair that another device began', () => {
    const visit = Visit.committed()
      .post('/roll', { bet: 1 }, { roll: 1, nonce: 20 })
      .post('/rotate', {}, { previousServerSeed: OTHER_SEED, previousNonce: 0, serverSeedHash: NEXT_HASH });
    expect(visit.all('reveal')).toEqual([]);
  });

  it.each([
    [
      'its own hash and the next',
      (seed: string) => ({ serverSeed: seed, serverSeedHash: HASH, nextServerSeedHash: NEXT_HASH }),
    ],
    ['only the next hash, unmarked', (seed: string) => ({ serverSeed: seed, serverSeedHash: NEXT_HASH })],
    ['revealed and new', (seed: string) => ({ revealed_server_seed: seed, new_server_seed_hash: NEXT_HASH })],
  ])('a bet with its own seed, answered with %s', (_, replyWith) => {
    const play = (seed: string) =>
      Visit.committed()
        .post('/roll', { bet: 1 }, { roll: 3, ...replyWith(seed) })
        .seen.slice(1);
    const [round, pair] = [
      { kind: 'round', hash: HASH },
      { kind: 'pair', hash: NEXT_HASH },
    ];
    expect(play(SEED)).toMatchObject([round, pair]);
    const reveal = { kind: 'reveal', serverSeed: OTHER_SEED };
    // Only the site can tie a seed that does not fit to a hash. Otherwise the audit weighs it.
    const namesHash = Object.values(replyWith(SEED)).includes(HASH);
    expect(play(OTHER_SEED)).toMatchObject(
      namesHash
        ? [round, { ...reveal, hash: HASH }, pair]
        : [{ kind: 'round' }, { kind: 'rotation' }, reveal, pair],
    );
  });

  it('presents a wrong seed that is revealed without a rotation', () => {
    const reveal = (serverSeed: string) =>
      Visit.committed().get('/api/reveal-seed', { serverSeed }).all('reveal');
    expect([reveal(SEED), reveal(OTHER_SEED)]).toEqual([
      [],
      [{ kind: 'reveal', serverSeed: OTHER_SEED, hash: HASH }],
    ]);
  });

  it("does not accuse a site whose screen shows each bet's digest", () => {
    const visit = Visit.committed()
      .post('/roll', { bet: 1 }, { roll: 3, serverSeed: OTHER_SEED, hash: NEXT_HASH })
      .show({ hash: NEXT_HASH });
    expect(visit.all('reveal')).toEqual([]);
  });

  it('files a bet under a vaguely named hash that its seed fits', () => {
    const visit = Visit.committed().post(
      '/roll',
      { bet: 1 },
      { roll: 3, serverSeed: OTHER_SEED, hash: OTHER_HASH },
    );
    expect([visit.all('round')[0]?.hash, visit.all('reveal')]).toEqual([OTHER_HASH, []]);
  });

  it('puts a hash that came with the result after its round', () => {
    const { seen } = new Visit().post(
      '/roll',
      { bet: 1 },
      { roll: 3, serverSeed: SEED, serverSeedHash: HASH },
    );
    expect(seen).toMatchObject([
      { kind: 'round', hash: HASH },
      { kind: 'pair', hash: HASH },
    ]);
  });

  it("takes neither a bet's digest nor a stale screen for a new commitment", () => {
    const visit = Visit.committed()
      .post('/roll', { bet: 1 }, { roll: 1, hash: OTHER_HASH, seedHash: OTHER_HASH })
      .post('/rotate', {}, { serverSeedHash: NEXT_HASH })
      .show({ hash: HASH });
    expect(visit.all('pair').map(({ hash }) => hash)).toEqual([HASH, NEXT_HASH]);
  });
});
