import Mutex from 'p-mutex';
import {
  DecisionCache,
  type Excerpt,
  type ExcerptRequest,
  JournalExcerpt,
} from '../core/attribution/excerpt.ts';
import {
  type DerivedSession,
  type DerivedSessions,
  deriveSessions,
  withMoreBets,
} from '../core/attribution/sessions.ts';
import { sliceOf } from '../core/attribution/slice.ts';
import type { Outline } from '../core/journal/outline.ts';
import type { OutlineContents } from '../core/journal/outline-contents.ts';
import { joined, rangeAt } from '../core/journal/ranges.ts';
import { deriveSittings } from '../core/sittings/derive.ts';
import { RULES_VERSION, rulesFor } from '../sites/rules.ts';
import { readRanges } from '../store/chunks.ts';
import { database, type Journal, writing } from '../store/database.ts';
import { isSharedJournal } from '../store/journal.ts';
import { dropDerived, forgetOutline, outlineOf } from '../store/outlines.ts';
import { publish } from '../store/publish.ts';
import { isEvidenceKey } from '../store/session.ts';
import { withWriteLock } from './write-lock.ts';
import { yieldToBrowser } from './yield-to-browser.ts';

export interface Derived {
  journal: Journal;
  contents: OutlineContents;
  derivedSessions: DerivedSession[];
  /** The keys of the sessions that are new, changed or gone. */
  changed: string[];
}

export const outline = (journal: Journal): Promise<Outline> =>
  outlineOf(journal, rulesFor(journal.site), yieldToBrowser);

const derivations = new Mutex();
/** Kept with the outline that they came from, so that they go when it does. */
const latest = new WeakMap<Outline, { journal: Journal; derivedSessions: DerivedSessions }>();

/** Brings a journal's sessions up to date. If there is no such journal, returns nothing and holds nothing of it. */
export function derive(key: string): Promise<Derived | undefined> {
  return derivations.withLock(async () => {
    for (;;) {
      const journal = await (await database()).get('journals', key);
      if (!journal) {
        // Work that was under way may have loaded it again since it was deleted.
        forgetOutline(key);
        return undefined;
      }
      // What other rules made of it may be wrong under these.
      if ((journal.rulesVersion ?? RULES_VERSION) !== RULES_VERSION) await startAgain(key);
      else {
        const derived = await deriveOnce(journal);
        if (derived) return derived;
      }
    }
  });
}

/** Throws away what was derived from a journal. */
export function startAgain(key: string): Promise<unknown> {
  return withWriteLock(() =>
    writing(['journals', 'outlines', 'prints', 'divisions'], async (transaction) => {
      const journal = await transaction.objectStore('journals').get(key);
      return journal && dropDerived(transaction, { ...journal, rulesVersion: undefined });
    }),
  );
}

async function deriveOnce(read: Journal): Promise<Derived | undefined> {
  const grown = await outline(read);
  const [journal, contents] = [{ ...read, length: grown.length }, grown.contents()];
  const last = latest.get(grown);
  const basis = ({ incarnation, aliases, restored }: Journal): string =>
    JSON.stringify([incarnation, aliases, restored]);
  const isCarriedOn = last !== undefined && basis(last.journal) === basis(journal);
  const extended = isCarriedOn
    ? withMoreBets(last.derivedSessions, last.journal.length, contents)
    : undefined;
  const { derivedSessions, divisions } = extended
    ? { derivedSessions: extended, divisions: undefined }
    : await sessionsOf(journal, contents);
  const changed = await withWriteLock(() =>
    publish(journal, { ...derivedSessions, divisions, rulesVersion: RULES_VERSION }),
  );
  latest.set(grown, { journal, derivedSessions });
  return changed && { journal, contents, derivedSessions: derivedSessions.sessions, changed };
}

/** `divisions` is given only if they are not those on disk. */
async function sessionsOf(
  journal: Journal,
  contents: OutlineContents,
): Promise<{ derivedSessions: DerivedSessions; divisions?: Map<string, unknown> }> {
  if (isEvidenceKey(journal.key)) return { derivedSessions: await asOneSession(journal, contents) };
  if (isSharedJournal(journal.key)) return { derivedSessions: deriveSittings(contents) };
  const earlier = (await (await database()).get('divisions', journal.key)) ?? new Map();
  const cache = new DecisionCache(earlier);
  const derivedSessions = await attributed(journal, contents, cache);
  const { used } = cache;
  const isSame = used.size === earlier.size && [...used.keys()].every((key) => earlier.has(key));
  return { derivedSessions, divisions: isSame ? undefined : used };
}

async function attributed(
  { key, site, aliases, restored }: Journal,
  contents: OutlineContents,
  cache: DecisionCache,
): Promise<DerivedSessions> {
  const steps = deriveSessions(contents, {
    rulesFor: (method) => rulesFor(site, method),
    aliases,
    restored,
    cache,
  });
  let step = steps.next();
  while (!step.done) {
    await yieldToBrowser();
    step = steps.next(typeof step.value === 'number' ? undefined : await excerptOf(key, step.value));
  }
  return step.value;
}

async function excerptOf(key: string, { ranges, mentions }: ExcerptRequest): Promise<Excerpt> {
  const excerpt = new JournalExcerpt();
  for await (const { batch, position } of readRanges(key, joined([...ranges, ...mentions.map(rangeAt)]))) {
    excerpt.add(batch, position);
    await yieldToBrowser();
  }
  return excerpt;
}

/** Imported evidence is judged alone, as its file has it. */
async function asOneSession({ key, length }: Journal, { notes }: OutlineContents): Promise<DerivedSessions> {
  const { hash, scope } = (await (await database()).get('sessions', key)) ?? {};
  const revealed = notes.some(({ fits }) => fits?.includes(hash ?? ''));
  const slice = sliceOf({ here: [{ from: 0, to: length }] });
  return { sessions: [{ name: key, hash, scope, slice, revealed, isInUse: false }], openEnds: new Map() };
}
