import type { SessionReport } from '../../core/audit/report.ts';
import type { EvidenceHead } from './schema.ts';

type Claim = EvidenceHead['claimed'];

export function claimOf({ verdict, counts, findings }: SessionReport): Claim {
  return { verdict, counts, findings: [...new Set(findings.map(({ code }) => code))] };
}

export function sameClaim(a: Claim, b: Claim): boolean {
  const summary = ({ verdict, counts, findings }: Claim) =>
    [verdict, counts.match, counts.mismatch, counts.waiting, counts.unchecked, ...findings.toSorted()].join();
  return summary(a) === summary(b);
}
