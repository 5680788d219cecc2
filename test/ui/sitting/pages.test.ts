// @vitest-environment happy-dom
import { spawnSync } from 'node:child_process';
import { h } from 'preact';
import { describe, expect, test, vi } from 'vitest';
import { laterHashIn } from '../../../src/formats/pasted/later-hash.ts';
import { needsHistoryFirst } from '../../../src/platform/crash-page.ts';
import { RULES_VERSION, SITE_RULES } from '../../../src/sites/rules.ts';
import { RoundView } from '../../../src/ui/log/round/round-view.tsx';
import { checkLines } from '../../../src/ui/log/session/check-lines.ts';
import { buildCase } from '../../../src/ui/report/case.ts';
import { writeLetter } from '../../../src/ui/report/letter/letter-text.ts';
import { markupOf, reportHtml } from '../../../src/ui/report/report-html.tsx';
import { forumPost, supportMessage } from '../../../src/ui/report/support-and-forum.ts';
import { answerOf } from '../../../src/ui/sessions/answer.ts';
import { withSittingVoice } from '../../../src/words/voice.ts';
import { DUEL_ROUNDS } from '../../core/sittings/duel-rounds.ts';
import {
  BC_SALT,
  bcResult,
  chain,
  cut,
  openSourceResult,
  Page,
  STAKE_1000,
  settled,
  sha256,
  stakeResult,
} from '../../core/sittings/table.ts';
import { disclosed } from '../../formats/exported.ts';

vi.mock('webextension-polyfill', () => ({ default: {} }));

const STAKE = chain(STAKE_1000, 1000, stakeResult);
const BC = chain(sha256('bc'), 40, bcResult, 9_700_000).map((round) => ({ ...round, salt: BC_SALT }));
const WIN = STAKE.findIndex(({ result }, at) => at > 900 && result > 2.1);
const STAKE_END = '78a9757d3be42b74a3f70239078ad9317125fe9ee630d5bdada46de963e56752';
const OF_A_PAIR = /client seed|nonce|bet number|seed pair|change your seed|server seed|the seeds/i;
const hasPython = spawnSync('python3', ['--version']).status === 0;

/** Bets at 2× on `count` rounds from `from`, and sees each end, and the next. */
function played(site: string, rounds, from: number, count: number, paid = settled) {
  const page = new Page(site);
  for (let at = from; at < from + count; at++) {
    const tell = page.bet({ number: rounds[at].number }, 2, rounds[at - 1]);
    page.show(rounds[at]);
    tell(paid(2, rounds[at].result));
  }
  page.show(rounds[from + count]);
  return page;
}

async function caseOf({ site, journal }: Page) {
  const [derived] = journal.sessions();
  const file = { key: 'key', site, length: 1000, read: () => journal.readSession(derived) };
  const subject = await buildCase(await disclosed(file));
  const audited = { length: 1, rulesVersion: RULES_VERSION };
  const session = { key: 'key', site, length: 1, audited, updatedAt: 0, report: subject.report };
  const inVoice = (tell) => withSittingVoice(subject.report.sitting, tell);
  const html = reportHtml([{ subject, savedAt: 0 }], { script: '', style: '' });
  const document = new DOMParser().parseFromString(html, 'text/html');
  const programs = [...document.querySelectorAll('[data-program]')].map((pre) => pre.textContent);
  for (const code of document.querySelectorAll('pre, script')) code.remove();
  const lines = inVoice(() => checkLines(session, subject.report));
  const { title, text } = answerOf(session);
  const roundPage = (round) => markupOf(h(RoundView, { session, report: subject.report, audited: round }));
  return {
    answer: `${title}. ${text}`,
    tones: ['results', 'links', 'end', 'timing', 'payouts'].map((check) => lines[check]?.tone),
    lines: Object.values(lines).map((line) => line.text),
    rounds: inVoice(() => subject.rounds.map(roundPage)),
    letter: writeLetter(site, [session], [subject]).text,
    post: inVoice(() => forumPost(subject, 'markdown')),
    support: inVoice(() => supportMessage(subject)),
    report: document.body.textContent,
    programs,
  };
}

const run = (input: string) => spawnSync('python3', ['-'], { input, encoding: 'utf8' }).stdout;
const withRound = (rounds, at: number, change) => rounds.with(at, { ...rounds[at], ...change });
const early = () => played('stake', withRound(STAKE, WIN, { result: 1.25 }), WIN - 2, 4);
const dropped = () => played('stake', STAKE, WIN, 1, () => ({ payout: '0' }));
const FORGED = sha256('forged');
const broken = () =>
  played('bcgame', withRound(BC, 12, { revealed: FORGED, result: bcResult(FORGED) }), 10, 5);
const waiting = () =>
  played(
    'stake',
    STAKE.map(({ revealed: _, ...round }) => round),
    900,
    3,
  );
const stale = () =>
  played(
    'bcgame',
    chain(sha256('bc'), 40, (hash) => bcResult(hash, 'new'), 9_700_000),
    10,
    3,
  );

test.each([
  ['at Stake', () => played('stake', STAKE, 900, 3), /^All 3 rounds match/, 'match match match match match'],
  [
    'at BC.Game',
    () => played('bcgame', BC, 10, 3),
    /match.*end is unknown/,
    'match match incomplete match match',
  ],
  ['without hashes', waiting, /^Open the game's history/, 'waiting waiting waiting waiting match'],
  ['under a new salt', stale, /couldn't be checked.*salt/, 'incomplete match incomplete match match'],
  ['that crashed early', early, /^Round 3 doesn't match/, 'mismatch match match match incomplete'],
  ['with a dropped cash-out', dropped, /^Round 1 paid too little/, 'incomplete match match match mismatch'],
  ['with a broken chain', broken, /chain of hashes is broken/, 'match mismatch incomplete warning match'],
])(
  'a sitting %s keeps its answers apart, and nothing in it speaks of a seed pair',
  async (_, play, answer, tones) => {
    const { programs: __, ...told } = await caseOf(play());
    expect(told.answer).toMatch(answer);
    expect(told.tones.join(' ')).toBe(tones);
    expect(JSON.stringify(told).match(OF_A_PAIR)).toBeNull();
  },
);

test("Duel's rounds are told by their seed and beacon, and its program gives the result", async () => {
  const [{ serverSeed, params, outcome, beaconAt }] = DUEL_ROUNDS;
  const page = new Page('duel');
  page.now = beaconAt - 5000;
  const tell = page.bet({ roundId: '7' }, 2, {
    roundId: '7',
    commitment: sha256(Buffer.from(serverSeed, 'hex')),
  });
  page.now += 20_000;
  page.show({ roundId: '7', ...params, revealed: serverSeed, result: 1.01 });
  tell({ payout: '0' });
  const { programs, ...told } = await caseOf(page);
  expect(told.letter).toMatch(
    new RegExp(`Server seed: ${serverSeed}.*${params.beacon}.*give: ${outcome.result}`, 's'),
  );
  expect(JSON.stringify(told).match(/client seed|nonce|bet number|change your seed|chain/i)).toBeNull();
  if (hasPython) expect(run(programs[0])).toMatch(`result: ${outcome.result}\n`);
});

test('a round under a doubtful salt shows no result against the casino', async () => {
  const { rounds } = await caseOf(stale());
  expect(rounds[0]).toMatch(/couldn't be checked/);
  expect(rounds[0]).not.toMatch(/differs|tone-mismatch/);
});

describe('a complaint', () => {
  test('of an early crash has the promise, both results and what is owed', async () => {
    const { letter, post, report } = await caseOf(early());
    const { number, revealed, result } = STAKE[WIN];
    expect(letter).toMatch(/your own hash gives a different result.*This cost me 20\.00\sUSD/s);
    for (const text of [letter, post, report]) {
      for (const fact of [STAKE_END, `${number}`, revealed, '1.25', `${cut(result)}`, 'It paid nothing'])
        expect(text).toContain(fact);
    }
  });

  test('of a dropped cash-out says so', async () => {
    const { letter, report } = await caseOf(dropped());
    expect(report).toMatch(/A cash-out was reached, and not paid/);
    expect(letter).toMatch(/Automatic cash-out: 2×.*should have paid 20\.00/s);
  });

  test('of a broken chain names both hashes, and puts no price on the round', async () => {
    const { letter, rounds } = await caseOf(broken());
    expect(letter).toMatch(new RegExp(`doesn't lead to the hash.*${BC[11].revealed}.*${FORGED}`, 's'));
    expect(letter).not.toMatch(/cost (me|the player) nothing/);
    expect(rounds.join()).toMatch(/tone-warning.*the chain breaks here/);
  });
});

describe.skipIf(!hasPython)("the report's program", () => {
  test('gives the result, the round before and the published end', async () => {
    const [program] = (await caseOf(early())).programs;
    expect(run(program)).toBe(
      `result: ${cut(STAKE[WIN].result)}\nprevious: ${STAKE[WIN - 1].revealed}\nend: ${STAKE_END}\n`,
    );
  });

  test('shows where a broken link leads', async () => {
    const [program] = (await caseOf(broken())).programs;
    expect(run(program)).toMatch(
      new RegExp(`leads to: ${sha256(FORGED)}\n.*${BC[11].revealed}\nlinked: False`),
    );
  });

  test('deals by the formula that was found for a site that the player set up', async () => {
    const rounds = chain(sha256('own site'), 40, openSourceResult);
    const { programs, rounds: pages } = await caseOf(played('rocket.test', rounds, 10, 12));
    expect(run(programs[0])).toMatch(`result: ${rounds[10].result}\n`);
    expect(pages[0]).toMatch(/The hash gives.*crash-drawing/);
  });
});

test.each([
  [` 0x${STAKE_1000.toUpperCase()}\n`, { hash: STAKE_1000 }],
  [`Round ID 1,000 Hash ${STAKE_1000}`, { hash: STAKE_1000, number: 1000 }],
  [`Round ID: 1000, Salt: ${BC_SALT}, Hash: ${STAKE_1000}`, { hash: STAKE_1000, number: 1000 }],
  [STAKE_1000.slice(1), undefined],
])('a later hash is read from %j', (text, later) => {
  expect(laterHashIn(text)).toEqual(later);
});

test.each([
  ['stake', 'https://stake.com/casino/games/crash', false],
  ['stake', 'https://stake.com/casino/games/slide', true],
  ['stake', 'https://stake.us/casino/games/crash', true],
  ['bcgame', 'https://bc.game/game/crash', false],
])('whether the popup of %s at %s asks for the history before a bet', (site, url, asks) => {
  expect(needsHistoryFirst(SITE_RULES[site], url)).toBe(asks);
});
