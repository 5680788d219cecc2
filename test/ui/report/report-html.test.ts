// @vitest-environment happy-dom
import { describe, expect, test } from 'vitest';
import { readPasted } from '../../../src/formats/pasted/read-pasted.ts';
import { buildCase } from '../../../src/ui/report/case.ts';
import { writeLetter } from '../../../src/ui/report/letter/letter-text.ts';
import { recheckExcerpt } from '../../../src/ui/report/recheck-excerpt.ts';
import { reportHtml } from '../../../src/ui/report/report-html.tsx';
import { forumPost, supportMessage } from '../../../src/ui/report/support-and-forum.ts';
import { disclosed } from '../../formats/exported.ts';
import {
  diceRound,
  HASH,
  HOSTILE,
  playedFacts,
  roll,
  SEED,
  sessionFile,
  sha256,
} from '../../formats/sample-session.ts';

const CHECKER = { script: '', style: '' };

const caseOf = async (facts, hidden?) => buildCase(await disclosed(sessionFile(facts, 1000), hidden));
const rigged = (options) => playedFacts({ altered: (nonce) => nonce === 3, ...options });
const swapped = () => [...playedFacts()].with(-1, { kind: 'reveal', hash: HASH, serverSeed: 'another seed' });
const withSent = (sent) => {
  const facts = [...playedFacts()];
  facts[2].sent = { game: 'dice', params: {}, ...sent };
  return facts;
};
const changed = () => withSent({ params: { target: 50.5, condition: 'under' } });
const letterOf = (subject) => writeLetter('stake', [subject], [subject]).text;
const dataIn = (html) => JSON.parse(/id="report-data">(.*?)<\/script>/s.exec(html)[1]);

describe('the report', () => {
  test('keeps text from a page as text, and its data exact', async () => {
    const clientSeed = `${HOSTILE}<!--<script>`;
    const html = reportHtml([{ subject: await caseOf(rigged({ clientSeed })), savedAt: 0 }], CHECKER);
    expect(html.match(/<\/?script|<b>|<!--/g)).toEqual(['<script', '</script', '<script', '</script']);
    expect(dataIn(html).subject.report.clientSeed).toBe(clientSeed);
  });

  test('gives up the whole record rather than grow past 5 MB', async () => {
    const subject = await caseOf(rigged());
    const withEvidence = (evidence) => reportHtml([{ subject, savedAt: 0, evidence }], CHECKER);
    expect(dataIn(withEvidence('small')).evidence).toBe('small');
    const html = withEvidence('<'.repeat(1e6));
    expect(dataIn(html).evidence).toBeUndefined();
    expect(html).toContain('too large for this file');
  });

  test('draws at most 100 rounds and counts the rest', async () => {
    const subject = await caseOf(playedFacts({ rounds: 390, altered: (nonce) => nonce % 3 === 2 }));
    const html = reportHtml([{ subject, savedAt: 0 }], CHECKER);
    expect(html.match(/data-round=/g)).toHaveLength(100);
    expect(html).toContain("30 more rounds don't match");
  });

  test('says that the player called a change of seeds their own', async () => {
    const htmlOf = async (facts) => reportHtml([{ subject: await caseOf(facts), savedAt: 0 }], CHECKER);
    const said = /report-timeline.*The player said that they changed to these seeds/s;
    expect(await htmlOf([...playedFacts(), { kind: 'rotation', hash: HASH, source: 'typed' }])).toMatch(said);
    expect(await htmlOf(playedFacts())).not.toMatch(said);
  });

  test('shows no hash for imported rounds that came with none', async () => {
    const rounds = [1, 2, 3].map((nonce) => ({ ...diceRound('lucky', nonce), nonce, clientSeed: 'lucky' }));
    const facts = [...rounds, { kind: 'reveal', serverSeed: SEED }];
    const subject = await caseOf(facts.map((fact) => ({ ...fact, source: 'imported' })));
    const html = reportHtml([{ subject, savedAt: 0 }], CHECKER);
    expect(html).toContain("3 rounds match. Not checked: the seed's hash");
    expect(html).not.toMatch(/Server seed hash|Promised|promised seed|Hash first seen|hash came from/);
    expect(supportMessage(subject)).not.toContain(HASH);
    expect(recheckExcerpt(subject).seedFits).toBeUndefined();
  });

  test('shows what a swapped seed hashes to', async () => {
    const html = reportHtml([{ subject: await caseOf(swapped()), savedAt: 0 }], CHECKER);
    expect(html.slice(0, html.indexOf('report-data'))).toContain(sha256('another seed'));
    expect(html).toContain('A program that hashes the seed');
  });
});

describe('rechecking an excerpt', () => {
  test('recomputes its rounds, whatever verdict they carry', async () => {
    const subject = await caseOf(rigged());
    expect(recheckExcerpt(subject)).toMatchObject({ seedFits: true, counts: { mismatch: 1 } });
    subject.rounds[0].round = { game: 'dice', params: {}, outcome: { roll: roll('lucky', 3) } };
    expect(recheckExcerpt(subject).counts).toMatchObject({ match: 1, mismatch: 0 });
  });

  test('does not pass a changed bet because its result fits', async () => {
    expect(recheckExcerpt(await caseOf(changed())).counts).toMatchObject({ match: 0, unchecked: 1 });
  });

  test('hashes the seed', async () => {
    expect(recheckExcerpt(await caseOf(swapped())).seedFits).toBe(false);
  });
});

describe('the ready texts', () => {
  test('tell support which bet it was, what was shown and what the seeds give', async () => {
    const message = letterOf(await caseOf(rigged()));
    const lines = [
      `Server seed: ${SEED}`,
      'Bet id: bet-7000003',
      'Time: 2026-03-01 12:00:15 UTC',
      'Bet number (nonce): 3',
    ];
    expect(message.split('\n')).toEqual(
      expect.arrayContaining([...lines, `The seeds give: ${roll('lucky', 3)}`]),
    );
  });

  test('can be pasted into the verifier', async () => {
    const post = forumPost(await caseOf(rigged()), 'plain');
    expect(readPasted(post).fields).toMatchObject({ serverSeed: SEED, clientSeed: 'lucky', nonce: '3' });
  });

  test.each([
    [changed(), letterOf, 'The player sent under 50.5. The casino settled over 50.5.'],
    [
      withSent({ amount: '5' }),
      supportMessage,
      'The player sent a stake of 5.00. The casino settled a stake of 0.00123456.',
    ],
  ])(
    'tell support which bet was settled on other terms, and never call support "you"',
    async (facts, textOf, words) => {
      const message = textOf(await caseOf(facts));
      expect(message.split('\n')).toEqual(
        expect.arrayContaining(['Bet id: bet-7000002', `What differs: ${words}`]),
      );
      expect(message).not.toMatch(/you sent/i);
    },
  );

  test('dispute nothing in an honest session, and ask for the seed of a waiting one', async () => {
    expect(supportMessage(await caseOf(playedFacts()))).not.toMatch(/complaint|Bet id|n't match/);
    expect(supportMessage(await caseOf([...playedFacts()].slice(0, -1)))).toContain(
      'send me the server seed',
    );
  });

  test('do not quote a hidden amount in a finding', async () => {
    const facts = [...playedFacts({ rounds: 12 })];
    facts.find(({ multiplier }) => multiplier === '2').payout = '0.00239504';
    const post = forumPost(await caseOf(facts, { amounts: true }), 'bbcode');
    expect(post).not.toMatch(/0\.00/);
    expect(post).toContain('a short payout');
  });
});
