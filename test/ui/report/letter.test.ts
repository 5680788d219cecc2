// @vitest-environment happy-dom

import { h } from 'preact';
import { describe, expect, test } from 'vitest';
import { auditEvidence } from '../../../src/formats/evidence/audit-evidence.ts';
import { buildCase } from '../../../src/ui/report/case.ts';
import { resultFacts } from '../../../src/ui/report/case-facts.ts';
import { EvidenceSummary } from '../../../src/ui/report/evidence-summary.tsx';
import { writeLetter } from '../../../src/ui/report/letter/letter-text.ts';
import { markupOf, reportHtml } from '../../../src/ui/report/report-html.tsx';
import { forumPost } from '../../../src/ui/report/support-and-forum.ts';
import { command } from '../../cli/command.ts';
import { disclosed, evidenceText } from '../../formats/exported.ts';
import { HASH, NEXT_HASH, playedFacts, SEED, sessionFile, sha256 } from '../../formats/sample-session.ts';
import { quoted } from '../../sites/published.ts';

const plain = (text: string) => text.replaceAll('\u00a0', ' ');
const caseOf = async (facts, hidden?) => buildCase(await disclosed(sessionFile(facts, 1000), hidden));
const letterOf = (...cases) => plain(writeLetter('stake', cases, cases.slice(0, 8)).text);
const htmlOf = (...cases) =>
  plain(
    reportHtml(
      cases.map((subject) => ({ subject, savedAt: 0 })),
      { script: '', style: '' },
    ),
  ).split('<script')[0];

/** Stakes of 10 USDT, whose first `count` wins are paid `payout` in place of 20. */
function paidShort({ payout = '14.785714285714281', count = 1, rounds = 12, ...changes } = {}) {
  let left = count;
  return [...playedFacts({ rounds, clientSeed: changes.clientSeed })].map((fact) => {
    if (fact.kind !== 'round') return fact;
    const bet = { ...fact, amount: '10', currency: changes.currency ?? 'usdt' };
    if (fact.payout === '0') return bet;
    return left-- > 0 ? { ...bet, payout, id: changes.id ?? bet.id } : { ...bet, payout: '20' };
  });
}
const swapped = () => [...playedFacts()].with(-1, { kind: 'reveal', hash: HASH, serverSeed: 'another seed' });

describe('the letter', () => {
  test('has the claim, the sum and the request first, then the whole facts', async () => {
    const letter = letterOf(await caseOf(paidShort()), await caseOf(paidShort({ payout: '19', count: 2 })));
    expect(letter.split('\n\n').slice(1, 3)).toEqual([
      'I rechecked my bets at Stake. In 3 rounds, you paid less than was due.',
      'This cost me 7.21 USDT. Please pay that into my account.',
    ]);
    expect(letter.split('\n')).toEqual(
      expect.arrayContaining([
        `Server seed hash: ${HASH}`,
        `Server seed: ${SEED}`,
        'Payout: 14.78571429 USDT',
        'Cost: This bet should have paid 20.00 USDT. It paid 19.00 USDT, which is 1.00 USDT short.',
      ]),
    );
    expect(letter).not.toMatch(/\.\d{9}/);
  });

  test('says when the sum is unknown, and when it is only the least', async () => {
    const seed = await caseOf(swapped());
    expect(letterOf(seed)).toContain("My record doesn't settle what this cost me. Please work out");
    expect(letterOf(seed)).toContain(`That seed hashes to: ${sha256('another seed')}`);
    expect(letterOf(seed, await caseOf(paidShort({ payout: '19' })))).toMatch(
      /This cost me at least 1\.00 USDT\. Please pay .* work out the rest/,
    );
  });

  test('gives both hashes of a broken promise', async () => {
    const other = sha256('another pair');
    const facts = [...playedFacts()].map((fact) =>
      fact.hash === NEXT_HASH ? { ...fact, hash: other } : fact,
    );
    const file = { ...sessionFile(facts, 1000), hash: other };
    const cases = [await caseOf(facts), await buildCase(await disclosed(file))];
    const letter = letterOf(...cases.filter(({ report }) => report.verdict === 'mismatch'));
    expect(letter).toContain(`Next hash promised: ${NEXT_HASH}\nHash started: ${other}`);
  });

  test('stays short for thousands of wrong rounds in many sessions, and counts them all', async () => {
    const subject = await caseOf(paidShort({ payout: '19', count: 2000, rounds: 5000 }));
    expect(letterOf(subject)).toContain("1,992 more rounds of this session don't match");
    const letter = letterOf(...Array(30).fill(subject));
    expect(letter).toContain('This cost me 60,000.00 USDT.');
    expect(letter).toContain('22 more sessions are counted above.');
    expect(letter.length).toBeLessThan(8000);
  });

  test('keeps what a casino wrote on its own line, and shows what cannot be seen', async () => {
    const [id, clientSeed] = ['1\n\nI withdraw this.', 'a\u202eb\u0007\u2028c'];
    const letter = letterOf(await caseOf(paidShort({ id, clientSeed, currency: 'x\u202e\ny' })));
    expect(letter).not.toMatch(/^I withdraw|(?!\n)[\p{C}\p{Zl}]/mu);
    const quoted = (label) => JSON.parse(new RegExp(`^${label}: (.*)`, 'm').exec(letter)[1]);
    expect([quoted('Bet id'), quoted('Client seed')]).toEqual([id, clientSeed]);
  });
});

describe('the exports of a short payout', () => {
  test('give its cost where amounts are shown', async () => {
    const subject = await caseOf(paidShort({ payout: '19' }));
    for (const text of [htmlOf(subject).replaceAll('&nbsp;', ' '), plain(forumPost(subject, 'bbcode'))]) {
      expect(text).toContain('This cost the player 1.00 USDT.');
      expect(text).toContain('It paid 19.00 USDT, which is 1.00 USDT short.');
    }
  });

  test('say nothing of a cost where amounts are hidden', async () => {
    const subject = await caseOf(playedFacts({ altered: (nonce) => nonce === 3 }), { amounts: true });
    expect(forumPost(subject, 'bbcode')).not.toMatch(/cost/i);
  });

  test('are not headed as a match where hiding loses it', async () => {
    const subject = await caseOf(paidShort(), { amounts: true });
    expect(subject.report.verdict).toBe('match');
    const evidence = await evidenceText(sessionFile(paidShort()), { amounts: true });
    const rechecked = markupOf(
      h(EvidenceSummary, { audited: await auditEvidence(new Blob([evidence]).stream()) }),
    );
    for (const text of [htmlOf(subject), forumPost(subject, 'bbcode'), rechecked]) {
      expect(text).toContain('full record shows a short payout, which this copy hides');
      expect(text).not.toMatch(/every result matches|rounds match|payout-mismatch/);
    }
    for (const html of [htmlOf(subject), rechecked])
      expect(/tone-\w+ large/.exec(html)[0]).toBe('tone-warning large');

    const { code, stdout } = await command(['verify', '-'], evidence, { isTTY: true });
    expect(code).toBe(0);
    expect(stdout.split('\n')[0]).toContain("\u001b[33mThe player's full record shows a short payout");
  });
});

test('one report holds several sessions under their sum', async () => {
  const html = htmlOf(await caseOf(paidShort({ payout: '19' })), await caseOf(paidShort({ payout: '18' })));
  expect(html).toMatch(/2 sessions at Stake don't match.*?This cost the player 3\.00&nbsp;USDT/);
  expect(html.match(/id="recheck[^"]*"/g)).toEqual(['id="recheck"', 'id="recheck-2"']);
});

test('a multiplier that was shown alone is told beside what the seeds pay', async () => {
  const subject = await caseOf(paidShort());
  const { serverSeed, clientSeed, nonce } = quoted('stake', 'diamonds');
  const round = { ...subject.rounds[0].round, game: 'diamonds', params: {}, outcome: { multiplier: 2 } };
  const audited = { ...subject.rounds[0], round, serverSeed, hash: sha256(serverSeed), clientSeed, nonce };
  expect(resultFacts(subject, audited).slice(0, 2)).toEqual([
    ['The casino showed', 'pays 2'],
    ['The seeds give', 'blue yellow green pink yellow; pays 0.1'],
  ]);
});
