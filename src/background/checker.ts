import browser from 'webextension-polyfill';
import { RULES_VERSION } from '../sites/rules.ts';
import { announce } from '../store/changes.ts';
import { database } from '../store/database.ts';
import { auditSession } from './auditing.ts';
import { notifyOfMismatch } from './notifications.ts';
import { showSite } from './toolbar.ts';

export const CHECK_ALARM = 'check';

/** During play an audit waits this many times as long as the last one took, so it costs a few percent. */
const REST = 25;
const LONGEST_REST = 20_000;

/** By key: the time from which a session may be audited. */
const waiting = new Map<string, number>();
const restUntil = new Map<string, number>();
let timer: ReturnType<typeof setTimeout> | undefined;
let isRunning = false;
let holds = 0;

/** `isRoutine`: only more bets came, so the audit can wait its turn. */
export function checkSoon(keys: readonly string[], { isRoutine = false } = {}): void {
  if (waiting.size === 0 && keys.length > 0 && !isRunning) {
    // If the background is stopped before the audit, this starts it again.
    void browser.alarms.create(CHECK_ALARM, { delayInMinutes: 0.5 });
  }
  for (const key of keys) {
    const from = isRoutine ? (restUntil.get(key) ?? 0) : 0;
    waiting.set(key, Math.min(from, waiting.get(key) ?? from));
  }
  schedule();
}

/** Queues what was left unaudited, and what other rules audited. */
export async function checkAllDue(): Promise<void> {
  const { store } = (await database()).transaction('sessions');
  const lists = await Promise.all([
    store.index('due').getAllKeys(),
    store.index('rulesVersion').getAllKeys(IDBKeyRange.upperBound(RULES_VERSION, true)),
    store.index('rulesVersion').getAllKeys(IDBKeyRange.lowerBound(RULES_VERSION, true)),
  ]);
  checkSoon(lists.flat());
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

function soonest(): [string, number] | undefined {
  let first: [string, number] | undefined;
  for (const entry of waiting) {
    if (entry[1] === 0) return entry;
    if (!first || entry[1] < first[1]) first = entry;
  }
  return first;
}

function schedule(): void {
  clearTimeout(timer);
  const next = isRunning || holds > 0 ? undefined : soonest();
  if (!next) return;
  const [key, from] = next;
  if (from <= performance.now()) void check(key);
  else timer = setTimeout(schedule, from - performance.now());
}

async function check(key: string): Promise<void> {
  waiting.delete(key);
  isRunning = true;
  const began = performance.now();
  try {
    const { session, grown } = await auditSession(key);
    announce({ sessions: [key] });
    checkSoon(grown);
    if (session) {
      showSite(session.site);
      await notifyOfMismatch(session);
    }
  } catch (error) {
    // The session stays due, and is tried again when it grows or the background next starts.
    console.error(`The audit of ${key} failed.`, error);
  }
  const now = performance.now();
  for (const [rested, until] of restUntil) if (until < now) restUntil.delete(rested);
  restUntil.set(key, now + Math.min(LONGEST_REST, (now - began) * REST));
  if (waiting.get(key)) waiting.set(key, restUntil.get(key) ?? 0);
  isRunning = false;
  schedule();
}
