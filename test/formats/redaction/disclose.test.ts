import { describe, expect, test } from 'vitest';
import { writeBackup } from '../../../src/formats/backup/write.ts';
import { evidenceText } from '../exported.ts';
import {
  ACCOUNT,
  diceRound,
  HASH,
  NEXT_HASH,
  NEXT_SEED,
  playedFacts,
  SEED,
  sessionFile,
  sha256,
} from '../sample-session.ts';

const exported = (facts, hidden?, secret?) => evidenceText(sessionFile(facts), hidden, secret);
const itemsOf = (text) => JSON.parse(text).batches.flatMap(({ items }) => items);
const idsOf = (text) => itemsOf(text).flatMap(({ id }) => id ?? []);

describe('bet ids', () => {
  const facts = [
    ...playedFacts({ rounds: 2 }),
    { kind: 'detail', id: 'bet-7000001', nonce: 1 },
    { kind: 'screen', id: '~made-up', outcome: { roll: 1 } },
  ];

  test('stay unless they are hidden', async () => {
    expect(idsOf(await exported(facts))).toEqual(['bet-7000001', 'bet-7000002', 'bet-7000001', '~made-up']);
  });

  test('get stand-ins that keep bets apart and together, and the verdict', async () => {
    const text = await exported(facts, { betIds: true });
    const [first, second, again, madeUp] = idsOf(text);
    expect(text).not.toMatch(/bet-7|made-up/);
    expect([again === first, second === first, madeUp[0], first[0]]).toEqual([true, false, '~', 'h']);
    expect(JSON.parse(text)).toMatchObject({
      claimed: { verdict: 'match' },
      redacted: { betIds: true, amounts: false, lostFindings: [] },
    });
  });

  test('get the same stand-ins in each export, which only the player can make', async () => {
    const ids = async (secret) => idsOf(await exported(facts, { betIds: true }, secret));
    expect(await ids('mine')).toEqual(await ids('mine'));
    expect((await ids('mine'))[0]).not.toBe((await ids('yours'))[0]);
  });
});

test('hiding amounts loses a short payment, and the file says so', async () => {
  const facts = [...playedFacts({ rounds: 12 })];
  facts.find(({ multiplier }) => multiplier === '2').payout = '0.00239504';
  expect(JSON.parse(await exported(facts)).claimed.findings).toContain('payout-mismatch');

  const text = await exported(facts, { amounts: true });
  expect(text).not.toMatch(/0\.00123456|0\.0023|0\.0024|btc/);
  expect(JSON.parse(text).redacted).toMatchObject({ amounts: true, lostFindings: ['payout-mismatch'] });
});

describe('an unlisted site’s numbers, as the first release stored them', () => {
  const values = { 'annsmith.roll': 12.5, bal: 8123.45, 'geo.lat': 48.137 };
  const round = { kind: 'round', id: '~1', game: 'd', params: {}, values };
  const results = [{ recordedAs: 'd', game: 'dice', path: 'annsmith.roll' }];
  const scheme = { kind: 'scheme', method: { published: true, like: 'stake', results } };
  const fileOf = (facts) => ({ ...sessionFile(facts), site: 'unlisted.test' });

  test('are left out until a method is known', async () => {
    expect(itemsOf(await evidenceText(fileOf([round])))[0]).not.toHaveProperty('values');
  });

  test('are left out but for the one that the method reads in that game', async () => {
    const text = await evidenceText(fileOf([scheme, round, { ...round, id: '~2', game: 'other' }]));
    const [{ method }, read, other] = itemsOf(text);
    expect([read.values, other.values]).toEqual([{ [method.results[0].path]: 12.5 }, undefined]);
    expect(text).not.toContain('annsmith');
  });

  test('go into a backup only as far as the search needs them', async () => {
    let text = '';
    const head = { savedAt: 0, settings: {}, siteAccess: [] };
    for await (const chunk of writeBackup(head, [fileOf([round])])) text += Buffer.from(chunk).toString();
    expect(Object.values(itemsOf(text)[0].values)).toEqual([12.5]);
    expect(text).not.toContain('annsmith');
  });
});

test('accounts are always replaced, and stay apart', async () => {
  const other = sha256('another account');
  const text = await exported([...playedFacts({ rounds: 1 }), { kind: 'pair', hash: HASH, account: other }]);
  expect(text).not.toMatch(new RegExp(`${ACCOUNT}|${other}|salt`));
  expect(new Set(itemsOf(text).map(({ account }) => account))).toEqual(new Set(['account-1', 'account-2']));
});

test('a session without a hash is named by its key', async () => {
  const text = await evidenceText({
    ...sessionFile([diceRound('lucky', 1)]),
    hash: undefined,
    key: 'tab-1:0',
  });
  expect(JSON.parse(text).session.key).toBe('tab-1:0');
  expect(text).not.toContain(ACCOUNT);
});

describe('a server seed', () => {
  const opening = { kind: 'pair', hash: HASH, nextHash: NEXT_HASH, clientSeed: 'lucky', counter: 0 };

  test('that is still in use stays out, wherever it was seen', async () => {
    const text = await exported([
      opening,
      diceRound('lucky', 1),
      { kind: 'reveal', hash: HASH, serverSeed: SEED },
      { kind: 'detail', id: 'bet-7000001', nonce: 1, serverSeed: SEED },
      { ...diceRound('lucky', 2), serverSeed: SEED },
      { ...opening, counter: 2 },
    ]);
    expect(text).not.toContain(SEED);
    expect(JSON.parse(text)).toMatchObject({
      claimed: { verdict: 'waiting', counts: { waiting: 2 } },
      redacted: { liveSeeds: true, lostFindings: ['seed-exposed-early'] },
    });
  });

  test.each([
    ['under its own hash', NEXT_HASH],
    ['for this session', HASH],
    ['for no hash', undefined],
  ])('of the pair in use stays out when presented %s', async (_, hash) => {
    const text = await exported([...playedFacts(), { kind: 'reveal', hash, serverSeed: NEXT_SEED }]);
    expect(text).not.toContain(NEXT_SEED);
    expect(text).toContain(SEED);
  });

  test('of a pair that is only promised stays out', async () => {
    const facts = [
      opening,
      diceRound('lucky', 1),
      { kind: 'reveal', hash: NEXT_HASH, serverSeed: NEXT_SEED },
    ];
    expect(await exported(facts)).not.toContain(NEXT_SEED);
  });

  test('of a neighbour goes in once that pair is retired', async () => {
    const reveal = { kind: 'reveal', hash: NEXT_HASH, serverSeed: NEXT_SEED };
    const text = await exported([...playedFacts(), { kind: 'pair', hash: sha256('third') }, reveal]);
    expect(text).toContain(NEXT_SEED);
    expect(JSON.parse(text).redacted.liveSeeds).toBe(false);
  });

  test('that fits no hash goes in, as the evidence of a swap', async () => {
    const swapped = sha256('swapped');
    const text = await exported(
      [...playedFacts()].with(-1, { kind: 'reveal', hash: HASH, serverSeed: swapped }),
    );
    expect(text).toContain(swapped);
    expect(JSON.parse(text).claimed.findings).toContain('seed-mismatch');
  });

  test('of the next bet stays out where each bet has its own, and a spent one goes in', async () => {
    const file = sessionFile([
      { kind: 'pair', hash: HASH },
      { kind: 'round', id: '1', game: 'dice', params: {}, clientSeed: 'c', serverSeed: SEED },
      { kind: 'pair', hash: NEXT_HASH },
      { kind: 'reveal', hash: NEXT_HASH, serverSeed: NEXT_SEED },
    ]);
    const text = await evidenceText({ ...file, site: 'cryptogames' });
    expect(text).toContain(SEED);
    expect(text).not.toContain(NEXT_SEED);
  });
});
