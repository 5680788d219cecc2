import { type AuditedRound, type AuditResult, decodeState } from '../../core/audit/report.ts';
import { rulesFor } from '../../sites/rules.ts';
import { auditBatches, type OnProgress, type SessionFile, withProgress } from '../session-file.ts';
import { type Hidden, redact } from './redact.ts';
import type { Review } from './review.ts';

/** All that an export may draw on. Nothing hidden can be reached from it. */
export interface Disclosure {
  file: SessionFile;
  /** What a stranger's audit of `file` gives. */
  result: AuditResult;
  redacted: Hidden & { liveSeeds: boolean; lostFindings: string[] };
  /** Gives a round of `result` the verdict that hiding has lost: without its amounts, a short payout would match. */
  withLostVerdict(round: AuditedRound): AuditedRound;
}

/** The two audits are of the same observations, so a round is known in both by its position. */
function verdictRestorer(withAmounts: AuditResult, shown: AuditResult, length: number) {
  const states = new Uint8Array(length);
  withAmounts.table.states.forEach((state, index) => {
    states[withAmounts.table.first.get(index)] = state;
  });
  return (round: AuditedRound): AuditedRound => {
    const { verdict } = decodeState(states[shown.table.first.get(round.index)] ?? 0);
    return verdict === 'match' ? round : { ...round, verdict };
  };
}

const hasGameSeeds = (site: string): boolean =>
  Object.values(rulesFor(site)?.games ?? {}).some(({ settings }) =>
    settings.some(({ name }) => name === 'gameSeed'),
  );

/** What hiding loses is found by auditing again, so it stays right when the audit learns new findings. */
export async function disclose(
  full: Review,
  hidden: Hidden,
  secret: string,
  onProgress?: OnProgress,
): Promise<Disclosure> {
  const audit = (file: SessionFile) => auditBatches(file, withProgress(file, onProgress).read(), onProgress);
  const file = redact(full, hidden, secret);
  const changed =
    hidden.betIds ||
    hidden.amounts ||
    full.holdsLiveSeeds ||
    full.result.report.method ||
    hasGameSeeds(file.site);
  const result = changed ? await audit(file) : full.result;
  // Taking out a live seed moves what follows it.
  const withAmounts =
    hidden.amounts && full.holdsLiveSeeds
      ? await audit(redact(full, { ...hidden, amounts: false }, secret))
      : full.result;
  const kept = new Set<string>(result.report.findings.map(({ code }) => code));
  // What an imported file had lost already stays lost.
  const found = [...full.result.report.findings.map(({ code }) => code), ...(file.evidence?.lost ?? [])];
  const lost = new Set(found.filter((code) => !kept.has(code)));
  return {
    file,
    result,
    redacted: { ...hidden, liveSeeds: full.holdsLiveSeeds, lostFindings: [...lost] },
    withLostVerdict: hidden.amounts ? verdictRestorer(withAmounts, result, file.length) : (round) => round,
  };
}
