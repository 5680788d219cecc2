import type { ImportHead, Replaced } from '../core/journal/import-head.ts';
import { announce } from '../store/changes.ts';
import { database } from '../store/database.ts';
import { headOfImport, readImports, reviewImports } from '../store/imports.ts';
import { isEvidenceKey } from '../store/session.ts';
import { undoImport } from '../store/undo-import.ts';
import { forgetAudits } from './auditing.ts';
import { outline } from './deriving.ts';
import { withWriteLock } from './write-lock.ts';

/** Making an outline can take seconds, for which the write lock must not keep bets waiting. */
async function loadOutline(key: string): Promise<void> {
  const journal = await (await database()).get('journals', key);
  if (journal && !isEvidenceKey(key)) await outline(journal);
}

async function review(keys: readonly string[]): Promise<void> {
  for (const key of keys) {
    await loadOutline(key);
    await withWriteLock(() => reviewImports(key, outline));
  }
}

const journalsOfImports = async (): Promise<string[]> =>
  (await readImports()).flatMap(({ recorders }) => Object.keys(recorders));

/** Call it after deleting from these journals, so that no file's name outlasts its rounds. */
export async function reviewImportsOf(keys: readonly string[]): Promise<void> {
  const held = await journalsOfImports();
  await review(keys.filter((key) => held.includes(key)));
}

export async function listImports(): Promise<ImportHead[]> {
  const journals = await (await database()).getAllKeys('journals');
  await review([...new Set([...journals, ...(await journalsOfImports())])]);
  return (await readImports()).map(headOfImport);
}

/** The journals that it changes are left due. */
export async function undo(replaced: Replaced): Promise<void> {
  const { recorders = {} } = (await (await database()).get('imports', replaced.id)) ?? {};
  for (const key of Object.keys(recorders)) await loadOutline(key);
  const sessions = await withWriteLock(() => undoImport(replaced, outline));
  forgetAudits(sessions);
  announce({ sessions });
}
