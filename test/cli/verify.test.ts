import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { evidenceText } from '../formats/exported.ts';
import { playedFacts, resealed, SEED, sessionFile } from '../formats/sample-session.ts';
import { QUOTED, QUOTED_FILE } from '../sites/published.ts';
import { command, directory, file, lines } from './command.ts';

const HASH = createHash('sha256').update('server seed').digest('hex');
const WRONG = { outcome: { roll: 12.34 } };
const WAITING = { serverSeed: undefined };

const verify = (input, ...flags) => command(['verify', '-', ...flags], input);
const codes = ({ findings }) => findings.map(({ code }) => code);

it.each([
  [[{}], 0],
  [[{}, WRONG, WAITING], 1],
  [[{}, WAITING], 3],
  [[{}, { site: 'shuffle', game: 'crash' }], 3],
  [[WRONG, { nonce: 'first' }], 2],
  [[], 2],
])('exits from %j with %d, whatever it prints', async (rounds, code) => {
  for (const flags of [[], ['--json'], ['--summary'], ['--json', '--summary']]) {
    const result = await verify(lines(...rounds), ...flags);
    expect([result.code, result.stdout === '', result.stderr === '']).toEqual([code, code === 2, code !== 2]);
  }
});

it("prints counts, findings and the rounds in the file's order", async () => {
  const short = { params: { target: 50.5, condition: 'over' }, amount: '1', payout: '1.94' };
  const input = lines({ serverSeedHash: HASH }, WRONG, WAITING, { site: 'stak' }, { game: 'mnes' }, short, {
    serverSeedHash: '0'.repeat(64),
  });
  const report = (await verify(input, '--json')).json();
  expect(report.counts).toEqual({ match: 1, mismatch: 3, waiting: 1, unchecked: 2 });
  expect(codes(report)).toEqual([
    'outcome-mismatch',
    'payout-mismatch',
    'seed-mismatch',
    'no-prior-commitment',
  ]);
  expect(report.rounds).toEqual([
    { verdict: 'match' },
    { verdict: 'mismatch', reason: 'outcome-mismatch' },
    { verdict: 'waiting' },
    { verdict: 'unchecked', reason: 'unknown-site', nearest: 'stake' },
    { verdict: 'unchecked', reason: 'unknown-game', nearest: 'mines' },
    { verdict: 'mismatch', reason: 'payout-mismatch', payout: 'short' },
    { verdict: 'mismatch', reason: 'seed-mismatch' },
  ]);
  const { rounds: _, ...summary } = report;
  expect((await verify(input, '--json', '--summary')).json()).toEqual(summary);
});

it('names the checks that a match left out', async () => {
  const paid = {
    serverSeedHash: HASH,
    params: { target: 50.5, condition: 'over' },
    amount: '1',
    payout: '2',
  };
  expect((await verify(lines({}))).stdout).toContain(
    "Not checked: the seed's hash, the bets as sent, payouts.",
  );
  expect((await verify(lines(paid, paid, {}))).stdout).toContain(
    'Not checked: 1 hash, the bets as sent, 1 payout.',
  );
  expect((await verify(lines(paid, {}), '--json')).json().leftOut).toEqual({ hash: 1, terms: 2, payouts: 1 });
});

it('keeps the order of a long file, and its findings short', async () => {
  const changes = Array.from({ length: 17_000 }, (_, i) =>
    i % 7 === 0 ? WRONG : i % 5 === 0 ? { site: `site${i}` } : {},
  );
  const report = (await verify(lines(...changes), '--json')).json();
  expect(report.rounds.map(({ verdict }) => verdict)).toEqual(
    changes.map((change) => (change.outcome ? 'mismatch' : change.site ? 'unchecked' : 'match')),
  );
  expect(report.findings[0]).toMatchObject({ count: 2429, refs: { length: 100 } });
  expect(report.unchecked.length).toBeLessThan(25);
});

it('matches a published round of every rule, and notes the biased scheme with its size', async () => {
  const { code, json } = await command(['verify', QUOTED_FILE, '--json']);
  expect([code, json().counts.match]).toEqual([0, QUOTED.length]);
  expect(json().findings.find(({ code }) => code === 'biased-scheme')).toMatchObject({
    code: 'biased-scheme',
    data: { likelier: 11, others: 10, outOf: 256 },
  });
});

it('names a cause that explains every round, and still reports the mismatch', async () => {
  const { code, stdout } = await verify(lines({ nonce: 0 }, { nonce: 1, outcome: { roll: 53.86 } }));
  expect(code).toBe(1);
  expect(stdout).toContain('Everything fits with each bet number + 1');
});

it('draws the two boards with their differences marked', async () => {
  const { stdout } = await verify(
    lines({ game: 'mines', params: { mines: 3, picks: [0, 6] }, outcome: { mines: [18, 15, 6] } }),
  );
  expect(stdout).toContain(
    [
      "Line 1 · Stake mines · nonce 1: Doesn't match",
      '  The casino showed     The seeds give',
      '   o  ·  ·  ·  ·         o  ·  ·  ·  ·',
      '  [·][X] ·  ·  ·        [*][o] ·  ·  ·',
      '   ·  ·  ·  ·  ·         ·  ·  ·  ·  ·',
      '   *  ·  ·  *  ·         *  ·  ·  *  ·',
    ].join('\n'),
  );
});

it('takes what a file lacks from the flags, and says which flag would help', async () => {
  const bare = lines({
    site: undefined,
    game: undefined,
    clientSeed: undefined,
    ...WAITING,
    serverSeedHash: HASH,
  });
  expect((await verify(bare)).stderr).toMatch(/Line 1: .*--site/);
  const flags = ['--site', 'stake', '--game=dice', '--client-seed', 'client seed', '--server-seed', '-other'];
  expect((await verify(bare, ...flags)).code).toBe(3);
  expect(await verify(bare, ...flags, '--server-seed', 'server seed')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('"-other" was not used'),
  });
});

it('reads several files of different kinds as one', async () => {
  const csv = file(
    'rounds.csv',
    'Site,Game,Server Seed,Client Seed,Nonce,Result\nStake,Dice,server seed,client seed,2,53.87\n',
  );
  const { code, stdout } = await command(['verify', file('rounds.jsonl', lines({})), csv]);
  expect(code).toBe(1);
  expect(stdout).toContain("1 round of 2 doesn't match");
  expect(stdout).toContain('rounds.csv: Line 2');
});

it.each([
  [['verify'], 'Name a file'],
  [['verify', `${directory}/absent`], 'no such file'],
  [['verify', directory], 'a directory'],
  [['verify', '-', '--jsno'], 'Did you mean --json'],
  [['verify', '-', '--site'], '--site needs a value'],
  [['verify', '-', '--site', '--json'], '--site needs a value'],
  [['verify', '-', '--site=a', '--site=b'], 'only once'],
  [['verfy', '-'], 'Did you mean "verify"'],
  [[], 'Usage'],
])('refuses %j', async (args, message) => {
  expect(await command(args, lines({}))).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

describe('on a terminal', () => {
  const ESCAPE = '\x1b';

  it('colours the report unless NO_COLOR is set', async () => {
    const printed = async (options) => (await command(['verify', '-'], lines({}), options)).stdout;
    expect(await printed({ isTTY: true })).toContain(ESCAPE);
    expect(await printed({ isTTY: true, env: { NO_COLOR: '1' } })).not.toContain(ESCAPE);
    expect(await printed({})).not.toContain(ESCAPE);
  });

  it("lets no file's text steer it", async () => {
    const hostile = `${ESCAPE}[2J`;
    const { stdout } = await verify(lines({ site: hostile }, { game: hostile }, { ...WRONG, id: hostile }));
    const { stderr } = await verify(lines({ nonce: hostile }));
    expect(stdout + stderr).toContain('[2j');
    expect(stdout + stderr).not.toContain(ESCAPE);
  });

  it('shows progress on standard error, and clears it', async () => {
    async function* slowly() {
      await sleep(150);
      yield Buffer.from(lines({}));
    }
    expect((await command(['verify', '-'], slowly(), { isTTY: true })).stderr).toBe(
      `\r${ESCAPE}[K0 MB\r${ESCAPE}[K`,
    );
    expect((await command(['verify', '-'], slowly())).stderr).toBe('');
  });
});

describe('an evidence file', () => {
  const rigged = () => evidenceText(sessionFile(playedFacts({ altered: (nonce) => nonce === 3 })));

  it('is recomputed, and its disputed round drawn', async () => {
    const path = file('evidence.json', await rigged());
    const { code, json } = await command(['verify', path, '--json']);
    expect([code, codes(json())[0]]).toEqual([1, 'outcome-mismatch']);
    expect(json().rounds.map(({ verdict }) => verdict)).toEqual([
      'match',
      'match',
      'mismatch',
      'match',
      'match',
    ]);
    expect((await command(['verify', path])).stdout).toMatch(/Round 3 .*\n {2}The casino showed/);
  });

  it('tells what was sent and what was settled, and keeps the reply’s text from the terminal', async () => {
    const sent = { game: 'dice', params: { target: 50.5, condition: 'under' } };
    const facts = [...playedFacts()];
    facts[2].sent = sent;
    Object.assign(facts[3], { sent: { game: 'dice', params: {}, currency: 'btc' }, currency: '\x1b[2J' });
    const path = file('changed.json', await evidenceText(sessionFile(facts)));
    const { code, stdout } = await command(['verify', path]);
    expect(code).toBe(1);
    expect(stdout).toMatch(
      /Round 2 .*\n(.+\n)* {2}The player sent under 50.5. The casino settled over 50.5./,
    );
    expect(stdout).toContain('[2J');
    expect(stdout).not.toContain('\x1b');
    expect((await command(['verify', path, '--json'])).json().rounds[1].reason).toBe('bet-changed');
  });

  it('is not believed when it claims a match', async () => {
    const { code, json } = await verify(
      resealed((await rigged()).replace('"verdict":"mismatch"', '"verdict":"match"')),
      '--json',
    );
    expect([code, json().evidence.claimHolds]).toEqual([1, false]);
  });

  it('is refused once a byte has changed', async () => {
    expect(await verify((await rigged()).replace('lucky', 'lucki'))).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining('altered'),
    });
  });

  it('takes the seed that it waits for from --server-seed', async () => {
    const text = await evidenceText(sessionFile([...playedFacts()].slice(0, -1)));
    expect((await verify(text)).code).toBe(3);
    expect((await verify(text, '--server-seed', SEED)).code).toBe(0);
  });

  it('with no round exits with 1 for a mismatch finding, and otherwise with 2', async () => {
    const facts = [...playedFacts({ rounds: 0 })];
    expect((await verify(await evidenceText(sessionFile(facts)))).code).toBe(2);
    const swapped = facts.with(-1, { ...facts.at(-1), serverSeed: 'f'.repeat(64) });
    expect((await verify(await evidenceText(sessionFile(swapped)))).code).toBe(1);
  });
});
