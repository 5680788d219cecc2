import browser from 'webextension-polyfill';
import type { Audit, FullResult } from '../core/audit/audit.ts';
import { sessionKey } from '../core/filing/track.ts';
import { RULES_VERSION } from '../sites/rules.ts';
import { announce } from '../store/changes.ts';
import { database, writing } from '../store/database.ts';
import { readAt, readRange } from '../store/pages.ts';
import { isCurrent, type Session } from '../store/session.ts';
import {
  appendToFile,
  changeSession,
  deleteSessions,
  FILE_STORES,
  newcomersTo,
  saveAudit,
} from '../store/write.ts';
import { keepFold, newFold, takeFold } from './folds.ts';
import { ownBatch } from './own-batch.ts';
import { inTurn } from './turns.ts';

const BREATH_EVERY = 100;
const HANDOVER_STEP = 10_000;

/** Audits a session if it is due. `grown` names the sessions that it handed rounds to. */
export async function auditSession(key: string): Promise<{ session?: Session; grown: string[] }> {
  const stored = await (await database()).get('sessions', key);
  if (!stored || isCurrent(stored, RULES_VERSION)) return { grown: [] };
  let fold = await takeFold(stored);
  let result = await run(fold.audit, stored).catch((error: unknown) => {
    if (!fold.isRestored) throw error;
  });
  // Only the file itself may accuse.
  if (!result || (fold.isRestored && result.report.verdict === 'mismatch')) {
    fold = newFold(stored);
    result = await run(fold.audit, stored);
  }
  // Imported evidence is judged alone: what it says of other pairs goes into no other file.
  const grown = stored.evidence ? [] : await inTurn(() => handOver(stored, result));
  if (stored.hash === undefined && result.report.rounds === 0 && grown.length > 0) {
    if (await inTurn(() => deleteIfUnchanged(stored))) return { grown };
  }
  const session = await saveAudit(stored, result, {
    rulesVersion: RULES_VERSION,
    storedTable: fold.storedTable,
  });
  // The verdict is saved, so a disk with no room for the checkpoint must not hold it back.
  if (session) await keepFold(session, { ...fold, storedTable: result.table }).catch(console.warn);
  return { session, grown };
}

/** Progress counts each observation read and each round dealt again. */
async function run(audit: Audit, { key, length, report }: Session): Promise<FullResult> {
  const total = report?.rounds || length;
  let breathed = performance.now();
  const breathe = async (share: number): Promise<void> => {
    if (performance.now() - breathed < BREATH_EVERY) return;
    announce({ checking: { session: key, done: Math.floor(share * total), total } });
    // Any call to the browser lets bets through, and keeps the background from being stopped as idle.
    await browser.runtime.getPlatformInfo();
    breathed = performance.now();
  };
  const from = audit.length;
  const work = length - from + length;
  for await (const batch of readRange(key, from, length)) {
    audit.add(batch);
    await breathe((audit.length - from) / work);
  }
  const steps = audit.steps();
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    await breathe(1 - ((1 - step.value.done / step.value.total) * length) / work);
  }
}

/** Copies rounds that belong to another pair into that pair's file. */
async function handOver(from: Session, { handovers, report }: FullResult): Promise<string[]> {
  const { site, account, scope } = from;
  const grown: string[] = [];
  const handed = { ...from.handed };
  const opening = report.method && [ownBatch(site, [{ kind: 'scheme', method: report.method }])];
  for (const { hash, positions } of handovers) {
    if (handed[hash] === positions.length) continue;
    if ((await (await database()).get('sessions', from.key))?.incarnation !== from.incarnation) return grown;
    const key = sessionKey(site, hash);
    const keepNew = await newcomersTo(key);
    for (let start = 0; start < positions.length; start += HANDOVER_STEP) {
      const batches = (await readAt(from.key, positions.slice(start, start + HANDOVER_STEP))).map(keepNew);
      await writing(FILE_STORES, (transaction) =>
        appendToFile(transaction, { key, site, hash, account, scope }, batches, opening),
      );
    }
    handed[hash] = positions.length;
    grown.push(key);
  }
  if (grown.length > 0) await changeSession(from.key, () => ({ handed }));
  return grown;
}

/** A file without a hash is of no use once all its rounds have found theirs. */
async function deleteIfUnchanged({ key, site, length }: Session): Promise<boolean> {
  const opened = await database();
  const isInUse = (await opened.get('sites', site))?.tracks.some(({ file }) => file?.key === key);
  if (isInUse || (await opened.get('sessions', key))?.length !== length) return false;
  await deleteSessions(site, [key]);
  return true;
}
