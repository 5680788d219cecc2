import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { type CrashRule, crashRuleOf } from '../../../src/core/chains/crash-rule.ts';
import { withWalksDone } from '../../../src/core/chains/walk.ts';
import { Walker } from '../../../src/core/chains/walker.ts';
import { readLink, readPasted } from '../../../src/formats/pasted/read-pasted.ts';
import { answersFor, assessCrash } from '../../../src/ui/verifier/crash/assess-crash.ts';
import { crashLines } from '../../../src/ui/verifier/crash/crash-lines.ts';
import { historyOf } from '../../../src/ui/verifier/crash/earlier-rounds.tsx';
import { axisFor } from '../../../src/ui/verifier/crash/history-chart.tsx';
import { readCrash } from '../../../src/ui/verifier/crash/read-crash.ts';
import { changed, EMPTY_FORM, type Form, siteOf } from '../../../src/ui/verifier/form.ts';
import { withPasted } from '../../../src/ui/verifier/with-pasted.ts';
import { BCGAME, BCGAME_SALT, BUSTABIT, DUEL, GAMDOM, ROOBET, STAKE, STAKE_602154 } from './crash-rounds.ts';

const walker = new Walker();
const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');

async function judged(...parts: Partial<Form>[]) {
  const form: Form = Object.assign({ ...EMPTY_FORM, game: 'crash' }, ...parts);
  const rule = crashRuleOf(siteOf(form), form.game) as CrashRule;
  const reading = readCrash(form, rule);
  const assessment = assessCrash(
    siteOf(form),
    rule,
    form,
    reading,
    await walker.finish(answersFor(rule, reading)),
  );
  const tones = crashLines(rule, assessment, form.site).map(({ line }) => line.tone);
  return { ...assessment, form, tones, history: (count = 50) => historyOf(rule, assessment, count) };
}

describe('the three answers', () => {
  test.each([
    [STAKE, 'match'],
    [BCGAME, 'incomplete'],
    [BUSTABIT, 'match'],
    [GAMDOM, 'incomplete'],
    [ROOBET, 'match'],
  ])('$site matches, and says what is known of its end', async (round, end) => {
    expect(await judged(round)).toMatchObject({ verdict: 'match', tones: ['match', 'incomplete', end] });
  });

  test('a second round is linked only at the distance that the numbers give', async () => {
    const other = { otherHash: STAKE_602154, otherRound: '602154' };
    expect((await judged(STAKE, other)).tones).toEqual(['match', 'match', 'match']);
    expect((await judged(STAKE, other, { otherRound: '' })).tones).toEqual(['match', 'match', 'match']);
    const misnumbered = await judged(BCGAME, { otherHash: sha256(BCGAME.serverSeed), otherRound: '4905152' });
    expect(misnumbered).toMatchObject({ status: 'chain-broken', accuses: false });
    expect(misnumbered.tones.slice(0, 2)).toEqual(['match', 'warning']);
  });

  test("Duel's seed is held against its hash", async () => {
    expect(await judged(DUEL)).toMatchObject({ verdict: 'match' });
    expect(await judged(DUEL, { shown: '1.64' })).toMatchObject({ verdict: 'mismatch', accuses: true });
    expect(await judged(DUEL, { serverSeedHash: sha256('') })).toMatchObject({ status: 'seed-mismatch' });
    expect(await judged(DUEL, { settings: {} })).toMatchObject({ status: 'needs-input', verdict: undefined });
  });
});

describe('what is red', () => {
  test('an early crash under a confirmed salt, with what it cost', async () => {
    const early = { shown: '1.10', settings: { target: '1.2' }, amount: '10', payout: '0' };
    expect(await judged(STAKE, early)).toMatchObject({ accuses: true, cost: { owed: '12' } });
    expect(await judged(STAKE, early, { round: '' })).toMatchObject({ accuses: true });
  });

  test('a cash-out that was reached and not paid', async () => {
    const dropped = { settings: { target: '2' }, amount: '10', payout: '0' };
    expect(await judged(BCGAME, dropped)).toMatchObject({ status: 'payout-mismatch', accuses: true });
    expect(await judged(BCGAME, dropped, { payout: '20' })).toMatchObject({ status: 'match' });
  });

  test.each<[string, Partial<Form>]>([
    ['a salt of which no round is known', { ...BCGAME, round: '9700000', serverSeed: sha256('a') }],
    [
      'an old salt, typed in',
      { ...BCGAME, round: '9700000', serverSeed: sha256('a'), settings: { salt: BCGAME_SALT } },
    ],
    ['a miscopied salt', { ...BCGAME, settings: { salt: BCGAME_SALT.slice(1) } }],
    ['a round whose salt was its own', { ...BUSTABIT, round: '10000500' }],
    [
      'a payout by an unconfirmed salt',
      { ...STAKE, game: 'slide', shown: '', amount: '1', payout: '0', settings: { target: '1.01' } },
    ],
    [
      "Aviator's method",
      { site: 'aviator', serverSeed: 'seed', shown: '500', settings: { salt: 'a\nb\nc' } },
    ],
  ])('never %s', async (_, round) => {
    const { accuses, verdict, tones, history } = await judged(round);
    expect([accuses, verdict === 'mismatch', tones.includes('mismatch')]).toEqual([false, false, false]);
    if (round.shown) expect(history()).toBeUndefined();
  });

  test('never a salt that was typed in and that nothing confirms', async () => {
    const { accuses, tones } = await judged(STAKE, { game: 'slide', settings: { salt: 'typed' } });
    expect([accuses, tones[0]]).toEqual([false, 'warning']);
  });

  test('never a miscopied hash, which misses the chain', async () => {
    const miscopied = await judged(STAKE, { serverSeed: STAKE.serverSeed.replace('c', 'e') });
    expect([miscopied.accuses, miscopied.tones[2], miscopied.history()]).toEqual([
      false,
      'warning',
      undefined,
    ]);
  });

  test('never a hash that is far from every known link, before the walk has placed it', () => {
    const form = { ...EMPTY_FORM, ...STAKE, game: 'crash', round: '7700000', shown: '500' };
    const rule = crashRuleOf(siteOf(form), 'crash') as CrashRule;
    const reading = readCrash(form, rule);
    const { value, pending } = withWalksDone(answersFor(rule, reading));
    expect([pending.length > 0, value.result.state]).toEqual([true, 'mismatch']);
    expect(assessCrash(siteOf(form), rule, form, reading, value).accuses).toBe(false);
  });

  test.each<[string, Partial<Form>]>([
    ['next-hash', { ...STAKE, round: '', shown: '2.11' }],
    ['other-site', { ...GAMDOM, site: 'bcgame' }],
    ['other-salt', { ...BCGAME, round: '', settings: { salt: 'stale' } }],
  ])('a slip is named and mended: %s', async (cause, round) => {
    const { likely, accuses, form } = await judged(round);
    expect([likely?.cause, accuses]).toEqual([cause, false]);
    expect((await judged(changed(form, likely?.correction?.change ?? {}))).verdict).toBe('match');
  });
});

test.each<[Partial<Form>, RegExp]>([
  [{ serverSeed: STAKE.serverSeed.slice(1) }, /64 characters.*has 63/],
  [{ round: '10000001' }, /at most 10,000,000/],
  [{ round: '0' }, /outside/],
  [{ round: '1e400' }, /whole number/],
  [{ shown: '0.5' }, /at least 1/],
  [{ ...DUEL, settings: { beacon: STAKE.serverSeed } }, /96 characters/],
])('%o is refused', async (slip, words) => {
  const { status, slips } = await judged(STAKE, slip);
  expect([status, Object.values(slips).join()]).toEqual(['needs-mending', expect.stringMatching(words)]);
});

describe('the rounds before a hash', () => {
  test('are those that the site dealt, and none is later', async () => {
    const { rounds = [] } = (await judged(STAKE, { round: '', shown: '' })).history(8) ?? {};
    expect(rounds.map(({ result }) => result)).toEqual([1.23, 2.11, 2.9, 1.16, 6.46, 3.96, 1.4, 1.21]);
    expect([rounds[0].round, rounds[7].round, rounds[7].hash]).toEqual([602_161, 602_154, STAKE_602154]);
  });

  test("stop at the chain's start, and where the salt changed", async () => {
    const first = await judged(BCGAME, { round: '2561905', shown: '' });
    expect(first.history()).toMatchObject({ rounds: { length: 3 }, stop: 'crashChainStarts' });
    const serverSeed = '86c808ac480d261de1d6481520cdd0064327a25c0da4f8109dd8ea7cce0662e6';
    const salted = await judged(BUSTABIT, { round: '12279451', serverSeed, shown: '' });
    expect(salted.history()).toMatchObject({ rounds: { length: 1 }, stop: 'crashSaltChanges' });
  });

  test.each([1, 9.9, 1000, 1e6, 4e9])('can be told apart in a chart beside %d×', (highest) => {
    const { ticks, heightOf } = axisFor(highest);
    expect(heightOf(1.2) - heightOf(1)).toBeGreaterThan(7);
    expect(heightOf(highest)).toBeLessThanOrEqual(100);
    const gaps = ticks.slice(1).map((tick, at) => heightOf(tick) - heightOf(ticks[at]));
    expect(Math.min(...gaps)).toBeGreaterThan(10);
  });
});

describe('a paste', () => {
  const after = (...texts: string[]) =>
    texts.reduce((form, text) => withPasted(form, readPasted(text)).form, EMPTY_FORM);
  const { serverSeed, serverSeedHash, settings } = DUEL;

  test.each<[string, Partial<Form>]>([
    [
      `Round ID\n4905154\nSalt\n${BCGAME_SALT}\nHash\n${BCGAME.serverSeed}\nResult\n3.49x`,
      { ...BCGAME, settings: { salt: BCGAME_SALT } },
    ],
    [
      `Game #12,637,653\nBusted at: 3.07x\nDate: Tue, 06 Jan 2026\nGame Hash: ${BUSTABIT.serverSeed}`,
      { ...BUSTABIT, round: '12,637,653' },
    ],
    [`https://www.bustabit.com/game/12637653\nBusted at: 3.07×\nHash: ${BUSTABIT.serverSeed}`, BUSTABIT],
    [`Started At: 9/20/2020\n# of Bets: 311\nHash: ${ROOBET.serverSeed}\nCrash Point: 14.39x`, ROOBET],
    [`Gamdom crash\nGame ID: 12126782\nHash: ${GAMDOM.serverSeed}\nCrashed at 3.14x`, GAMDOM],
    [
      `Server Seed\n${serverSeed}\nServer Seed Hashed\n${serverSeedHash}\nDrand Round ID\n27798200\nDrand Randomness\n${settings.beacon}`,
      { ...DUEL, shown: '' },
    ],
    [
      JSON.stringify({
        server_seed: serverSeed,
        server_seed_hashed: serverSeedHash,
        drand_round_id: 27798200,
        drand_randomness: settings.beacon,
        round_crashed_multiplier: '2.64',
        auto_cashout_multiplier: '2',
      }),
      { ...DUEL, settings: { ...settings, target: '2' } },
    ],
    [
      JSON.stringify({ ...STAKE, game: 'crash', round: 602161, params: {}, outcome: { result: 1.23 } }),
      STAKE,
    ],
    [
      `Stake Slide\nHash\n${STAKE.serverSeed}\nSeed\nMixedCase`,
      { game: 'slide', serverSeed: STAKE.serverSeed, settings: { salt: 'MixedCase' } },
    ],
  ])('%s', (text, form) => {
    expect(after(text)).toEqual({ ...EMPTY_FORM, game: 'crash', ...form });
  });

  test.each<[string, Partial<Form>]>([
    [
      `Round ID 9700000 Salt 0000abcdef0123456789 Hash ${serverSeed}`,
      { site: 'bcgame', round: '9700000', serverSeed },
    ],
    [
      JSON.stringify({
        gameId: BCGAME.round,
        gameDetail: JSON.stringify({ hash: BCGAME.serverSeed, salt: BCGAME_SALT, rate: 3.49 }),
      }),
      BCGAME,
    ],
    [
      'Server Seed: abc\nPlayer N1: a1\nPlayer N2: b2\nPlayer N3: c3',
      { site: 'aviator', settings: { salt: 'a1\nb2\nc3' } },
    ],
    ['Game: Crash\nServer seed: a\nClient seed: b\nNonce: 3', { clientSeed: 'b', nonce: '3' }],
  ])('%s', (text, form) => {
    expect(after(text)).toMatchObject(form);
  });

  test.each([
    [`stake crash rigged?? round 602161 busted at 1.23x hash: ${STAKE.serverSeed}`],
    [`Stake Crash\n602154\t1.21x\t${STAKE_602154}\n#602161\t1.23 ×\t${STAKE.serverSeed}`],
  ])('%s', (text) => {
    expect(after(text)).toMatchObject(STAKE);
  });

  test('of a row with two multipliers takes neither for the result', () => {
    const form = after('Stake Crash', `2.00x 1.23x ${STAKE.serverSeed}`);
    expect(form).toMatchObject({ serverSeed: STAKE.serverSeed, shown: '' });
  });

  test('of another hash is another round, and of less completes this one', () => {
    const first = `Stake Crash\nGame number: 602161\nHash: ${STAKE.serverSeed}`;
    expect(after(first, '1.23x')).toMatchObject({ ...STAKE, shown: '1.23x' });
    expect(after(first, '1.23x', STAKE_602154)).toEqual({
      ...EMPTY_FORM,
      game: 'crash',
      serverSeed: STAKE_602154,
    });
    expect(after(first, 'Server seed: a\nClient seed: b\nNonce: 1').game).not.toBe('crash');
  });

  test('an address takes a round as it takes others', () => {
    const address = `#?site=bcgame&game=crash&round=4905154&hash=${BCGAME.serverSeed}&result=3.49&target=2`;
    expect(withPasted(EMPTY_FORM, readLink(address)).form).toMatchObject({
      ...BCGAME,
      settings: { target: '2' },
    });
  });
});
