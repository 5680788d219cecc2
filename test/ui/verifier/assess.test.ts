import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { SITE_RULES } from '../../../src/sites/rules.ts';
import { assess } from '../../../src/ui/verifier/assess.ts';
import { correctionFor } from '../../../src/ui/verifier/correction.ts';
import { resultTest } from '../../../src/ui/verifier/find-result.ts';
import { changed, EMPTY_FORM, EXAMPLE_FORM, formOf } from '../../../src/ui/verifier/form.ts';
import { ORACLE } from '../../sites/oracle.ts';
import { altered, ORIGINALS, quoted } from '../../sites/published.ts';

const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');

/** Stake's dice gives 38.82, 74.67 and 53.86 at nonces 0 to 2, and three mines at 18, 15, 5 (lucasholder/fair). */
const DICE = {
  ...EMPTY_FORM,
  game: 'dice',
  serverSeed: 'server seed',
  clientSeed: 'client seed',
  nonce: '1',
  shown: '74.67',
};
const HASH = sha256('server seed');

describe('the cost', () => {
  const stolen = {
    ...DICE,
    shown: '12.34',
    settings: { target: '50.5', condition: 'over' },
    amount: '10',
    payout: '0',
  };

  it('is what the right roll pays', () => expect(assess(stolen).cost).toMatchObject({ owed: '20' }));

  it.each([
    ['without the payout', { payout: '' }],
    ['for a likely slip', { shown: '38.82' }],
    ['for a match', { shown: '74.67', payout: '20' }],
  ])('is not claimed %s', (_, change) => expect(assess({ ...stolen, ...change }).cost).toBeUndefined());
});

describe('the answer', () => {
  it.each([
    ['an empty form', EMPTY_FORM, 'needs-input'],
    ['no nonce', { ...DICE, nonce: '' }, 'needs-input'],
    ['no result', { ...DICE, shown: '' }, 'dealt'],
    ['the right roll', DICE, 'match'],
    ['a decimal comma', { ...DICE, shown: ' 74,67 ' }, 'match'],
    ['an upper-case hash', { ...DICE, serverSeedHash: ` ${HASH.toUpperCase()}` }, 'match'],
    ['another roll', { ...DICE, shown: '74.68' }, 'outcome-mismatch'],
    ['another hash', { ...DICE, serverSeedHash: sha256('other') }, 'seed-mismatch'],
    ['a cut hash', { ...DICE, serverSeedHash: HASH.slice(1) }, 'needs-mending'],
    ['a hash alone', { ...DICE, serverSeed: '', serverSeedHash: HASH }, 'waiting'],
    ['a nonce that is no whole number', { ...DICE, nonce: '1.5' }, 'needs-mending'],
    ['an ambiguous limbo result', { ...DICE, game: 'limbo', shown: '1,234' }, 'needs-mending'],
    ['a seed that must be hex', { ...DICE, site: 'duel' }, 'not-hex'],
    [
      'a hash of an unknown kind',
      { ...DICE, site: 'wolfbet', serverSeedHash: sha256('other') },
      'hash-unknown',
    ],
    ['the worked example in any order', { ...EXAMPLE_FORM, shown: '13, 18, 19' }, 'match'],
    ['a board half marked', { ...EXAMPLE_FORM, shown: '19 0' }, 'needs-mending'],
    ['a mine too many', { ...EXAMPLE_FORM, shown: '19 13 18 0' }, 'needs-mending'],
    ['25 mines', { ...EXAMPLE_FORM, settings: { mines: '25' } }, 'needs-mending'],
    ['a full payout', { ...EXAMPLE_FORM, settings: { picks: '0' }, amount: '1', payout: '1.125' }, 'match'],
    [
      'a short payout',
      { ...EXAMPLE_FORM, settings: { picks: '0' }, amount: '1', payout: '1.09' },
      'payout-mismatch',
    ],
    [
      'a payout as rounded on screen',
      { ...EXAMPLE_FORM, settings: { picks: '0 1 2 3' }, amount: '1', payout: '1.71' },
      'match',
    ],
  ])('to %s', (_, form, status) => {
    expect(assess(form).status).toBe(status);
  });

  it('is a dealt round for every site and game of seeds, with the settings that the form starts with', () => {
    for (const { id: site, games } of Object.values(SITE_RULES)) {
      for (const game of Object.keys(games).filter((name) => !games[name].crash)) {
        const form = changed(EMPTY_FORM, { site, game, serverSeed: HASH, clientSeed: 'c', nonce: '1' });
        if (site === '500casino') form.settings = { ...form.settings, gameSeed: HASH };
        expect([site, game, assess(form).status]).toEqual([site, game, 'dealt']);
      }
    }
  });

  it("drops one game's result when the game changes, also by way of the site", () => {
    expect(changed(EXAMPLE_FORM, { game: 'keno' }).shown).toBe('');
    expect(changed(EXAMPLE_FORM, { site: 'primedice' })).toMatchObject({ game: 'dice', shown: '' });
    expect(changed(EXAMPLE_FORM, { site: 'stake' }).shown).toBe('19 13 18');
  });
});

describe('a range of nonces', () => {
  const range = { ...DICE, nonce: '0', lastNonce: '2' };

  it('deals each, and compares those that have a result', () => {
    const { checks, status } = assess({ ...range, shownLines: '38.82\n\n53.87' });
    expect(checks.map(({ dealt, state }) => [dealt.roll, state])).toEqual([
      [38.82, 'match'],
      [74.67, 'outcome-not-seen'],
      [53.86, 'mismatch'],
    ]);
    expect(status).toBe('outcome-mismatch');
  });

  it.each(['38.82,74.67,53.86', '38,82; 74,67; 53,86', '38,82, 74,67, 53,86'])(
    'takes the list %s',
    (shownLines) => {
      expect(assess({ ...range, shownLines }).checks.map(({ state }) => state)).toEqual([
        'match',
        'match',
        'match',
      ]);
    },
  );

  it.each([
    [{ lastNonce: '999999999999' }, /up to 1,000/],
    [{ nonce: '3' }, /before the first/],
    [{ shownLines: '1 2 3 4' }, /4 results for 3/],
    [{ shownLines: '38.82\nlost' }, /^Nonce 1: /],
  ])('says what is wrong with %j', (change, message) => {
    const { status, slips } = assess({ ...range, ...change });
    expect([status, Object.values(slips)]).toEqual(['needs-mending', [expect.stringMatching(message)]]);
  });
});

describe('the likely cause', () => {
  // The slots that node:crypto gives with the seed taken as bytes, where the site takes it as text.
  const plinko = {
    ...EMPTY_FORM,
    game: 'plinko',
    serverSeed: '59436d5114d239bc388947e9dcbe9546532bf9b8b1bd96669550ca124330d244',
    clientSeed: 'bc0077399f741f4e44c0d257820c0b55aa64f5836ab69f598c876f14205eee2e',
    nonce: '1',
    lastNonce: '6',
    shownLines: '8, 10, 7, 9, 7, 8',
  };
  // ProvablyFair-org/liqd-mines: the mine is on 24, and on 7 with the key taken as text.
  const liqd = {
    ...EMPTY_FORM,
    site: 'liqd',
    serverSeed: 'c5777675456c54fb9096287dfb1cd804',
    clientSeed: 'audit5065faa79b0b',
    nonce: '0',
    settings: { mines: '1' },
    shown: '7',
  };

  it.each([
    ['seed-as-bytes', plinko, 'mismatch'],
    ['seed-as-text', liqd, 'mismatch'],
    ['hash-as-seed', { ...DICE, serverSeed: HASH, serverSeedHash: HASH }, 'waiting'],
    ['hash-as-seed', { ...DICE, shown: '25.73' }, 'mismatch'],
    ['stray-spaces', { ...DICE, shown: '16.44' }, 'mismatch'],
  ])('%s is named', (cause, form, verdict) => {
    expect(assess(form)).toMatchObject({ verdict, diagnosis: { cause } });
  });

  it.each([
    ['nonce-off-by-one', { ...DICE, nonce: '0' }],
    ['nonce-off-by-one', { ...DICE, nonce: '1', lastNonce: '2', shownLines: '38.82 74.67' }],
    ['tile-numbering', { ...DICE, game: 'mines', shown: '19 16 6' }],
    ['stray-spaces', { ...DICE, clientSeed: 'client seed ' }],
    ['stray-spaces', { ...DICE, serverSeed: ' server seed', serverSeedHash: HASH }],
    ['seeds-swapped', { ...DICE, serverSeed: 'client seed', clientSeed: 'server seed' }],
    ['other-scheme', { ...DICE, site: 'duckdice' }],
  ])('%s stays a mismatch until the player takes its correction', (cause, form) => {
    const { verdict, diagnosis } = assess(form);
    expect([verdict, diagnosis.cause]).toEqual(['mismatch', cause]);
    expect(assess(changed(form, correctionFor(diagnosis, form).change)).verdict).toBe('match');
  });

  it('is not invented for an altered roll', () => {
    expect(assess({ ...DICE, shown: '12.34' }).diagnosis).toBeUndefined();
  });
});

describe('a slip', () => {
  const SEED = 'f50dd2980a1254f782cfee01d00f0aff0b9100ebcbf25756f08ba38ba6436797';
  const ELM = { ...DICE, serverSeed: SEED, clientSeed: 'elm3x9', nonce: '3', shown: '15.49' };
  const hashed = { ...ELM, serverSeedHash: sha256(SEED) };
  const range = { ...DICE, nonce: '0', lastNonce: '2' };

  it.each([
    ['a hidden seed', { ...ELM, serverSeed: 'Not revealed' }, 'needs-mending'],
    ['a masked seed beside its hash', { ...hashed, serverSeed: '••••' }, 'waiting'],
    ['a shortened seed', { ...ELM, serverSeed: 'f50d…6797' }, 'needs-mending'],
    ['a shortened hash', { ...ELM, serverSeedHash: '93f5…d333' }, 'needs-mending'],
    ['a seed that lost its end', { ...ELM, serverSeed: SEED.slice(0, -3) }, 'needs-mending'],
    ['a seed of another pair', { ...hashed, serverSeed: HASH }, 'seed-mismatch'],
    ['a roll with no point', { ...ELM, shown: '1549' }, 'unchecked'],
    ['a roll with a third decimal', { ...ELM, shown: '15.493' }, 'needs-mending'],
    ['a multiplier for a slot', { ...ELM, game: 'plinko', shown: '2x' }, 'needs-mending'],
    ['an invisible character in a wrong seed', { ...ELM, clientSeed: 'oak\u200b' }, 'outcome-mismatch'],
    ['a scheme that was only tried', { ...ELM, site: 'float-stream', shown: '12.34' }, 'outcome-mismatch'],
  ])('such as %s is neither red nor green', (_, form, status) => {
    expect(assess(form)).toMatchObject({ status, accuses: false });
  });

  it.each([
    ['mistyped-seed', { ...hashed, serverSeed: SEED.replace('0', 'O') }],
    ['mistyped-seed', { ...hashed, serverSeed: SEED.slice(1) }],
    ['mistyped-seed', { ...hashed, serverSeed: `F${SEED.slice(1)}` }],
    ['mistyped-seed', { ...hashed, serverSeed: `${SEED} Copy` }],
    ['mistyped-hash', { ...hashed, serverSeedHash: `00${sha256(SEED).slice(2)}` }],
    ['stray-marks', { ...ELM, clientSeed: '"elm3x9".' }],
    ['invisible-character', { ...DICE, clientSeed: 'client\u00a0seed' }],
    ['invisible-character', { ...ELM, clientSeed: 'elm\u00a03x9' }],
    ['invisible-character', { ...hashed, serverSeed: `${SEED}\u00a0` }],
    ['newest-first', { ...range, shownLines: '53.86 74.67 38.82' }],
    ['newest-first', { ...range, shownLines: '53.86\n74.67' }],
    ['newest-first', { ...range, lastNonce: '9', shownLines: '74.67\n38.82' }],
    ['line-missing', { ...range, lastNonce: '1', shownLines: '38.82 53.86' }],
    ['line-twice', { ...range, shownLines: '38.82 38.82 74.67' }],
  ])('%s is named, and matches only once it is corrected', (cause, form) => {
    const { verdict, accuses, diagnosis, slip } = assess(form);
    expect([verdict === 'match', accuses, (slip ?? diagnosis).cause]).toEqual([false, false, cause]);
    const { change } = slip?.correction ?? correctionFor(diagnosis, form);
    expect(assess(changed(form, change)).verdict).toBe('match');
  });

  it('hides no altered round', () => {
    const reversed = { ...range, shownLines: '53.86 12.34 38.82' };
    const forms = [
      { ...hashed, shown: '12.34' },
      { ...range, shownLines: '38.82 74.67 12.34', site: 'float-stream' },
      changed(reversed, assess(reversed).slip.correction.change),
    ];
    expect(forms.map((form) => assess(form).accuses)).toEqual([true, true, true]);
  });
});

describe('a roll', () => {
  it.each([
    ['stake', 'dice', { roll: 72.1 }, '72.10'],
    ['cryptogames', 'dice', { roll: 72.1 }, '72.100'],
    ['duckdice', 'dice', { roll: 33 }, '3300'],
    ['bcgame', 'hash-dice', { roll: 72 }, '72'],
    ['stake', 'limbo', { result: 2 }, '2.00'],
  ])('at %s in %s is printed and read as the site shows it', (site, game, outcome, shown) => {
    const form = formOf({ site, game, params: {}, outcome }, {});
    expect([form.shown, assess(form).rounds[0].outcome]).toEqual([shown, outcome]);
  });
});

describe('the search of a range', () => {
  const noncesOf = (form) => {
    const { rounds, checks } = assess(form);
    return rounds.filter((_, place) => resultTest(form)(checks[place].dealt)).map(({ nonce }) => nonce);
  };

  it.each([
    ['74,67', [1]],
    ['74.6', []],
    ['> 53.86', [1]],
    ['53.86+', [1, 2]],
    ['under 40', [0]],
    ['30-60', [0, 2]],
    ['x', []],
  ])('for %s finds %j', (sought, nonces) => {
    expect(noncesOf({ ...DICE, nonce: '0', lastNonce: '2', sought })).toEqual(nonces);
  });

  it('finds a board by some of its mines', () => {
    const boards = { ...DICE, game: 'mines', nonce: '1', lastNonce: '1' };
    expect(['5, 18', '5 19'].map((sought) => noncesOf({ ...boards, sought }))).toEqual([[1], []]);
  });
});

describe("Stake's other Originals", () => {
  const typed = (round) => formOf(round, round.params);
  const entered = (game, change, settings = {}) => {
    const form = typed(quoted('stake', game));
    return assess({ ...form, ...change, settings: { ...form.settings, ...settings } });
  };

  it.each(ORIGINALS)('$game matches as published, and not once altered', (round) => {
    const wrong = { ...round, outcome: { ...round.outcome, ...altered(round).outcome } };
    expect([round, wrong].map((each) => assess(typed(each)).status)).toEqual(['match', 'outcome-mismatch']);
  });

  it.each([
    ['diamonds', 'black blue'],
    ['diamonds', 'pays 1.5'],
    ['flip', 'edge'],
    ['rock-paper-scissors', 'lizard'],
    ['pump', '25'],
    ['chicken', '20'],
    ['cases', '777'],
    ['bars', '5'],
    ['darts', '777'],
    ['snakes', '13'],
    ['tarot', '7 7 7'],
    ['packs', '241'],
    ['prime-dice', '150'],
    ['drill', '0.5'],
    ['moles', '7'],
    ['scarab-spin', '30 1 1 1 1'],
    ['blue-samurai', 'scatter'],
    ['video-poker', '52'],
  ])('%s cannot give "%s", which is no mismatch', (game, shown) => {
    expect(entered(game, { shown })).toMatchObject({
      status: 'unchecked',
      checks: [{ state: 'impossible-result' }],
    });
  });

  // A lone number may be the multiplier or the first of a list.
  it.each([
    ['tarot', '2', { difficulty: 'easy' }, /“2×”.*“\[2\]”/],
    ['drill', '2', { target: '2', drill: '1' }, /“2×”.*“\[2\]”/],
    ['snakes', '2', {}, /“2×”.*“\[2\]”/],
  ])('%s asks what "%s" is', (game, shown, settings, message) => {
    const { status, slips } = entered(game, { shown }, settings);
    expect([status, slips.shown]).toEqual(['needs-mending', expect.stringMatching(message)]);
  });

  it.each([
    ['snakes', '[2]', { totals: [2] }],
    ['snakes', '2×', { multiplier: 2 }],
    ['moles', '1.5', { multiplier: 1.5 }],
  ])('%s takes "%s" for %j, also when it comes from a file', (game, shown, outcome) => {
    const [round] = entered(game, { shown }, game === 'moles' ? { picks: '' } : {}).rounds;
    expect([round.outcome, assess(typed(round)).rounds[0].outcome]).toEqual([outcome, outcome]);
  });

  it('asks for the bet before it compares a multiplier', () => {
    const moves = 'heads heads heads';
    expect(entered('flip', { shown: 'pays 7.84' }).status).toBe('needs-terms');
    expect(entered('flip', { shown: 'pays 7.84' }, { moves }).status).toBe('match');
    expect(entered('flip', { shown: 'pays 0' }, { moves }).status).toBe('outcome-mismatch');
  });

  // By node:crypto, on the easy board: radius 273.7 at nonce 20, where dark (0.5) ends at 275 and light (0.8) begins.
  // Nonce 14 lies in the ring at wedge 4.01, yellow (1.2) beside red (2.7); nonce 1 in the middle of orange (1.5).
  it.each([
    ['20', '0.5', 'match'],
    ['20', '0.8', 'unchecked'],
    ['20', '1.2', 'outcome-mismatch'],
    ['14', '2.7', 'unchecked'],
    ['1', '1.2', 'outcome-mismatch'],
  ])('the dart of nonce %s, shown as %s, is %s', (nonce, shown, status) => {
    expect(assess({ ...DICE, game: 'darts', nonce, shown }).status).toBe(status);
  });

  it('tells holding no card from not saying', () => {
    const heldAs = (held) => entered('video-poker', {}, { held }).rounds[0].params.held;
    expect(['None', '', '0 4'].map(heldAs)).toEqual([[], undefined, [0, 4]]);
  });
});

describe('a range at a site with its own ways', () => {
  const seeds = { s: 'server seed', c: 'client seed' };
  const RANGE = { ...EMPTY_FORM, game: 'plinko', serverSeed: seeds.s, clientSeed: seeds.c, nonce: '1' };

  it("steps by the numbers that a bet takes of FortuneJack's counter", () => {
    const nonces = [1, 10, 19, 28];
    const shownLines = nonces
      .map((n) => ORACLE.fortunejack.plinko({ ...seeds, n }, { rows: 9 }).path)
      .join('\n');
    const { rounds, checks } = assess({
      ...RANGE,
      site: 'fortunejack',
      settings: { rows: '9' },
      lastNonce: '36',
      shownLines,
    });
    expect(rounds.map(({ nonce }) => nonce)).toEqual(nonces);
    expect(checks.map(({ state }) => state)).toEqual(Array(4).fill('match'));
  });

  it("holds all of Winna's rounds to one deal", () => {
    const slotAt = (n, version) => {
      const { slot, path } = ORACLE.winna.plinko({ ...seeds, n }, { rows: 16, version });
      return slot ?? path.replaceAll('L', '').length;
    };
    const nonces = [1, 2, 3, 4, 5, 6, 7, 8];
    const other = nonces.find((n) => slotAt(n, 'each-row') !== slotAt(n, 'even-table'));
    const shownLines = nonces.map((n) => slotAt(n, n === other ? 'each-row' : 'even-table')).join('\n');
    const { checks } = assess({ ...RANGE, site: 'winna', lastNonce: '8', shownLines });
    expect(checks.map(({ state }) => state)).toEqual(nonces.map((n) => (n === other ? 'mismatch' : 'match')));
  });
});
