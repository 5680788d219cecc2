import browser from 'webextension-polyfill';
import type { Audit } from '../core/audit/audit.ts';
import type { RoundTable } from '../core/audit/report.ts';
import { newAudit } from '../formats/session-file.ts';
import { RULES_VERSION } from '../sites/rules.ts';
import { dropCheckpoint, readCheckpoint, writeCheckpoint } from '../store/checkpoints.ts';
import type { Session } from '../store/session.ts';

const MAX_LIVE = 4;
/** A checkpoint is written once this many observations, and a tenth more, have come since the last. */
const CHECKPOINT_STEP = 10_000;

/** What an audit has read of a session's file so far. */
export interface Fold {
  audit: Audit;
  incarnation?: string;
  storedTable?: RoundTable;
  /** How many observations the checkpoint on disk holds. */
  checkpointed: number;
  /** It began from a checkpoint, which unlike the file has no checksum. */
  isRestored?: boolean;
}

/** The folds of sessions that wait for their seed, so that one more bet does not read the whole file again. */
const live = new Map<string, Fold>();

const madeBy = (): string => `${browser.runtime.getManifest().version} ${RULES_VERSION}`;

export function newFold(session: Session): Fold {
  return { audit: newAudit(session), incarnation: session.incarnation, checkpointed: 0 };
}

/** The furthest fold there is: in memory, on disk, or a new one. */
export async function takeFold(session: Session): Promise<Fold> {
  const kept = live.get(session.key);
  live.delete(session.key);
  if (kept && kept.incarnation === session.incarnation) return kept;
  if (session.length < CHECKPOINT_STEP || session.report?.verdict === 'mismatch') return newFold(session);
  try {
    const fold = newFold(session);
    const snapshot = await readCheckpoint(session, madeBy());
    if (!snapshot) return fold;
    fold.audit.restore(snapshot);
    return { ...fold, checkpointed: fold.audit.length, isRestored: true };
  } catch (error) {
    console.warn(`The checkpoint of ${session.key} cannot be used.`, error);
    return newFold(session);
  }
}

/** Keeps the fold of a session that is still waiting. The browser stops the background after half a minute. */
export async function keepFold(session: Session, fold: Fold): Promise<void> {
  const { length } = fold.audit;
  if (session.report?.serverSeed) return length < CHECKPOINT_STEP ? undefined : dropCheckpoint(session);
  live.set(session.key, fold);
  for (const oldest of [...live.keys()].slice(0, -MAX_LIVE)) live.delete(oldest);
  const isOver = session.report?.verdict !== 'waiting';
  if (isOver || length - fold.checkpointed < Math.max(CHECKPOINT_STEP, fold.checkpointed / 10)) return;
  fold.checkpointed = length;
  await writeCheckpoint(session, madeBy(), fold.audit.snapshot());
}
