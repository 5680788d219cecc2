import type { DerivedSession } from '../../core/attribution/sessions.ts';
import type { AuditResult, SessionReport } from '../../core/audit/report.ts';
import { sessionKey } from '../../core/journal/names.ts';
import type { Fact } from '../../core/observation.ts';
import type { Claim } from '../../core/returns/offer.ts';
import { FINDING_LEVELS } from '../../core/verdict.ts';
import { commitmentsOf, rulesFor } from '../../sites/rules.ts';
import { InputError } from '../input-error.ts';
import { auditBatches, type OnProgress, type SessionFile } from '../session-file.ts';
import { earnedScheme, recordedSession } from '../site-trust.ts';
import type { Bytes } from '../text.ts';
import { atCasinos } from './casinos.ts';
import { HarJournal } from './journal.ts';
import { replay } from './replay.ts';
import { type HarTraffic, type MirrorOf, readTraffic } from './traffic.ts';

export interface HarSession extends SessionFile {
  result: AuditResult;
  /** No later pair of its account has been seen. */
  isInUse: boolean;
}

export interface HarOptions {
  mirrorOf?: MirrorOf;
  /** Seeds that the player gives, such as one that was shown only on screen. */
  serverSeeds?: string[];
  /** The return that the player says was advertised. */
  claim?: Claim;
  onProgress?: OnProgress;
}

export interface ReplayedHar extends HarTraffic {
  journals: HarJournal[];
  /** In the order played, also those without a round. */
  sessions: HarSession[];
}

async function audited(
  journal: HarJournal,
  derived: DerivedSession,
  { claim, onProgress }: HarOptions,
): Promise<HarSession> {
  const { site } = journal;
  const { name, hash, account, scope, slice, isInUse } = derived;
  const length = slice.reduce((sum, { from, to }) => sum + to - from, 0);
  const file = {
    key: sessionKey(site, name),
    site,
    hash,
    account,
    scope,
    length,
    read: () => journal.readSession(derived),
  };
  return { ...file, isInUse, result: await auditBatches({ ...file, claim }, file.read(), onProgress) };
}

async function sessionsOf(journal: HarJournal, options: HarOptions): Promise<HarSession[]> {
  const sessions: HarSession[] = [];
  for (const derived of journal.sessions()) sessions.push(await audited(journal, derived, options));
  return sessions;
}

async function judged(journal: HarJournal, options: HarOptions): Promise<HarSession[]> {
  const { serverSeeds = [] } = options;
  journal.state(
    serverSeeds.flatMap((serverSeed): Fact | [] => {
      const hash = commitmentsOf(serverSeed).find((one) => journal.outline.hashes.get(one) === false);
      return hash ? { kind: 'reveal', serverSeed, hash } : [];
    }),
  );
  const sessions = await sessionsOf(journal, options);
  if (journal.isShared) return sessions;
  const { site } = journal;
  const scheme = await earnedScheme(
    site,
    sessions.map(({ result, read }) => recordedSession(site, result, read)),
  );
  if (!scheme) return sessions;
  journal.state([{ kind: 'scheme', ...scheme }]);
  return sessionsOf(journal, options);
}

/** Runs a HAR through all that live play goes through: adapters, recorders, journals, attribution and audit. */
export async function replayHar(bytes: Bytes, options: HarOptions = {}): Promise<ReplayedHar> {
  const traffic = await readTraffic(bytes, options.mirrorOf);
  const steps = await atCasinos(traffic.steps);
  const bySite = new Map<string, HarJournal[]>();
  await replay(steps(), (delivery) => {
    const { site } = delivery.head;
    const ofSite = bySite.get(site) ?? [new HarJournal(site, true), new HarJournal(site)];
    bySite.set(site, ofSite);
    for (const journal of ofSite) journal.record(delivery);
  });
  const journals = [...bySite.values()].flat();
  let sessions: HarSession[] = [];
  for (const journal of journals) sessions = sessions.concat(await judged(journal, options));
  sessions.sort((a, b) => a.result.report.firstAt - b.result.report.firstAt);
  return { ...traffic, steps, journals, sessions };
}

/** The pair that a last rotation opens has no round, and is nothing to tell of unless something is wrong with it. */
const isPlayed = ({ rounds, findings }: SessionReport): boolean =>
  rounds > 0 || findings.some(({ code }) => FINDING_LEVELS[code] !== 'note' && code !== 'late-commitment');

export function playedIn({ sessions }: ReplayedHar): HarSession[] {
  const casinos = new Set(sessions.flatMap(({ site, result }) => (result.report.rounds > 0 ? site : [])));
  return sessions.filter(
    ({ site, result }) => (casinos.has(site) || rulesFor(site)) && isPlayed(result.report),
  );
}

/** Why a HAR gave no round, and how to record one that does. */
export function noPlayIn({ lacksBodies, lacksFrames, sessions }: ReplayedHar): InputError {
  const hasLostBodies = sessions.some(({ result }) =>
    result.report.unrecorded.some(({ reason }) => reason === 'body-missing'),
  );
  if (lacksBodies || hasLostBodies) {
    return new InputError(
      'The HAR lacks the bodies of the replies. Export it again from the Network panel, with "Export HAR" in Chrome or "Save All As HAR" in Firefox. "Copy all as HAR" leaves them out.',
    );
  }
  const frames = lacksFrames
    ? ' If the casino plays over a socket, record in Chrome: Firefox exports no frames.'
    : '';
  return new InputError(
    `The HAR holds no bet that can be read. Open the Network panel, clear its filter, reload the casino's page and play.${frames}`,
  );
}
