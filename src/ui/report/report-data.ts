import type { Case } from './case.ts';

export const REPORT_DATA_ID = 'report-data';
export const RECHECK_ID = 'recheck';

/** What a report carries for its checker. */
export interface ReportData {
  subject: Case;
  savedAt: number;
  /** The whole evidence file, where it is small enough. */
  evidence?: string;
}
