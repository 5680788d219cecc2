import type { SessionReport } from '../core/audit/report.ts';
import { FINDING_LEVELS } from '../core/verdict.ts';
import { type Cases, raisesAlarm } from './alarms.ts';

/** The head of a session's file, with the cached verdict. */
export interface Session {
  key: string;
  site: string;
  /** Absent while rounds were recorded but their hash was never seen. */
  hash?: string;
  account?: string;
  scope?: string;
  /**
   * Set where it is an imported evidence file: someone's unsigned record, made at `origins` by its own account. It
   * is judged alone, and has no say in what the player is told of their own play.
   */
  evidence?: { id: string; origins: string[] };
  /** How many observations the file holds. */
  length: number;
  updatedAt: number;
  /** The mismatches that the player has marked as seen. Read it with `seenCases`. */
  seen?: Cases | boolean;
  report?: SessionReport;
  /** What `report` was computed from. */
  audited?: { length: number; rulesVersion: number };
  /** Tells this file from a deleted one of the same key. */
  incarnation?: string;
  /** A seed that fits the hash is in the file. */
  revealed?: boolean;
  /** The player has been told of its present alarm, and that it has waited a week. */
  notified?: boolean;
  reminded?: boolean;
  /** By hash: how many observations were handed over to that session. */
  handed?: Record<string, number>;
  /** For the indexes: it waits for an audit, and where it stands in the log. */
  due?: 1;
  listing?: { urgency: number; lastAt: number };
}

const EVIDENCE_PREFIX = 'evidence:';

/** It has no `@site`, so filing never takes it for one of a site's files. */
export const evidenceKey = (id: string): string => EVIDENCE_PREFIX + id;
export const isEvidenceKey = (key: string): boolean => key.startsWith(EVIDENCE_PREFIX);

/** A stale report is never shown as a match. */
export function isCurrent(session: Session, rulesVersion: number): boolean {
  return session.audited?.length === session.length && session.audited.rulesVersion === rulesVersion;
}

/**
 * A pair with no rounds is listed only for what is wrong with it. Where bets name no hash, those dealt from a pair
 * that was slipped in are filed under the pair before.
 */
export function isListed({ report }: Session): boolean {
  if (!report) return false;
  if (report.rounds > 0 || report.ownChangeAt !== undefined) return true;
  return report.findings.some(
    ({ code }) => FINDING_LEVELS[code] === 'mismatch' || code === 'pair-changed-unasked',
  );
}

/** Rounds of the player's wait for their seed, whatever else is wrong with the session. */
export function awaitsSeed({ report, evidence }: Session): boolean {
  if (evidence || !report?.rounds) return false;
  return report.verdict === 'waiting' || Boolean(report.awaitsSeed);
}

export const URGENT = 2;

/** Brings the indexed fields in line with the rest. Unseen mismatches come first, then seen ones. */
export function indexed(session: Session): Session {
  const { report, audited, length } = session;
  const urgency = raisesAlarm(session) ? URGENT : Number(report?.verdict === 'mismatch');
  return {
    ...session,
    due: audited?.length === length ? undefined : 1,
    listing: report && isListed(session) ? { urgency, lastAt: report.lastAt } : undefined,
  };
}
