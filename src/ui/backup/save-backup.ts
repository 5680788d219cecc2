import { type BackedUpFile, writeBackup } from '../../formats/backup/write.ts';
import type { OnProgress } from '../../formats/session-file.ts';
import { send } from '../../platform/send.ts';
import { readSettings } from '../../platform/settings.ts';
import { readSiteAccess } from '../../platform/site-access.ts';
import { RULES_VERSION } from '../../sites/rules.ts';
import { raisesAlarm, seenCases } from '../../store/alarms.ts';
import { headOfImport, holdersAmong, readImports } from '../../store/imports.ts';
import { journalOf } from '../../store/journal.ts';
import { allSessions, readOtherSalts, readSalt } from '../../store/read.ts';
import { isCurrent, type Session } from '../../store/session.ts';
import { storedFile } from '../report/stored-file.ts';
import { streamBlob } from '../report/stream-blob.ts';
import { download } from '../shared/download.ts';

function backedUp(session: Session, holdersOf: ReturnType<typeof holdersAmong>): BackedUpFile {
  const report = isCurrent(session, RULES_VERSION) ? session.report : undefined;
  const mark = session.seen ? { seen: !raisesAlarm(session), seenCases: seenCases(session) } : {};
  const importsOf = (recorder: string) => holdersOf(journalOf(session), recorder).map(headOfImport);
  return { ...storedFile(session), ...mark, complaint: session.complaint, report, importsOf };
}

export async function saveBackup(onProgress?: OnProgress): Promise<void> {
  await send('settle', {});
  const savedAt = Date.now();
  const holdersOf = holdersAmong(await readImports());
  const head = {
    savedAt,
    salt: await readSalt(),
    otherSalts: await readOtherSalts(),
    settings: await readSettings(),
    siteAccess: await readSiteAccess(),
  };
  // In the order of play, so that a restored journal is too.
  const startOf = ({ report, updatedAt }: Session): number => report?.firstAt || updatedAt;
  const sessions = (await allSessions()).sort((a, b) => startOf(a) - startOf(b));
  const chunks = writeBackup(
    head,
    sessions.map((session) => backedUp(session, holdersOf)),
    onProgress,
  );
  const day = new Date(savedAt).toISOString().slice(0, 10);
  download(await streamBlob(chunks, 'application/json'), `fair-witness-backup-${day}.json`);
}
