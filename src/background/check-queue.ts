import browser from 'webextension-polyfill';
import { RULES_VERSION } from '../sites/rules.ts';
import { staleSessionKeys } from '../store/backlog.ts';
import { announce } from '../store/changes.ts';
import { database } from '../store/database.ts';
import { auditSession } from './auditing.ts';
import { type Derived, derive } from './deriving.ts';
import { notifyOfMismatch } from './notifications.ts';
import { showSite } from './toolbar.ts';

export const CHECK_ALARM = 'check';

/** During play a check waits this many times as long as the last one took, so it costs a few percent. */
const REST = 25;
const LONGEST_REST = 20_000;

/** Journals to derive, or sessions to audit. */
interface Queue {
  /** By key: the time from which it may be done. The one added last goes first. */
  waiting: Map<string, number>;
  restUntil: Map<string, number>;
  work(key: string, isRoutine: boolean): Promise<unknown>;
}

const journals: Queue = { waiting: new Map(), restUntil: new Map(), work: deriveNow };
const sessions: Queue = { waiting: new Map(), restUntil: new Map(), work: audit };
let timer: ReturnType<typeof setTimeout> | undefined;
let isRunning = false;
let holds = 0;
let isNews = false;
let onChecked: (() => void) | undefined;

/** `listener` is called whenever audits have been made, or looked for, and no check is left that is ready. */
export function whenChecked(listener: () => void): void {
  onChecked = listener;
}

/** Whether a check is under way, or should come first. If so, the listener is called again after it. */
function deferToChecks(): boolean {
  const isUrgent = [journals, sessions].some(({ waiting }) => [...waiting.values()].includes(0));
  const isBusy = isRunning || holds > 0 || isUrgent;
  isNews ||= isBusy;
  return isBusy;
}

/** Makes long work run once at a time, and give way to the checks. `turn` says whether it has more to do. */
export function besideChecks(turn: () => Promise<boolean>): () => Promise<void> {
  let [isAtWork, isAskedAgain] = [false, false];
  return async () => {
    isAskedAgain = true;
    if (isAtWork) return;
    isAtWork = true;
    try {
      while (isAskedAgain && !deferToChecks()) {
        isAskedAgain = false;
        if (await turn()) isAskedAgain = true;
      }
    } finally {
      isAtWork = false;
    }
  };
}

/** `isRoutine`: only more bets came, so the check can wait its turn. */
export function deriveSoon(keys: readonly string[], { isRoutine = false } = {}): void {
  enqueue(journals, keys, isRoutine);
}

/** Derives a journal's sessions at once, and queues their audits. */
export async function deriveNow(key: string, isRoutine = false): Promise<Derived | undefined> {
  const derived = await derive(key);
  if (!derived || derived.changed.length === 0) return derived;
  enqueue(sessions, derived.changed, isRoutine);
  if (!isRoutine) announce({ sessions: derived.changed });
  return derived;
}

function enqueue({ waiting, restUntil }: Queue, keys: readonly string[], isRoutine: boolean): void {
  if (journals.waiting.size + sessions.waiting.size === 0 && keys.length > 0 && !isRunning) {
    // If the background is stopped before the check, this starts it again.
    void browser.alarms.create(CHECK_ALARM, { delayInMinutes: 0.5 });
  }
  for (const key of keys) {
    // A time above 0 marks it as routine.
    const from = isRoutine ? (restUntil.get(key) ?? 1) : 0;
    const earlier = waiting.get(key) ?? from;
    waiting.delete(key);
    waiting.set(key, Math.min(from, earlier));
  }
  schedule();
}

/** Queues what was left undone, and what other rules did. */
export async function checkAllDue(): Promise<void> {
  const opened = await database();
  const [all, stale] = await Promise.all([opened.getAll('journals'), staleSessionKeys(RULES_VERSION)]);
  deriveSoon(
    all.filter(({ due, rulesVersion }) => due || rulesVersion !== RULES_VERSION).map(({ key }) => key),
  );
  isNews = true;
  enqueue(sessions, stale, false);
}

/** Derives every journal that has grown, so that each bet on disk is in a session. */
export async function deriveAllDue(): Promise<void> {
  for (const { key, due } of await (await database()).getAll('journals')) if (due) await deriveNow(key);
}

/** Keeps half-written uploads from being judged. */
export async function withChecksHeld<T>(work: () => Promise<T>): Promise<T> {
  holds++;
  try {
    return await work();
  } finally {
    holds--;
    schedule();
  }
}

function schedule(): void {
  clearTimeout(timer);
  if (isRunning || holds > 0) return;
  const now = performance.now();
  let soonest = Number.POSITIVE_INFINITY;
  // A session's slice is brought up to date before it is audited.
  for (const queue of [journals, sessions]) {
    let ready: string | undefined;
    for (const [key, from] of queue.waiting) {
      if (from <= Math.max(now, 1)) ready = key;
      soonest = Math.min(soonest, from);
    }
    if (ready !== undefined) return void check(queue, ready);
  }
  if (Number.isFinite(soonest)) timer = setTimeout(schedule, soonest - now);
  if (!isNews) return;
  isNews = false;
  onChecked?.();
}

async function check({ waiting, restUntil, work }: Queue, key: string): Promise<void> {
  const isRoutine = waiting.get(key) !== 0;
  waiting.delete(key);
  isRunning = true;
  const began = performance.now();
  try {
    await work(key, isRoutine);
  } catch (error) {
    // It stays due, and is tried again when it grows or the background next starts.
    console.error(`The check of ${key} failed.`, error);
  }
  const now = performance.now();
  for (const [rested, until] of restUntil) if (until < now) restUntil.delete(rested);
  restUntil.set(key, now + Math.min(LONGEST_REST, (now - began) * REST));
  if (waiting.get(key)) waiting.set(key, restUntil.get(key) ?? 0);
  isRunning = false;
  schedule();
}

async function audit(key: string): Promise<void> {
  const saved = await auditSession(key);
  isNews = true;
  announce({ sessions: [...new Set([key, ...saved.map((session) => session.key)])] });
  for (const session of saved) {
    showSite(session.site);
    await notifyOfMismatch(session);
  }
}
