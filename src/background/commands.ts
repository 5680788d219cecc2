import { erasureOf } from '../core/journal/erasure.ts';
import { nameInKey, sessionKey } from '../core/journal/names.ts';
import { pack } from '../core/journal/packing.ts';
import type { Fact, Source } from '../core/observation.ts';
import { offerFact } from '../core/offer.ts';
import { commitmentsOf } from '../core/schemes/commitment.ts';
import { seedingOf } from '../core/seedings/catalogue.ts';
import { recheck } from '../core/trust/recheck.ts';
import { dropDraft, dropDraftsOf } from '../platform/letter-drafts.ts';
import type { Replies, Request, UI_REQUESTS } from '../platform/messages.ts';
import { changeSettings } from '../platform/settings.ts';
import { rulesFor } from '../sites/rules.ts';
import { casesOf, withSeen } from '../store/alarms.ts';
import { findBets } from '../store/bets.ts';
import { announce } from '../store/changes.ts';
import { markComplaints } from '../store/complaints.ts';
import { database } from '../store/database.ts';
import { deleteEverything, deleteEvidence, deleteSite, eraseSession } from '../store/deleting.ts';
import { journalKey, journalOf, sharedJournalKey } from '../store/journal.ts';
import { evidenceKey, isEvidenceKey, type Session } from '../store/session.ts';
import { readAt } from '../store/slices.ts';
import { dropStaged, stage } from '../store/staging.ts';
import { changeSession } from '../store/write.ts';
import { forgetAudits } from './auditing.ts';
import { checkAllDue, deriveAllDue, deriveNow, deriveSoon } from './check-queue.ts';
import { outline, startAgain } from './deriving.ts';
import { forgetLinks } from './links.ts';
import { appendOwn, ownBatch } from './own-batch.ts';
import { listImports, reviewImportsOf, undo } from './past-imports.ts';
import { changeScheme } from './scheme.ts';
import { showSite } from './toolbar.ts';
import { forgetRecords } from './trusting.ts';
import { commitStaged, headOf, settled } from './uploads.ts';
import { setWalk, supplyHash } from './walking.ts';
import { withWriteLock } from './write-lock.ts';

export type CommandType = keyof typeof UI_REQUESTS;

/** The session, once all that its journal holds has been placed. */
async function sessionOf(key: string): Promise<Session> {
  const opened = await database();
  const stored = await opened.get('sessions', key);
  if (stored && !stored.slice) await deriveNow(stored.evidence ? key : journalKey(stored.site));
  const session = await opened.get('sessions', key);
  if (!session) throw new Error('That session is no longer in the log.');
  return session;
}

/** Adds what the player states to a journal. `prefix` starts its recorder's name. */
async function appendFacts(key: string, facts: Fact[], source?: Source, prefix = ''): Promise<null> {
  await withWriteLock(() =>
    appendOwn(key, (site) => {
      const batch = ownBatch(site, facts, '', source);
      return { ...batch, recorder: prefix + batch.recorder };
    }),
  );
  await deriveNow(key);
  return changed([]);
}

function changed(sessions: string[]): null {
  if (sessions.length > 0) announce({ sessions });
  showSite();
  return null;
}

async function pasteSeeds(request: Request<'paste-seeds'>): Promise<Replies['paste-seeds']> {
  const { seeds, source } = request;
  const prefix = request.evidence === undefined ? '' : evidenceKey(request.evidence);
  const opened = await database();
  const tried = [...new Set(seeds)].flatMap((seed) =>
    [...new Set([seed, seed.trim()])].flatMap((serverSeed) =>
      commitmentsOf(serverSeed).map((hash) => ({ seed, serverSeed, hash })),
    ),
  );
  const fitted = new Set<string>();
  const sessions = new Set<string>();
  for (const journal of await opened.getAll('journals')) {
    if (journal.due && isEvidenceKey(journal.key)) await deriveNow(journal.key);
    const evidence = isEvidenceKey(journal.key) ? await opened.get('sessions', journal.key) : undefined;
    const { hashes, notes } = evidence
      ? { hashes: new Map([[evidence.hash, evidence.revealed]]), notes: [] }
      : await outline(journal);
    const brought = notes.flatMap(({ recorder, fits = [] }) =>
      source && recorder.startsWith(prefix) ? fits : [],
    );
    const fitting = tried.filter(({ hash }) => hashes.has(hash));
    const unrevealed = fitting.filter(({ hash }) => !hashes.get(hash) && !brought.includes(hash));
    const facts = unrevealed.map(({ serverSeed, hash }): Fact => ({ kind: 'reveal', serverSeed, hash }));
    if (facts.length > 0) await appendFacts(journal.key, facts, source, prefix);
    for (const { seed, hash } of fitting) {
      const key = evidence?.key ?? sessionKey(journal.site, hash);
      if (!(await opened.getKey('sessions', key))) continue;
      fitted.add(seed);
      sessions.add(key);
    }
  }
  return { fitted: fitted.size, sessions: [...sessions] };
}

function deleted(keys: string[]): ReturnType<typeof changed> {
  forgetAudits(keys);
  forgetRecords();
  forgetLinks();
  return changed(keys);
}

async function deleteSession(key: string): Promise<null> {
  const session = await sessionOf(key);
  if (session.evidence) await withWriteLock(() => deleteEvidence(key));
  else {
    for (let isErased = false; !isErased; ) {
      const derived = await deriveNow(journalOf(session));
      if (!derived) break;
      const { journal, contents, derivedSessions } = derived;
      const erasure = erasureOf(
        contents,
        journal.length,
        derivedSessions,
        nameInKey(key),
        seedingOf(rulesFor(journal.site)),
      );
      isErased = await withWriteLock(() => eraseSession(key, journal, erasure));
    }
  }
  deriveSoon([journalOf(session)]);
  await Promise.all([dropDraftsOf([key]), reviewImportsOf([journalOf(session)])]);
  return deleted([key]);
}

/** What the extension's own pages can have done. */
export const COMMANDS: { [T in CommandType]: (request: Request<T>) => Promise<Replies[T]> } = {
  wake: () => checkAllDue().then(() => null),

  settle: () => settled().then(() => null),

  async rebuild() {
    const opened = await database();
    for (const key of await opened.getAllKeys('journals')) await startAgain(key);
    await opened.clear('searches');
    for (const key of await opened.getAllKeys('sessions')) {
      await changeSession(key, () => ({ audited: undefined, incarnation: crypto.randomUUID() }));
    }
    await checkAllDue();
    return null;
  },

  'paste-seeds': pasteSeeds,

  'supply-hash': supplyHash,

  'set-walk': setWalk,

  async 'compare-round'({ session: key, ...marked }) {
    const session = await sessionOf(key);
    const [bet] = await findBets([marked.id], session);
    const [recorded] = bet ? await readAt(session, [bet.position]) : [];
    if (recorded?.kind !== 'round') throw new Error('That round is no longer in the log.');
    return appendFacts(journalOf(session), [
      { kind: 'round', game: recorded.game, continued: true, ...marked },
    ]);
  },

  async 'state-offer'({ session: key, offer }) {
    const session = await sessionOf(key);
    const { firstAt: from = Date.now(), lastAt: to = from } = session.report ?? {};
    return appendFacts(journalOf(session), [{ ...offerFact(offer), typedFor: { from, to } }]);
  },

  async 'choose-method'({ site, method }) {
    await changeScheme(site, ({ scheme }) => {
      const holding = recheck(scheme?.proofs, { rules: rulesFor(site, method), fields: method.results });
      return { method, proofs: scheme?.proofs?.filter(({ recordedAs }) => holding.has(recordedAs)) };
    });
    return changed([]);
  },

  async 'mark-seen'({ session: key, cases }) {
    await changeSession(key, (session) => ({ seen: withSeen(session, cases ?? casesOf(session.report)) }));
    return changed([key]);
  },

  async 'mark-complaint'({ marks }) {
    await markComplaints(marks);
    return changed(marks.map(({ session }) => session));
  },

  async 'that-was-me'({ session: key }) {
    const session = await sessionOf(key);
    if (session.evidence) throw new Error("Someone else's record can't be vouched for.");
    return appendFacts(journalOf(session), [{ kind: 'rotation', hash: session.hash }]);
  },

  async delete(request) {
    if (request.what === 'session') return deleteSession(request.session);
    if (request.what === 'site') {
      const { keys, accounts } = await withWriteLock(() => deleteSite(request.site));
      const journals = [
        journalKey(request.site),
        sharedJournalKey(request.site),
        ...keys.filter(isEvidenceKey),
      ];
      deriveSoon(journals);
      await reviewImportsOf(journals);
      await changeSettings(({ accountNames }) => ({
        accountNames: Object.fromEntries(
          Object.entries(accountNames).filter(([hash]) => !accounts.includes(hash)),
        ),
      }));
      await dropDraft(request.site);
      return deleted(keys);
    }
    const keys = await (await database()).getAllKeys('sessions');
    const journals = await (await database()).getAllKeys('journals');
    await withWriteLock(deleteEverything);
    deriveSoon(journals);
    await changeSettings(() => ({ accountNames: {} }));
    await dropDraftsOf();
    return deleted(keys);
  },

  async stage({ upload, parts }) {
    await stage(
      upload,
      parts.map((part) => ({
        head: headOf(part),
        imports: part.imports,
        ...(part.page ?? { json: pack(part.batches) }),
      })),
    );
    return null;
  },

  'commit-staged': commitStaged,

  'drop-staged': ({ upload }) => dropStaged(upload).then(() => null),

  'list-imports': listImports,

  async 'undo-import'({ id }) {
    await settled();
    await undo({ id });
    await deriveAllDue();
    return changed([]);
  },
};
