import type { Slice } from '../core/attribution/slice.ts';
import { hasDoubts, type SessionReport } from '../core/audit/report.ts';
import type { Line } from '../core/books/lines.ts';
import type { Complaint } from '../core/complaint.ts';
import { FINDING_LEVELS, type FindingCode } from '../core/verdict.ts';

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
  /** Absent in a version 1 database, where a session has chunks of its own. */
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
  /** Its site, while the work on that site's trust has yet to see its report. */
  awaitsTrust?: string;
  /** For one of its games, that work has found a method that is left for the player to take, or needs more rounds. */
  search?: 'found' | 'too-few';
  /** The player has stopped the walk that it waits for. */
  walkCancelled?: true;
  /** For the indexes: it waits for an audit or a walk, and where it stands in the log. */
  due?: 1;
  walking?: 1;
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

/** The work on its site's trust is still to come, and may change its verdict. */
export const isInDoubt = ({ awaitsTrust, report }: Session): boolean =>
  awaitsTrust !== undefined && report !== undefined && hasDoubts(report);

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

/**
 * By finding code: how many cases of mismatch. A player who marks `{ 'outcome-mismatch': 2 }` as seen hears
 * again of a third wrong result, or of a first short payout, and never again of those two.
 */
export type Cases = Record<string, number>;

/**
 * What a session asks of the player. `problem`: a mismatch that is not settled. `change-seed`: its pair is still in
 * use. `fetch-seed`: its seed can be had from the casino. `warning`: something to read. `short-odds`: no mismatch, but
 * odds that were worse than they looked, which is not settled.
 */
export type Need = 'problem' | 'change-seed' | 'fetch-seed' | 'warning' | 'short-odds';

/**
 * An entry of the `needs` index: what, at which site ('' for all), and the session's last time. A problem's also has
 * its cost as JSON, and each warning has one under its code, so that neither takes a reading of the sessions.
 */
export type NeedKey = [what: Need | FindingCode, site: string, lastAt: number, ...owed: string[]];
