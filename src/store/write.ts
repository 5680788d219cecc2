import type { AuditResult, RoundTable } from '../core/audit/report.ts';
import { totalsBy } from '../core/books/lines.ts';
import { marksAfterAudit } from './alarms.ts';
import { BOOK_STORES, writeBooks } from './books.ts';
import { type Writing, writing } from './database.ts';
import { indexed } from './indexes.ts';
import type { Session } from './session.ts';
import { writeTable } from './tables.ts';

export function changeSession(key: string, change: (session: Session) => Partial<Session>): Promise<void> {
  return writing(['sessions'], async (transaction) => {
    const sessions = transaction.objectStore('sessions');
    const session = await sessions.get(key);
    if (session) await sessions.put(indexed({ ...session, ...change(session) }));
  });
}

export interface Audited {
  /** As it was when the audit began. */
  session: Session;
  result: AuditResult;
  /** The table that is on disk now, if the caller still has it. */
  storedTable?: RoundTable;
  awaitsTrust?: boolean;
}

/** Caches audits in one transaction. Returns their sessions, without any that was deleted or recast meanwhile. */
export function saveAudits(audits: readonly Audited[], rulesVersion: number): Promise<Session[]> {
  const save = async (transaction: Writing): Promise<Session[]> => {
    const sessions = transaction.objectStore('sessions');
    const saved: Session[] = [];
    for (const { session: audited, result, storedTable, awaitsTrust } of audits) {
      const stored = await sessions.get(audited.key);
      if (!stored || stored.incarnation !== audited.incarnation) continue;
      const { books = [] } = result;
      const money = totalsBy(books, ({ currency }) => currency);
      const session = indexed({
        ...stored,
        ...marksAfterAudit(stored, result.report),
        report: result.report,
        money: money.map(({ currency, staked, paid, unpriced }) => ({ currency, staked, paid, unpriced })),
        audited: { length: audited.length, rulesVersion },
        awaitsTrust: awaitsTrust ? stored.site : undefined,
        partners: stored.length === audited.length ? undefined : stored.partners,
      });
      await Promise.all([
        sessions.put(session),
        writeTable(transaction, session.key, result.table, storedTable),
        writeBooks(transaction, session, books),
      ]);
      saved.push(session);
    }
    return saved;
  };
  // A cache that a crash loses is due again, so it need not wait for the disk.
  return writing(['sessions', 'tables', ...BOOK_STORES], save, 'relaxed');
}
