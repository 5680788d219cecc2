// The background, and beside it what the extension's pages use to read and change the profile.
import '../../src/background/index.ts';

export { auditEvidence } from '../../src/formats/evidence/audit-evidence.ts';
export { writeEvidence } from '../../src/formats/evidence/write.ts';
export { readAddedSite, saveAddedSite } from '../../src/platform/site-access.ts';
export { askDiagnostic, askTabStatus } from '../../src/platform/tab-status.ts';
export * from '../../src/store/books.ts';
export { database } from '../../src/store/database.ts';
export * from '../../src/store/read.ts';
export { siteState } from '../../src/store/site-state.ts';
export { restoreBackup } from '../../src/ui/backup/restore-backup.ts';
export { readOpenItems } from '../../src/ui/popup/open-items.ts';
export * from '../../src/ui/sessions/pause.ts';

/** On demand, since each brings all the messages with it. */
export const loadExport = () => import('../../src/ui/report/open-session.ts');
export const loadLetter = () => import('../../src/ui/report/letter/read-letter.ts');
export const loadImport = () => import('../../src/ui/import/import-files.ts');
export const loadOverview = async () => ({
  ...(await import('../../src/ui/log/list/selection-csv.ts')),
  ...(await import('../../src/ui/log/overview/bet-to-open.ts')),
  ...(await import('../../src/ui/log/overview/headline.ts')),
  ...(await import('../../src/ui/log/overview/read-overview.ts')),
});
export { pasteHash } from '../../src/platform/setup-tab.ts';
export { walkProgress } from '../../src/store/walks.ts';
