import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { readInput } from '../../src/formats/read-input.ts';
import { stageRounds } from '../../src/formats/staging/stage-rounds.ts';
import { checkFiles } from '../../src/ui/verifier/files/check-files.ts';
import { command } from '../cli/command.ts';
import { inChunks } from '../formats/saved-files.ts';
import { Rig } from '../rig/rig.ts';
import { altered, QUOTED, QUOTED_CRASH, quoted } from '../sites/published.ts';

const sha256 = (data) => createHash('sha256').update(data).digest('hex');
const hashOf = ({ site, serverSeed }) =>
  sha256(site === 'duel' ? Buffer.from(serverSeed, 'hex') : serverSeed);
const withHash = (round) => ({ ...round, serverSeedHash: round.serverSeedHash ?? hashOf(round) });
const withoutHash = (round) => ({ ...round, serverSeedHash: undefined });

async function importInto(rig, text) {
  const staging = { undated: 1, findRecorded: async () => new Map(), totals: { rounds: 0, skipped: 0 } };
  for await (const parts of stageRounds((await readInput(inChunks(text))).rounds, staging)) {
    await rig.ask('stage', JSON.parse(JSON.stringify({ upload: 'file', parts })));
  }
  await rig.ask('commit-staged', { upload: 'file' });
  return rig.sessions();
}

/** Judges a file in all three places, checks that they agree, and gives each row's verdict. */
async function judge(rounds) {
  const text = rounds.map((round, row) => `${JSON.stringify({ ...round, id: `row ${row}` })}\n`).join('');
  const { rounds: rows, counts } = (await command(['verify', '-', '--json'], text)).json();
  const verdicts = rows.map(({ verdict }) => verdict);

  const { stated } = await checkFiles([new File([text], 'rounds.jsonl')], {}, () => {});
  expect(stated.counts).toEqual(counts);

  const sessions = await importInto(await Rig.start(), text);
  const imported = new Map(
    sessions.flatMap(({ rounds }) => rounds.map(({ round, verdict }) => [round.id, verdict])),
  );
  const named = (verdict, row) => `${rounds[row].site} ${rounds[row].game} ${verdict}`;
  expect(rounds.map((_, row) => named(imported.get(`row ${row}`), row))).toEqual(verdicts.map(named));
  const isAccused = sessions.some(({ verdict }) => verdict === 'mismatch');
  expect(isAccused).toBe(verdicts.includes('mismatch'));
  return { verdicts, sessions };
}

test.for([
  ['as published', (round) => round, 'match'],
  ['with no hash', withoutHash, 'match'],
  ['with an altered result', altered, 'mismatch'],
  ['with no seed', (round) => ({ ...round, serverSeed: undefined }), 'waiting'],
  [
    "with the hash in the seed's place",
    (round) => ({ ...round, serverSeed: round.serverSeedHash }),
    'waiting',
  ],
  ['with no result', (round) => ({ ...round, outcome: undefined }), 'unchecked'],
  ['of an unknown game', (round) => ({ ...round, game: 'tombola' }), 'unchecked'],
  [
    'of an unknown game, with no seed',
    (round) => ({ ...round, game: 'tombola', serverSeed: undefined }),
    'unchecked',
  ],
  [
    'of an unknown site, with a wrong seed',
    (round) => ({ ...round, site: 'a.test', serverSeed: 'x' }),
    'unchecked',
  ],
  [
    "of Shuffle's crash, with a wrong seed",
    (round) => ({ ...round, site: 'shuffle', game: 'crash', serverSeed: 'x' }),
    'unchecked',
  ],
])('the command, the verifier and the import agree on rounds %s', async ([, change, verdict]) => {
  const { verdicts } = await judge(QUOTED.map(withHash).map(change));
  expect(new Set(verdicts)).toEqual(new Set([verdict]));
});

test.for([
  ['as published', (round) => round, 'match'],
  ['with an altered result', altered, 'mismatch'],
])('the command, the verifier and the import agree on rounds of crash %s', async ([, change, verdict]) => {
  const { verdicts } = await judge(QUOTED_CRASH.map(change));
  expect(new Set(verdicts)).toEqual(new Set([verdict]));
});

test('a seed that does not fit is a mismatch, unless it is not known how the site hashes', async () => {
  const rounds = QUOTED.map((round) => ({ ...withHash(round), serverSeed: 'ab'.repeat(32) }));
  const { verdicts } = await judge(rounds);
  expect(verdicts).toEqual(
    rounds.map(({ site }) => (/wolfbet|bitsler/.test(site) ? 'unchecked' : 'mismatch')),
  );
});

test('one wrong seed among the rows of a pair is a mismatch of that row alone', async () => {
  const round = withHash(quoted('stake', 'dice'));
  const { verdicts } = await judge([round, { ...round, nonce: 99, serverSeed: 'another' }]);
  expect(verdicts).toEqual(['match', 'mismatch']);
});

test('a Duel seed that is one character short, with no hash, accuses no one', async () => {
  const round = withoutHash(quoted('duel', 'dice'));
  const { verdicts, sessions } = await judge([{ ...round, serverSeed: round.serverSeed.slice(1) }]);
  expect([verdicts, sessions[0].verdict]).toEqual([['unchecked'], 'warning']);
});

test('a win that paid nothing is a mismatch in a game whose prize is a guess, and a loss is none', async () => {
  const round = { ...withHash(quoted('stake', 'limbo')), amount: '1', payout: '0' };
  const { result } = round.outcome;
  const rounds = [1.01, result + 1].map((target) => ({ ...round, params: { target } }));
  expect((await judge(rounds.slice(0, 1))).verdicts).toEqual(['mismatch']);
  expect((await judge(rounds.slice(1))).verdicts).toEqual(['match']);
});

test.for(['stake', 'cryptogames'])(
  'an import at %s keeps no hash that its file did not give',
  async (site) => {
    const { sessions } = await judge([withoutHash(quoted(site, 'dice'))]);
    const [{ report, rounds }] = sessions;
    expect([report.leftOut.hash, rounds[0].hash, rounds[0].round.hash]).toEqual([1, undefined, undefined]);
  },
);

test('a snakes win of another size than we guess is unchecked, and one shown as a loss is not', async () => {
  const round = { ...withHash(quoted('stake', 'snakes')), params: { difficulty: 'easy', stepCount: 2 } };
  const paying = async (multiplier) => (await judge([{ ...round, outcome: { multiplier } }])).verdicts;
  expect([...(await paying(2.6)), ...(await paying(0))]).toEqual(['unchecked', 'mismatch']);
});
