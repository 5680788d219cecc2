// @vitest-environment happy-dom

import { describe, expect, test } from 'vitest';
import { buildCase } from '../../../src/ui/report/case.ts';
import { writeLetter } from '../../../src/ui/report/letter/letter-text.ts';
import { reportHtml } from '../../../src/ui/report/report-html.tsx';
import { forumPost } from '../../../src/ui/report/support-and-forum.ts';
import { returnLine, returnsByName } from '../../../src/ui/sessions/return-line.ts';
import { disclosed } from '../../formats/exported.ts';
import { playedFacts, SEED, sessionFile } from '../../formats/sample-session.ts';

const plain = (text: string) => text.replace(/\u00a0|&nbsp;/g, ' ');
const caseOf = async (facts, hidden?) => buildCase(await disclosed(sessionFile(facts, 1000), hidden));
const letterOf = (...cases) => plain(writeLetter('stake', cases, cases).text);
const htmlOf = (...cases) =>
  plain(
    reportHtml(
      cases.map((subject) => ({ subject, savedAt: 0 })),
      { script: '', style: '' },
    ),
  ).split('<script')[0];

/** Ten bets of 100 USDT on 4,950 of 10,001 rolls at 2×, which is 98.99%, under a label that says `percent`. */
function underClaim(percent: string, { altered = (_nonce: number) => false, isRevealed = false } = {}) {
  const offer = { type: 'claim', game: 'dice', percent, where: `RTP ${percent}%` };
  const played = [...playedFacts({ rounds: 10, altered })].map((fact) =>
    fact.kind === 'round'
      ? { ...fact, amount: '100', payout: `${100 * fact.multiplier}`, currency: 'usdt' }
      : fact,
  );
  return [
    { kind: 'detail', id: 'offer', offer, source: 'markup' },
    ...played.slice(0, isRevealed ? undefined : 11),
  ];
}

describe('short odds in what others read', () => {
  test('a letter needs no mismatch and no seed, and asks for no sum as owed', async () => {
    const letter = letterOf(await caseOf(underClaim('99.99')), await caseOf(underClaim('99.79')));
    expect(letter.split('\n\n').slice(1, 3)).toEqual([
      'I rechecked my bets at Stake.',
      'Your prizes pay back less than you advertise. Dice returns 98.99%, against 99.99% advertised: 1 less of every 100 staked. Over 20 such bets, with 2,000.00 USDT staked, the expected cost is 18.00 USDT.',
    ]);
    expect(letter).toContain(
      "The advertised 99.79% is from the casino's page (“RTP 99.79%”, 2026-03-01 12:00:00 UTC).",
    );
    expect(letter).not.toMatch(new RegExp(`pay that into|doesn't settle|n't match|${SEED}`));
  });

  test('beside a mismatch, the sum that is owed stays what it was', async () => {
    const rigged = { altered: (nonce: number) => nonce <= 5, isRevealed: true };
    const alone = await caseOf(underClaim('98', rigged));
    const both = [await caseOf(underClaim('99.99', rigged)), await caseOf(underClaim('99.99'))];
    const [request] = letterOf(alone).split('\n\n').slice(2);
    expect(request).toMatch(/^This cost me \d+\.00 USDT/);
    expect(
      letterOf(...both)
        .split('\n\n')
        .slice(2, 4),
    ).toEqual([request, expect.stringContaining('expected cost')]);
    expect(htmlOf(...both)).not.toMatch(/at least|sessions at Stake don't match/);
  });

  test('the forum text and the report tell the gap, and no money where amounts are hidden', async () => {
    const [full, hidden] = [
      await caseOf(underClaim('99.99')),
      await caseOf(underClaim('99.99'), { amounts: true }),
    ];
    for (const tell of [(subject) => plain(forumPost(subject, 'plain')), htmlOf]) {
      expect(tell(full)).toContain('with 1,000.00 USDT staked, the expected cost is 10.00 USDT.');
      expect(tell(hidden)).toContain('Dice returns 98.99%, against 99.99% advertised');
      expect(tell(hidden)).not.toContain('USDT staked');
    }
  });
});

describe('the line of the return', () => {
  const claim = { percent: '99', source: 'label' };
  const dice = { game: 'dice', lowest: 99, highest: 99, bets: 4, basis: 'seen', claim, meetsClaim: true };
  const report = { rounds: 4, games: { dice: 4 }, findings: [], returns: [dice] };
  const biased = (data) => ({ findings: [{ code: 'biased-scheme', count: 1, refs: [], data }] });
  const shuffle = {
    kind: 'costly-shuffle',
    fairReturn: 98.02,
    dealtReturn: 96.36,
    margin: 0.12,
    month: '2026-11',
  };

  test.for([
    [{}, 'match', 'pay back what was advertised'],
    [{ returns: undefined }, 'incomplete', "can't be worked out"],
    [
      { returns: [{ ...dice, claim: undefined, meetsClaim: undefined }] },
      'incomplete',
      'no advertised return',
    ],
    [
      { returns: [{ ...dice, lowest: 60, isRange: true, meetsClaim: undefined }] },
      'incomplete',
      'Too little',
    ],
    [{ returns: [{ ...dice, basis: 'rules', meetsClaim: undefined }] }, 'incomplete', 'usual prizes'],
    [
      { returns: [{ ...dice, lowest: 98, basis: 'rules', meetsClaim: undefined }] },
      'incomplete',
      'Too little',
    ],
    [{ rounds: 5, games: { dice: 4, blackjack: 1 } }, 'incomplete', 'Only some'],
    [
      biased({ game: 'dice', kind: 'first-place', highest: 3, lowest: 2 }),
      'incomplete',
      'favours some results',
    ],
    [{ ...biased({ game: 'video-poker', ...shuffle }), returns: [] }, 'warning', '96.36%'],
  ])('is green only for what was compared: %j', ([changes, tone, text]) => {
    expect(returnLine({ ...report, ...changes })).toEqual({ tone, text: expect.stringContaining(text) });
  });

  test('never puts the games in the order of their returns', () => {
    const returns = [
      ['wheel', 98],
      ['dice', 97],
      ['keno', 99],
    ].map(([game, lowest]) => ({ ...dice, game, lowest }));
    expect(returnsByName({ ...report, returns }).map(({ game }) => game)).toEqual(['dice', 'keno', 'wheel']);
  });
});
