import { noPlayIn, playedIn, replayHar } from '../formats/har/sessions.ts';
import type { Supplied } from '../formats/supplied.ts';
import type { Bytes } from '../formats/text.ts';
import { commitmentsOf } from '../sites/rules.ts';
import { drawnRounds, listRounds, sumOf } from './audited.ts';
import { harOptions } from './har-options.ts';
import type { Source } from './source.ts';
import { countRounds, type DrawnRound, hasMismatch, MAX_DRAWN, type Verification } from './verification.ts';
import type { EvidenceOptions } from './verify-evidence.ts';
import { say } from './words.ts';

export async function verifyHar(
  source: Source,
  bytes: Bytes,
  { supplied, list, draw, claim }: Omit<EvidenceOptions, 'serverSeeds'> & { supplied: Supplied },
): Promise<Verification> {
  const har = await replayHar(bytes, { ...harOptions(source, supplied), claim });
  const sessions = playedIn(har);
  const sum = sumOf(
    sessions.map(({ site, result: { report } }) => ({
      ...report,
      returns: report.returns?.map((one) => ({ ...one, site })),
    })),
  );
  if (countRounds(sum) === 0 && !hasMismatch(sum)) throw noPlayIn(har);
  for (const seed of supplied.serverSeeds ?? []) {
    const fits = har.journals.some(({ outline }) =>
      commitmentsOf(seed).some((hash) => outline.hashes.has(hash)),
    );
    if (!fits) source.warn(say('cliSeedUnused', seed));
  }
  const trusted = sessions.map(({ result }) => result.report).filter(({ trust }) => trust);
  const drawn: DrawnRound[] = [];
  let before = 0;
  for (const { site, result, read } of sessions) {
    listRounds(result, list);
    if (draw && drawn.length < MAX_DRAWN)
      drawn.push(...(await drawnRounds(site, result, async () => read(), before)));
    before += result.report.rounds;
  }
  return {
    ...sum,
    drawn: drawn.slice(0, MAX_DRAWN),
    trust: (trusted.find(({ counts }) => counts.mismatch + counts.unchecked > 0) ?? trusted[0])?.trust,
    sessions: sessions.map(({ site, hash, result: { report } }) => ({
      site,
      hash: hash ?? null,
      verdict: report.verdict,
      rounds: report.rounds,
      findings: [...new Set(report.findings.map(({ code }) => code))],
    })),
  };
}
