import type { SessionReport } from '../core/audit/report.ts';
import { FINDING_LEVELS } from '../core/verdict.ts';

/** The head of a session's file, with the cached verdict. */
export interface Session {
  key: string;
  site: string;
  /** Absent while rounds were recorded but their hash was never seen. */
  hash?: string;
  account?: string;
  scope?: string;
  /** How many observations the file holds. */
  length: number;
  updatedAt: number;
  /** The player has marked its mismatch as seen. */
  seen?: boolean;
  report?: SessionReport;
  /** What `report` was computed from. */
  audited?: { length: number; rulesVersion: number };
}

/** A stale report is never shown as a match. */
export function isCurrent(session: Session, rulesVersion: number): boolean {
  return session.audited?.length === session.length && session.audited.rulesVersion === rulesVersion;
}

export function isListed({ report }: Session): boolean {
  if (!report) return false;
  return report.rounds > 0 || report.findings.some(({ code }) => FINDING_LEVELS[code] === 'mismatch');
}
