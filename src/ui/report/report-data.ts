import type { Case } from './case.ts';

export const REPORT_DATA_ID = 'report-data';
export const RECHECK_ID = 'recheck';
export const RECORD_ID = 'record';

/** The id of a part of a report's session. The first session's has no number. */
export const idAt = (id: string, index: number): string => (index === 0 ? id : `${id}-${index + 1}`);

/** What a report carries of a session for its checker. */
export interface ReportData {
  subject: Case;
  savedAt: number;
  /** The whole evidence file, where it is small enough. */
  evidence?: string;
}

export type Reports = [ReportData, ...ReportData[]];
