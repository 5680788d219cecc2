import type { AuditedRound } from '../../core/audit/report.ts';
import type { Method } from '../../core/rules.ts';
import { findingOf } from '../../core/verdict.ts';
import { rulesFor } from '../../sites/rules.ts';
import { getSessionAndTable, readRounds } from '../../store/read.ts';
import type { Session } from '../../store/session.ts';

/** After this long nobody remembers a board. */
const REMEMBERED_FOR = 60 * 60_000;
const USUAL_MINES = 3;

/** The latest round, where its seed is out and its mines could not be read. */
export interface LastBoard {
  session: Session;
  audited: AuditedRound;
  /** The mines that the seeds give, for any number of them. */
  deal(count: number): number[];
  /** The likeliest number, where the bet did not state it. */
  usualCount: number;
}

/** The variant that the player's own marks have fitted, or else the documented one. */
function methodAmong(methods: readonly Method[], sessions: Session[]): Method | undefined {
  const fitted = sessions
    .map(({ report }) => report && findingOf(report.findings, 'method-variant'))
    .find((finding) => finding?.data.game === 'mines');
  return methods.find(({ name }) => name === fitted?.data.variant) ?? methods[0];
}

/** `recent` are a site's sessions, the newest first. */
export async function readLastBoard(recent: Session[]): Promise<LastBoard | undefined> {
  const [newest] = recent;
  if (!newest?.report?.isSeedPerBet || !newest.report.uncheckedBy['outcome-not-seen']) return undefined;
  const { session, table } = (await getSessionAndTable(newest.key)) ?? {};
  if (!session || !table || session.evidence) return undefined;
  const [audited, before] = await readRounds(session, table, [
    table.states.length - 1,
    table.states.length - 2,
  ]);
  if (audited?.state !== 'outcome-not-seen' || Date.now() - audited.round.at > REMEMBERED_FOR)
    return undefined;
  const { round, serverSeed, clientSeed } = audited;
  const rule =
    round.game === 'mines' ? rulesFor(session.site, session.report?.method)?.games.mines : undefined;
  const method = rule && methodAmong(rule.variants, recent);
  if (!method || serverSeed === undefined || clientSeed === undefined) return undefined;
  const seeds = { serverSeed, clientSeed, nonce: audited.nonce ?? 0 };
  return {
    session,
    audited,
    deal: (count) => method.deal(seeds, { ...round.params, mines: count }).mines ?? [],
    usualCount: before?.round.params.mines ?? USUAL_MINES,
  };
}
