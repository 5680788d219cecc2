import type { Slice } from '../core/attribution/slice.ts';
import type { SessionReport } from '../core/audit/report.ts';
import type { Line } from '../core/books/lines.ts';
import type { Complaint } from '../core/complaint.ts';
import { FINDING_LEVELS } from '../core/verdict.ts';
import { type Cases, raisesAlarm } from './alarms.ts';
import { type NeedKey, needKeysOf } from './needs.ts';

/** A session as derived from its journal, with the cached verdict and the player's marks. */
export interface Session {
  key: string;
  site: string;
  /** Absent while rounds were recorded but their hash was never seen. */
  hash?: string;
  account?: string;
  scope?: string;
  /**
   * Set where it is an imported evidence file: someone's unsigned record, made at `origins` by its own account. It
   * is judged alone, and has no say in what the player is told of their own play. `lost` are the findings that it hides.
   */
  evidence?: { id: string; origins: string[]; lost?: string[] };
  /** Absent in a version 1 database, where a session has pages of its own. */
  slice?: Slice;
  /** How many observations the slice holds. */
  length: number;
  updatedAt: number;
  /** The mismatches that the player has marked as seen. Read it with `seenCases`. */
  seen?: Cases | boolean;
  /** Where the player says that their complaint of these cases stands. Read it with `complaintOf`. */
  complaint?: Complaint;
  report?: SessionReport;
  /** What it staked and paid in each currency, as of `report`. */
  money?: Pick<Line, 'currency' | 'staked' | 'paid' | 'unpriced'>[];
  /** What `report` was computed from. */
  audited?: { length: number; rulesVersion: number };
  /** Changes when the slice does, other than by growing at its end. */
  incarnation?: string;
  /** A seed that fits the hash is in the journal. */
  revealed?: boolean;
  /** The player has been told of its present alarm, and that it has waited a week. */
  notified?: boolean;
  reminded?: boolean;
  /** The sessions that it has traded bets with since its last audit. Their verdicts are saved together. */
  partners?: string[];
  /** For the indexes: it waits for an audit, and where it stands in the log. */
  due?: 1;
  listing?: { urgency: number; lastAt: number };
  needs?: NeedKey[];
}

const EVIDENCE_PREFIX = 'evidence:';

/** It has no `@site`, so it is never taken for one of a site's sessions. */
export const evidenceKey = (id: string): string => EVIDENCE_PREFIX + id;
export const isEvidenceKey = (key: string): boolean => key.startsWith(EVIDENCE_PREFIX);

/** A stale report is never shown as a match. */
export function isCurrent(session: Session, rulesVersion: number): boolean {
  return session.audited?.length === session.length && session.audited.rulesVersion === rulesVersion;
}

/**
 * A pair with no rounds is listed only for what is wrong with it. Where bets name no hash, those dealt from a pair
 * that was slipped in are placed with the pair before.
 */
export function isListed({ report }: Session): boolean {
  if (!report) return false;
  if (report.rounds > 0 || report.ownChangeAt !== undefined) return true;
  return report.findings.some(
    ({ code }) => FINDING_LEVELS[code] === 'mismatch' || code === 'pair-changed-unasked',
  );
}

export const URGENT = 2;

/** Brings the indexed fields in line with the rest. Unseen mismatches come first, then seen ones. */
export function indexed(session: Session): Session {
  const { report, audited, length } = session;
  const lastAt = report?.lastAt ?? 0;
  const urgency = raisesAlarm(session) ? URGENT : Number(report?.verdict === 'mismatch');
  return {
    ...session,
    due: audited?.length === length ? undefined : 1,
    listing: report && isListed(session) ? { urgency, lastAt } : undefined,
    needs: isListed(session) ? needKeysOf(session) : [],
  };
}
