import * as v from 'valibot';
import { nameInKey, sessionKey } from '../core/journal/names.ts';
import { ChoicesSchema, restoreChoices } from '../platform/choices.ts';
import type { Committed, Replies, Request, Staged } from '../platform/messages.ts';
import type { StagedPart } from '../store/database.ts';
import { foldRepeats } from '../store/imports.ts';
import { migrate } from '../store/migration.ts';
import { evidenceKey } from '../store/session.ts';
import { applyCommit, beginCommit, endCommit, readCommit, unfinishedCommits } from '../store/staging.ts';
import { checkAllDue, deriveAllDue, withChecksHeld } from './check-queue.ts';
import { outline } from './deriving.ts';
import { undo } from './past-imports.ts';
import { withWriteLock } from './write-lock.ts';
import { yieldToBrowser } from './yield-to-browser.ts';

/** Chromium ends a request after five minutes, so a page that waits for a long commit asks again. */
const LONGEST_REQUEST = 20_000;

const commits = new Map<string, Promise<Committed>>();
let migration: Promise<void> | undefined;

/** Resolves once an older database has been taken into the journals. Nothing may be written before. */
export function migrated(): Promise<void> {
  migration ??= withChecksHeld(() => migrate(outline, yieldToBrowser)).catch((error: unknown) => {
    migration = undefined;
    throw error;
  });
  return migration;
}

/** The background can be stopped at any time, so each start picks up what the last one left. */
export async function resumeWork(): Promise<void> {
  await withChecksHeld(async () => {
    await migrated();
    for (const upload of await unfinishedCommits()) await commit(upload);
  });
  await checkAllDue();
}

export function headOf({
  site,
  hash,
  key = '',
  account,
  scope,
  evidence,
  seenCases,
  complaint,
}: Staged): StagedPart['head'] {
  if (evidence) return { key: evidenceKey(evidence.id), site, hash, scope, evidence };
  const name = hash ?? nameInKey(key);
  if (!name) throw new Error('A session needs a hash or a key.');
  return { key: sessionKey(site, name), site, hash, account, scope, seen: seenCases, complaint };
}

export async function commitStaged({
  upload,
  salt,
  otherSalts = [],
  choices,
  imports,
  replaces,
}: Request<'commit-staged'>): Promise<Replies['commit-staged']> {
  const salts = salt === undefined ? [] : [salt, ...otherSalts];
  v.assert(v.optional(ChoicesSchema), choices);
  if (!commits.has(upload))
    await withWriteLock(() => beginCommit(upload, { salts, choices, imports, replaces }));
  let timer: ReturnType<typeof setTimeout> | undefined;
  const pause = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), LONGEST_REQUEST);
  });
  const done = await Promise.race([commit(upload), pause]).finally(() => clearTimeout(timer));
  return done ?? null;
}

function commit(upload: string): Promise<Committed> {
  const running = commits.get(upload) ?? withChecksHeld(() => apply(upload));
  commits.set(upload, running);
  running.catch(() => commits.delete(upload));
  return running;
}

async function apply(upload: string): Promise<Committed> {
  const { choices, imports: heads = [], replaces = [] } = await readCommit(upload);
  if (choices !== undefined) await restoreChoices(v.parse(ChoicesSchema, choices));
  const { sessions, added, known } = await applyCommit(upload, yieldAndWrite, outline);
  // After the new rounds are in, so that what both hold, and the seeds pasted for it, never leave the log.
  for (const replaced of replaces) await undo(replaced);
  const imports = heads.length > 0 ? await withWriteLock(() => foldRepeats(heads.map(({ id }) => id))) : [];
  await endCommit(upload);
  await checkAllDue();
  return { sessions, added, known, imports };
}

async function yieldAndWrite<T>(write: () => Promise<T>): Promise<T> {
  await yieldToBrowser();
  return withWriteLock(write);
}

/** Resolves once all that is on disk has been placed in sessions. */
export async function settled(): Promise<void> {
  await Promise.allSettled(commits.values());
  await deriveAllDue();
}
