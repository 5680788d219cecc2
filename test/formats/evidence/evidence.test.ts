import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { decodeState } from '../../../src/core/audit/report.ts';
import { disputedIndexes } from '../../../src/formats/disputed.ts';
import { auditEvidence } from '../../../src/formats/evidence/audit-evidence.ts';
import { readEvidence } from '../../../src/formats/evidence/read.ts';
import { pickRounds } from '../../../src/formats/pick-rounds.ts';
import { evidenceText } from '../exported.ts';
import { HASH, HOSTILE, playedFacts, resealed, SEED, sessionFile } from '../sample-session.ts';

const audit = (text) => auditEvidence([Buffer.from(text)]);
const codes = ({ report }) => report.findings.map(({ code }) => code);
const verdicts = ({ table }) => [...table.states].map((state) => decodeState(state).verdict);

const rigged = sessionFile(playedFacts({ altered: (nonce) => nonce === 3 }));

describe('an evidence file', () => {
  test('of honest play recomputes to a match', async () => {
    const { result, claimHolds } = await audit(await evidenceText(sessionFile(playedFacts())));
    expect(result.report).toMatchObject({ verdict: 'match', rounds: 5, serverSeed: SEED });
    expect(claimHolds).toBe(true);
  });

  test('of an altered roll recomputes to that round', async () => {
    const text = await evidenceText(rigged);
    const { head, result } = await audit(text);
    expect(head.claimed).toMatchObject({ verdict: 'mismatch', counts: { match: 4, mismatch: 1 } });
    expect(verdicts(result)).toEqual(['match', 'match', 'mismatch', 'match', 'match']);
    const { batches } = await readEvidence([Buffer.from(text)]);
    expect(await pickRounds(result, disputedIndexes(result), batches)).toMatchObject([
      { index: 2, nonce: 3, round: { id: 'bet-7000003' } },
    ]);
  });

  test.each([
    ['mismatch', 'match', rigged],
    ['match', 'mismatch', sessionFile(playedFacts())],
  ])('that is a %s stays one when it is resealed to claim a %s', async (truth, claim, file) => {
    const forged = resealed(
      (await evidenceText(file)).replace(`"verdict":"${truth}"`, `"verdict":"${claim}"`),
    );
    const { head, result, claimHolds } = await audit(forged);
    expect([head.claimed.verdict, result.report.verdict, claimHolds]).toEqual([claim, truth, false]);
  });
});

// The fixture is a promise to every file in the world: it is never written again.
test('version 1 still opens, and gives what it gave', async () => {
  const { head, result } = await audit(
    readFileSync(new URL('../fixtures/evidence-v1.json', import.meta.url)),
  );
  expect(head.session).toMatchObject({ site: 'stake', hash: HASH });
  expect(result.report).toMatchObject({ verdict: 'mismatch', clientSeed: HOSTILE, serverSeed: SEED });
  expect(codes(result)).toContain('outcome-mismatch');
  expect(verdicts(result)).toEqual(['match', 'match', 'mismatch', 'match', 'match']);
});
