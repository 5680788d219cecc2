import { describe, expect, test } from 'vitest';
import { checkFiles } from '../../src/ui/verifier/files/check-files.ts';
import { ARCHIVED_MINES, EXAMPLE, enveloped } from '../formats/saved-files.ts';
import { Rig } from '../rig/rig.ts';
import { archiveOf, csvOf, diceCsv, diceRows, range, roll, sha256 } from './imported-files.ts';
import { testAtTable } from './table/at-table.ts';

const atTable = await testAtTable();

const NONE = { match: 0, mismatch: 0, waiting: 0, unchecked: 0 };
const countsOf = async (rig) =>
  Object.fromEntries((await rig.sessions()).map(({ hash, report }) => [hash, report.counts]));
const matching = (counts: Record<string, number>) =>
  Object.fromEntries(Object.entries(counts).map(([seed, match]) => [sha256(seed), { ...NONE, match }]));
const numbered = (rows, idOf = (row: number) => row + 1) => rows.map((row, at) => ({ ID: idOf(at), ...row }));
const offline = async (answers, ...texts: string[]) =>
  (
    await checkFiles(
      texts.map((text) => new File([text], 'file')),
      answers,
      () => {},
    )
  ).stated;

describe('a typed seed', () => {
  const rows = diceRows({ seed: 's', from: 1, to: 10, showsClientSeed: false });

  test.for([
    ['no ids', rows],
    ['ids', numbered(rows, (row) => `bet-${row}`)],
  ])('with a slip accuses no one, and gives way to the right one in either order (%s)', async ([, own]) => {
    const rig = await Rig.start();
    await rig.importWith({ clientSeed: 'mien' }, csvOf(own));
    const slipped = { counts: { ...NONE, unchecked: 10 }, findings: [{ code: 'typed-seed', count: 10 }, {}] };
    expect((await rig.session(sha256('s'))).report).toMatchObject({ verdict: 'warning', ...slipped });
    expect(await offline({ clientSeed: 'mien' }, csvOf(own))).toMatchObject(slipped);
    for (const clientSeed of ['mine', 'mnie']) {
      await rig.importWith({ clientSeed }, csvOf(own));
      expect(await countsOf(rig)).toEqual(matching({ s: 10 }));
    }
  });

  test('of the server, with no hash to hold it against, is a likely slip too', async () => {
    const rig = await Rig.start();
    await rig.importWith({ serverSeeds: ['z'] }, diceCsv({ seed: 's', from: 1, to: 10, shows: 'none' }));
    const { report } = await rig.session(sha256('z'));
    expect(report).toMatchObject({ verdict: 'warning', uncheckedBy: { 'typed-seed': 10 } });
    expect(report.findings[0].data).toEqual({ typed: 'serverSeed' });
  });

  test.for([
    ['server seed', { shows: 'none' }, { serverSeeds: ['z'] }, { serverSeeds: ['s'] }],
    ['site', { site: '' }, { site: 'bitsler' }, { site: 'stake' }],
  ])('and a wrong %s go when the file is imported again rightly', async ([, options, wrong, right]) => {
    const own = diceRows({ seed: 's', from: 1, to: 10, ...options }).map((row) => ({
      ...row,
      Site: options.site ?? row.Site,
    }));
    const text = csvOf(numbered(own, (row) => `bet-${row}`));
    const rig = await Rig.start();
    await rig.importWith(wrong, text);
    await rig.audited();
    await expect(rig.import(text)).rejects.toHaveProperty('lacks');
    await rig.importWith(right, text);
    expect((await rig.sessions()).map(({ report }) => report.counts)).toEqual([{ ...NONE, match: 10 }]);
  });

  test("that an earlier release took for the file's own gives way too", async () => {
    const rig = await Rig.start();
    for (const clientSeed of ['mien', 'mine'])
      await rig.import(csvOf(rows.map((row) => ({ ...row, 'Client Seed': clientSeed }))));
    expect(await countsOf(rig)).toEqual(matching({ s: 10 }));
  });

  test('that other rounds bear out shows an altered one', async () => {
    const text = csvOf(rows.with(4, { ...rows[4], Result: ((rows[4].Result + 50) % 100) | 0 }));
    const rig = await Rig.start();
    await rig.importWith({ clientSeed: 'mine' }, text);
    const counts = { ...NONE, match: 9, mismatch: 1 };
    expect(await countsOf(rig)).toEqual({ [sha256('s')]: counts });
    expect((await offline({ clientSeed: 'mine' }, text)).counts).toEqual(counts);
  });
});

describe('each pair of a sheet', () => {
  const pairs = (options, clientSeeds = ['mine', 'other']) =>
    csvOf(
      ['a', 'b'].flatMap((seed, at) =>
        diceRows({ seed, from: 1, to: 5, clientSeed: clientSeeds[at], ...options }),
      ),
    );

  /** Answers each question about a later pair, and gives what was asked. */
  async function importAnswering(rig, first, later, text: string) {
    const asked = [];
    for (let pairs = {}; ; ) {
      const failure = await rig.importWith({ ...first, pairs }, text).then(
        () => undefined,
        (error) => error,
      );
      if (!failure) return asked;
      const { pair, lacks, line } = failure.cause;
      asked.push([lacks, line]);
      pairs = { ...pairs, [pair]: { ...pairs[pair], [lacks]: later[lacks] } };
    }
  }
  const later = { serverSeed: 'b', clientSeed: 'other' };
  const both = { serverSeeds: ['a'], clientSeed: 'mine' };

  test('keeps the seeds that are written on its first row only', async () => {
    const rows = ['a', 'b'].flatMap((seed) => diceRows({ seed, from: 1, to: 5, clientSeed: `with ${seed}` }));
    const rig = await Rig.start();
    await rig.import(
      csvOf(rows.map((row) => (row.Nonce > 1 ? { ...row, 'Server Seed': '', 'Client Seed': '' } : row))),
    );
    expect(await countsOf(rig)).toEqual(matching({ a: 5, b: 5 }));
  });

  test.for([
    ['client seed', pairs({ showsClientSeed: false }), { clientSeed: 'mine' }, ['clientSeed']],
    ['server seed', pairs({ shows: 'none' }), { serverSeeds: ['a'] }, ['serverSeed']],
    [
      'server seed, under one client seed',
      pairs({ shows: 'none' }, ['c', 'c']),
      { serverSeeds: ['a'] },
      ['serverSeed'],
    ],
    ['seeds', pairs({ shows: 'none', showsClientSeed: false }), both, ['serverSeed', 'clientSeed']],
    [
      'client seed, unless the first answer fits it',
      pairs({ showsClientSeed: false }, ['mine', 'mine']),
      { clientSeed: 'mine' },
      [],
    ],
  ])('is asked for its own %s', async ([, text, first, asked]) => {
    const rig = await Rig.start();
    expect(await importAnswering(rig, first, later, text)).toEqual(asked.map((lacks) => [lacks, 7]));
    expect(await countsOf(rig)).toEqual(matching({ a: 5, b: 5 }));
  });
});

describe('row numbers are no bet ids', () => {
  const [early, late] = [1, 11].map((from) => numbered(diceRows({ seed: 's', from, to: from + 9 })));

  test('in two files of one pair, or in one', async () => {
    for (const texts of [[csvOf(early), csvOf(late)], [csvOf([...early, ...late])]]) {
      const rig = await Rig.start();
      for (const text of texts) await rig.import(text);
      expect(await countsOf(rig)).toEqual(matching({ s: 20 }));
      expect((await offline({}, ...texts)).counts).toEqual({ ...NONE, match: 20 });
    }
  });

  test('and do not place the rows of another pair', async () => {
    const rig = await Rig.start();
    await rig.import(csvOf(early));
    const other = csvOf(numbered(diceRows({ seed: 'other', from: 1, to: 10, shows: 'none' })));
    await expect(rig.import(other)).rejects.toMatchObject({ lacks: 'serverSeed' });
  });
});

describe('one bet counts once', () => {
  const archive = JSON.stringify([enveloped({ ...ARCHIVED_MINES, iid: 'house:1001' })]);
  const { nonce, clientSeed, stateMines } = ARCHIVED_MINES;
  const row = (tiles: number[], more = {}) =>
    csvOf([
      {
        Site: 'stake',
        Game: 'mines',
        'Server Seed': EXAMPLE.seed,
        'Client Seed': clientSeed,
        Nonce: nonce,
        Result: tiles.join(' '),
        ...more,
      },
    ]);
  const tiles = stateMines._mines;
  const sorted = tiles.toSorted((a, b) => a - b);

  test.for([
    ['under its other id', [archive, row(tiles, { 'Bet ID': 'house:1001' })]],
    ['with its tiles sorted', [row(tiles), row(sorted)]],
    ['in a file that is chosen twice', [row(tiles), row(tiles)]],
  ])('%s', async ([, texts]) => {
    const rig = await Rig.start();
    for (const text of texts) await rig.import(text);
    expect(await countsOf(rig)).toEqual({ [EXAMPLE.hash]: { ...NONE, match: 1 } });
    expect((await offline({}, ...texts)).counts).toEqual({ ...NONE, match: 1 });
  });

  test('when only its other id places it', async () => {
    const rig = await Rig.start();
    await rig.import(archive);
    await rig.audited();
    await rig.import(row(sorted, { 'Server Seed': '', Nonce: '', 'Bet ID': 'house:1001' }));
    expect(await countsOf(rig)).toEqual({ [EXAMPLE.hash]: { ...NONE, waiting: 1 } });
  });

  test('where each bet has its own seed, and the files overlap', async () => {
    const bets = (from: number, to: number) =>
      csvOf(
        range(from, to).map((bet) => ({
          Site: 'cryptogames',
          Game: 'dice',
          'Server Seed': `seed${bet}`,
          'Client Seed': 'c',
          Result: 1,
        })),
      );
    const rig = await Rig.start();
    await rig.import(bets(1, 5));
    await rig.audited();
    await rig.import(bets(4, 8));
    expect((await rig.sessions()).reduce((sum, { report }) => sum + report.rounds, 0)).toBe(8);
  });

  atTable('before its seed is known, beside bets that state no nonce', async ({ table }) => {
    const hash = await table.begin();
    const elsewhere = () =>
      table.account.bet('dice', { amount: 1, currency: 'usdt', target: 50, condition: 'above' });
    await table.player.betMany('dice', 5);
    elsewhere();
    await table.player.betMany('dice', 5);
    elsewhere();
    const rows = [...table.account.bets.values()].map(({ nonce, round }) => ({
      ...{
        Site: 'stake',
        Game: 'dice',
        'Server Seed Hash': hash,
        'Client Seed': 'lucky Otter',
        Nonce: nonce,
      },
      ...{ Result: round.state.result, Amount: 1, Currency: 'usdt' },
    }));
    await table.rig.import(csvOf(rows.slice(2)));
    expect(await countsOf(table.rig)).toEqual({ [hash]: { ...NONE, waiting: 12 } });
  });
});

describe('no row changes what the record shows of an altered bet', () => {
  /** A nonce or client seed that does give the altered roll. */
  const firstThat = (gives: (tried: number) => boolean) => range(100, 200_000).find(gives);

  const ENDINGS = {
    'we saw the seeds change': (table) => table.reveal(),
    'they changed elsewhere': ({ rig, account }) => {
      const { serverSeed } = account.pair;
      account.rotate('elsewhere');
      return rig.ask('paste-seeds', { seeds: [serverSeed] });
    },
  };

  atTable.for(Object.keys(ENDINGS))('whatever it says of it, where %s', async (ending, { table }) => {
    const { rig, account } = table;
    const hash = await table.begin();
    await table.player.betMany('dice', 4);
    await table.player.cheat('alter-result');
    await table.player.betMany('dice', 5);
    const { serverSeed } = account.pair;
    await rig.audited();
    await ENDINGS[ending](table);
    const { round, nonce, index } = (await rig.session(hash)).rounds.find(
      ({ verdict }) => verdict === 'mismatch',
    );
    const shown = round.outcome.roll;
    const true_ = roll(serverSeed, 'lucky Otter', nonce);
    const otherSeed = `seed ${firstThat((tried) => roll(`seed ${tried}`, 'lucky Otter', nonce) === shown)}`;
    const claims = [
      { nonce: firstThat((tried) => roll(serverSeed, 'lucky Otter', tried) === shown) },
      { clientSeed: String(firstThat((tried) => roll(serverSeed, String(tried), nonce) === shown)) },
      { serverSeed: otherSeed, serverSeedHash: sha256(otherSeed) },
      { serverSeed: otherSeed, serverSeedHash: undefined },
      { outcome: { roll: true_ } },
      { outcome: { roll: true_ }, id: 'another' },
      { serverSeed: 'unfit', serverSeedHash: sha256(otherSeed) },
      { outcome: undefined },
      { game: 'tombola' },
    ];
    const row = {
      site: 'stake',
      game: 'dice',
      id: round.id,
      serverSeedHash: hash,
      clientSeed: 'lucky Otter',
      nonce,
      outcome: { roll: shown },
    };
    const backup = await rig.backup();
    for (const claim of claims) {
      const text = JSON.stringify({ ...row, ...claim });
      const restored = await Rig.start();
      await restored.import(text);
      await restored.restore(backup);
      const { imports } = await rig.import(text);
      for (const each of [rig, restored]) {
        const { rounds } = await each.session(hash);
        expect(rounds.filter(({ round }) => round.source !== 'imported')[index], text).toMatchObject({
          verdict: 'mismatch',
          nonce,
          round: { outcome: { roll: shown } },
        });
      }
      await rig.ask('undo-import', { id: imports[0] });
    }
  });

  atTable('nor does a slip in a row accuse an honest one', async ({ table }) => {
    const hash = await table.begin();
    await table.player.betMany('dice', 5);
    await table.reveal();
    await table.rig.import(archiveOf(table, hash, { clientSeed: 'lucky 0tter' }));
    expect((await table.rig.session(hash)).verdict).toBe('match');
  });
});
