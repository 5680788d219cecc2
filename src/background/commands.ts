import browser from 'webextension-polyfill';
import { sessionKey } from '../core/filing/track.ts';
import type { Fact, Source } from '../core/observation.ts';
import { commitmentsOf } from '../core/schemes/commitment.ts';
import type { Replies, Request, Staged, UI_REQUESTS } from '../platform/messages.ts';
import { changeSettings } from '../platform/settings.ts';
import { changeSetup, readSetups } from '../platform/site-access.ts';
import { casesOf, withSeen } from '../store/alarms.ts';
import { announce } from '../store/changes.ts';
import { database, writing } from '../store/database.ts';
import { findBets, readAt } from '../store/pages.ts';
import { evidenceKey, type Session } from '../store/session.ts';
import { beginCommit, type Committed, dropStaged, finishCommit, stage } from '../store/staging.ts';
import { trimValues } from '../store/trim-values.ts';
import {
  appendToFile,
  changeSession,
  deleteEverything,
  deleteSessions,
  FILE_STORES,
} from '../store/write.ts';
import { checkAllDue, checkSoon, withChecksHeld } from './checker.ts';
import { ownBatch } from './own-batch.ts';
import { showSite } from './toolbar.ts';
import { inTurn } from './turns.ts';

export type CommandType = keyof typeof UI_REQUESTS;

async function sessionOf(key: string): Promise<Session> {
  const session = await (await database()).get('sessions', key);
  if (!session) throw new Error('That session is no longer in the log.');
  return session;
}

async function supply(additions: { session: Session; fact: Fact }[], source?: Source): Promise<null> {
  await inTurn(() =>
    writing([...FILE_STORES, 'sites'], async (transaction) => {
      for (const { session, fact } of additions) {
        if (!(await transaction.objectStore('sessions').getKey(session.key))) continue;
        const skew = (await transaction.objectStore('sites').get(session.site))?.clock.skew || undefined;
        await appendToFile(transaction, session, [{ ...ownBatch(session.site, [fact], '', source), skew }]);
      }
    }),
  );
  const keys = additions.map(({ session }) => session.key);
  checkSoon(keys);
  return changed(keys);
}

function changed(sessions: string[]): null {
  announce({ sessions });
  showSite();
  return null;
}

/** A large upload takes minutes, and Firefox stops a background that makes no call to it for 30 seconds. */
async function inTurnAndAwake<T>(write: () => Promise<T>): Promise<T> {
  await browser.runtime.getPlatformInfo();
  return inTurn(write);
}

export async function commit(upload: string): Promise<Committed> {
  const committed = await withChecksHeld(() => finishCommit(upload, inTurnAndAwake));
  checkSoon(committed.sessions);
  return committed;
}

function headOf({ site, hash, key = '', account, scope, evidence, seenCases }: Staged) {
  if (evidence) return { key: evidenceKey(evidence.id), site, hash, scope, evidence };
  const name = hash ?? key.replace(/@.*/s, '');
  if (!name) throw new Error('A session needs a hash or a key.');
  return { key: sessionKey(site, name), site, hash, account, scope, seen: seenCases };
}

/** What the extension's own pages can have done. */
export const COMMANDS: { [T in CommandType]: (request: Request<T>) => Promise<Replies[T]> } = {
  wake: () => checkAllDue().then(() => null),

  async 'paste-seeds'({ seeds, source }) {
    const opened = await database();
    const fits: { session: Session; fact: Fact }[] = [];
    let fitted = 0;
    for (const seed of new Set(seeds)) {
      const before = fits.length;
      for (const serverSeed of new Set([seed, seed.trim()])) {
        for (const hash of commitmentsOf(serverSeed)) {
          for (const session of await opened.getAllFromIndex('sessions', 'hash', hash)) {
            fits.push({ session, fact: { kind: 'reveal', serverSeed, hash } });
          }
        }
      }
      if (fits.length > before) fitted++;
    }
    await supply(
      fits.filter(({ session }) => !session.revealed),
      source,
    );
    return { fitted, sessions: [...new Set(fits.map(({ session }) => session.key))] };
  },

  async 'compare-round'({ session: key, ...marked }) {
    const [place] = await findBets([marked.id], key);
    const [recorded] = place ? ((await readAt(key, [place.position]))[0]?.items ?? []) : [];
    if (recorded?.kind !== 'round') throw new Error('That round is no longer in the log.');
    const fact: Fact = { kind: 'round', game: recorded.game, continued: true, ...marked };
    return supply([{ session: await sessionOf(key), fact }]);
  },

  async 'choose-method'({ site, method }) {
    for (const { origin } of await readSetups(site)) await changeSetup(origin, () => ({ method }));
    const sessions = await (await database()).getAllFromIndex('sessions', 'site', site);
    const own = sessions.filter(({ evidence }) => !evidence);
    for (const { key } of own) await inTurn(() => trimValues(key, method.results));
    return supply(own.map((session) => ({ session, fact: { kind: 'scheme', method } })));
  },

  async 'mark-seen'({ session: key, cases }) {
    await changeSession(key, (session) => ({ seen: withSeen(session, cases ?? casesOf(session.report)) }));
    return changed([key]);
  },

  async 'that-was-me'({ session: key }) {
    const session = await sessionOf(key);
    if (session.evidence) throw new Error("Someone else's record can't be vouched for.");
    return supply([{ session, fact: { kind: 'rotation', hash: session.hash } }]);
  },

  delete: (request) =>
    inTurn(async () => {
      const opened = await database();
      if (request.what === 'everything') {
        const keys = await opened.getAllKeys('sessions');
        await deleteEverything();
        await changeSettings(() => ({ accountNames: {} }));
        return changed(keys);
      }
      const site = request.what === 'site' ? request.site : (await sessionOf(request.session)).site;
      const keys =
        request.what === 'site'
          ? await opened.getAllKeysFromIndex('sessions', 'site', site)
          : [request.session];
      await deleteSessions(site, keys);
      return changed(keys);
    }),

  async stage({ upload, parts }) {
    await stage(
      upload,
      parts.map((part) => ({ head: headOf(part), batches: part.batches })),
    );
    return null;
  },

  async 'commit-staged'({ upload, salt }) {
    await inTurn(() => beginCommit(upload, salt));
    return commit(upload);
  },

  'drop-staged': ({ upload }) => dropStaged(upload).then(() => null),
};
