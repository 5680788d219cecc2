import { describe, expect, test } from 'vitest';
import { RULES_VERSION } from '../../../src/sites/rules.ts';
import { checkLines } from '../../../src/ui/log/session/check-lines.ts';
import { answerOf, earlyWarningOf } from '../../../src/ui/sessions/answer.ts';
import { shownRoundVerdict, shownVerdict } from '../../../src/ui/sessions/shown-verdict.ts';

function session({ counts = { match: 200 }, findings = [], ...report } = {}, head = {}) {
  return {
    key: 'key',
    site: 'stake',
    hash: 'hash',
    length: 203,
    audited: { length: 203, rulesVersion: RULES_VERSION },
    report: {
      verdict: 'match',
      rounds: 200,
      counts: { match: 0, mismatch: 0, waiting: 0, unchecked: 0, ...counts },
      findings: findings.map((finding) => ({ count: 1, data: {}, refs: [], ...finding })),
      uncheckedBy: {},
      payouts: { match: 200, short: 0, over: 0, 'not-checked': 0 },
      committed: { at: 0, source: 'markup' },
      serverSeed: 'seed',
      ...report,
    },
    ...head,
  };
}

const WAITING = { verdict: 'waiting', counts: { waiting: 200 }, serverSeed: undefined };
const LATE = { code: 'no-prior-commitment', count: 200, data: { cause: 'late' } };
const inRound57 = (code) => ({
  verdict: 'mismatch',
  counts: { match: 199, mismatch: 1 },
  findings: [{ code, refs: [{ position: 58, round: 56 }] }],
});
const said = (subject) => `${answerOf(subject).title}. ${answerOf(subject).text}`;
const tones = (subject) => Object.values(checkLines(subject, subject.report)).map(({ tone }) => tone);

test.each([
  [{}, "All 200 rounds match. This doesn't mean good odds."],
  [WAITING, '200 rounds saved, not checked yet. Change your seed to check them.'],
  [{ ...WAITING, retired: true }, "One more step. Open an earlier bet's fairness details."],
  [{ verdict: 'warning', findings: [LATE] }, 'Results match, but we saw the hash only after you played.'],
  [
    { verdict: 'warning', findings: [LATE], counts: { match: 1, unchecked: 199 } },
    "1 round matches. 199 rounds couldn't",
  ],
  [{ verdict: 'warning', findings: [{ code: 'skipped-wins' }, LATE] }, 'would have won unusually often'],
  [
    { verdict: 'incomplete', counts: { match: 198, unchecked: 2 } },
    "198 rounds match. 2 rounds couldn't be checked.",
  ],
  [
    { verdict: 'incomplete', counts: { unchecked: 200 }, uncheckedBy: { 'unknown-site': 200 } },
    "The seed matches. We can't check this game's results.",
  ],
  [inRound57('outcome-mismatch'), "Round 57 doesn't match. Complain soon: the deadline can be 14 days."],
  [inRound57('payout-mismatch'), 'Round 57 paid too little.'],
])('%j', (report, words) => expect(said(session(report))).toContain(words));

test('one bet before the hash was seen is told as one of all', () => {
  const findings = [{ ...LATE, count: 1 }];
  const matching = session({ verdict: 'warning', findings });
  expect(said(matching)).toBe(
    'Results match, but we saw the hash too late for 1 of 200 rounds. We saw it before the other 199 rounds.',
  );
  const partial = session({ verdict: 'warning', findings, counts: { match: 199, unchecked: 1 } });
  const words = [
    checkLines(matching, matching.report).timing.text,
    answerOf(partial).title,
    earlyWarningOf(session({ ...WAITING, findings })).title,
  ];
  for (const text of words) expect(text).toContain("We didn't see the hash in time for 1 of 200 rounds");
});

test("the player's own marks never hide a mismatch that we saw", () => {
  const marked = { code: 'outcome-mismatch', data: { marked: true } };
  const saidOf = (...findings) => said(session({ verdict: 'mismatch', findings }));
  expect(saidOf(marked, LATE)).toContain('rests on the mines that you marked');
  expect(saidOf(marked, ...inRound57('payout-mismatch').findings)).toBe(
    'Round 57 paid too little. Complain soon: the deadline can be 14 days.',
  );
});

test('nobody is told to change a seed where each bet has its own', () => {
  expect(said(session(WAITING, { site: 'cryptogames' }))).not.toMatch(/change/i);
});

describe('a stale report', () => {
  test.each([
    ['more was recorded', { length: 204 }],
    ['the rules changed', { audited: { length: 203, rulesVersion: RULES_VERSION - 1 } }],
  ])('shows nothing green when %s', (_, head) => {
    const stale = session({}, head);
    expect([shownVerdict(stale), shownRoundVerdict(stale, 'match'), answerOf(stale).kind]).toEqual(
      Array(3).fill('checking'),
    );
    expect(tones(stale)).not.toContain('match');
  });

  test('goes on waiting during play, and is checking once the seed is in', () => {
    expect(shownVerdict(session(WAITING, { length: 999 }))).toBe('waiting');
    expect(shownVerdict(session(WAITING, { length: 999, revealed: true }))).toBe('checking');
  });

  test('keeps a mismatch during play, but not under other rules', () => {
    const found = inRound57('outcome-mismatch');
    expect(shownVerdict(session(found, { length: 999 }))).toBe('mismatch');
    expect(shownVerdict(session(found, { audited: { length: 203, rulesVersion: 0 } }))).toBe('checking');
  });
});

test.each([
  [{}, ['match', 'match', 'match', 'match']],
  [WAITING, ['waiting', 'match', 'waiting', 'match']],
  [{ verdict: 'warning', findings: [LATE] }, ['match', 'warning', 'match', 'match']],
  [inRound57('outcome-mismatch'), ['match', 'match', 'mismatch', 'incomplete']],
  [
    { ...inRound57('payout-mismatch'), payouts: { match: 199, short: 1 } },
    ['match', 'match', 'match', 'mismatch'],
  ],
  [
    { verdict: 'mismatch', counts: { unchecked: 200 }, findings: [{ code: 'seed-mismatch' }] },
    ['mismatch', 'match', 'incomplete', 'incomplete'],
  ],
  [
    { payouts: { match: 0, short: 0, over: 0, 'not-checked': 200 } },
    ['match', 'match', 'match', 'incomplete'],
  ],
])('seed, timing, results and payouts each have their own answer: %j', (report, expected) => {
  expect(tones(session(report))).toEqual(expected);
});

const NOTHING_LEFT_OUT = { hash: 0, terms: 0, payouts: 0 };
const linesOf = (report) => {
  const subject = session({ leftOut: NOTHING_LEFT_OUT, ...report });
  return checkLines(subject, subject.report);
};
const differing = (field, count = 1) => ({
  verdict: 'warning',
  counts: { match: 200 - count, unchecked: count },
  findings: [{ code: 'terms-differ', count, data: { field, expected: '2', settled: '1' } }],
});

describe('what was left out', () => {
  test.each([
    [{}, /good odds\.$/],
    [{ payouts: 200 }, /Not checked: payouts\.$/],
    [{ payouts: 3, terms: 1 }, /Not checked: 1 bet as sent, 3 payouts\.$/],
    [{ hash: 200, terms: 200 }, /Not checked: the seed's hash, the bets as sent\.$/],
  ])('is named beside a match: %j', (leftOut, words) => {
    expect(said(session({ leftOut: { ...NOTHING_LEFT_OUT, ...leftOut } }))).toMatch(words);
  });

  test.each([1, 200])('a seed is not said to fit where %d rounds came with no hash', (hash) => {
    const leftOut = { ...NOTHING_LEFT_OUT, hash };
    expect(linesOf({ leftOut }).seed).toMatchObject({
      tone: 'incomplete',
      text: expect.stringMatching(/no hash/),
    });
    const noMethod = {
      verdict: 'incomplete',
      counts: { unchecked: 200 },
      uncheckedBy: { 'unknown-site': 200 },
    };
    expect(said(session({ ...noMethod, leftOut }))).not.toMatch(/seed matches/);
  });
});

test.each([
  [{}, { bets: 'match', payouts: 'match' }],
  [{ leftOut: { terms: 200 } }, { bets: 'incomplete' }],
  [{ leftOut: { terms: 1 } }, { bets: 'incomplete' }],
  [inRound57('bet-changed'), { bets: 'mismatch', results: 'match', payouts: 'incomplete' }],
  [differing('amount'), { bets: 'warning', results: 'incomplete', payouts: 'incomplete' }],
  [differing('payout'), { bets: 'match', payouts: 'warning' }],
  // The second case may be a changed stake.
  [differing('payout', 2), { bets: 'incomplete', payouts: 'warning' }],
])('the bets have a line of their own: %j', (report, expected) => {
  const findings = report.findings?.map((finding) => ({ data: { field: 'cash-out' }, ...finding }));
  const lines = Object.entries(linesOf({ ...report, findings }));
  expect(Object.fromEntries(lines.map(([name, { tone }]) => [name, tone]))).toMatchObject(expected);
});

test('a changed bet leads to its round, with what was sent', () => {
  const found = inRound57('bet-changed');
  found.findings[0].data = { field: 'mines', expected: '3', settled: '5' };
  expect(answerOf(session(found))).toMatchObject({
    title: "Round 57 isn't the bet you sent",
    text: 'You sent 3 mines. The casino settled 5 mines. Complain soon: the deadline can be 14 days.',
    round: 56,
  });
});

test('a session that waits for its seed gives its warning beside the request', () => {
  const replaced = session({ ...WAITING, findings: [{ code: 'pair-changed-unasked' }, LATE] });
  expect([earlyWarningOf(replaced).code, answerOf(replaced).kind]).toEqual([
    'pair-changed-unasked',
    'recording',
  ]);
  expect(earlyWarningOf(session(WAITING))).toBeUndefined();
});
