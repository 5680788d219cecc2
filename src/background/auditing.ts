import { createLRU } from 'lru.min';
import type { Audit } from '../core/audit/audit.ts';
import type { AuditResult, RoundTable } from '../core/audit/report.ts';
import { newAudit } from '../formats/session-file.ts';
import { bearsOnTrust } from '../formats/site-trust.ts';
import { RULES_VERSION } from '../sites/rules.ts';
import { announce } from '../store/changes.ts';
import { database } from '../store/database.ts';
import { isCurrent, type Session } from '../store/session.ts';
import { readSlice } from '../store/slices.ts';
import { type Audited, saveAudits } from '../store/write.ts';
import { linksOf } from './links.ts';
import { yieldToBrowser } from './yield-to-browser.ts';

const MAX_LIVE = 4;

/** What the audits of sessions that wait for their seed have read, so that one more bet does not read it all again. */
const live = createLRU<string, { audit: Audit; incarnation?: string; storedTable: RoundTable }>({
  max: MAX_LIVE,
});

export function forgetAudits(keys: readonly string[]): void {
  for (const key of keys) live.delete(key);
}

/** Audits a session if it is due, together with those that it has traded bets with. Returns the sessions saved. */
export async function auditSession(key: string): Promise<Session[]> {
  const audits: (Audited & { audit: Audit })[] = [];
  const keys = new Set([key]);
  for (const due of keys) {
    const session = await (await database()).get('sessions', due);
    // One without a slice waits for its journal to be derived.
    if (!session?.slice?.length || isCurrent(session, RULES_VERSION)) continue;
    for (const partner of session.partners ?? []) keys.add(partner);
    const kept = live.get(due);
    live.delete(due);
    const {
      audit = newAudit(session, true, { links: await linksOf(session.site), defers: true }),
      storedTable,
    } = kept?.incarnation === session.incarnation ? (kept ?? {}) : {};
    const result = await run(audit, session);
    const awaitsTrust = !session.evidence && bearsOnTrust(session.site, result.report);
    audits.push({ session, audit, storedTable, result, awaitsTrust });
  }
  const saved = audits.length > 0 ? await saveAudits(audits, RULES_VERSION) : [];
  for (const { session, audit, result } of audits) {
    const isWaiting =
      saved.some(({ key }) => key === session.key) && !result.report.serverSeed && !result.report.sitting;
    if (isWaiting)
      live.set(session.key, { audit, incarnation: session.incarnation, storedTable: result.table });
  }
  return saved;
}

/** Progress counts each observation read and each round dealt again. */
async function run(audit: Audit, session: Session): Promise<AuditResult> {
  const { key, length, report } = session;
  const total = report?.rounds || length;
  const tell = (share: number): Promise<void> =>
    yieldToBrowser(() => announce({ checking: { session: key, done: Math.floor(share * total), total } }));
  const from = audit.length;
  const work = length - from + length;
  for await (const batch of readSlice(session, from)) {
    audit.add(batch);
    await tell((audit.length - from) / work);
  }
  const steps = audit.steps();
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    await tell(1 - ((1 - step.value.done / step.value.total) * length) / work);
  }
}
