import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { withStoredValues } from '../../core/kept-values.ts';
import type { Batch } from '../../core/observation.ts';
import { siteIdOf } from '../../sites/generic/ids.ts';
import { rulesFor } from '../../sites/rules.ts';
import { notingOrigins } from '../evidence/origins.ts';
import { liveSeedsIn } from '../har/live-seeds.ts';
import { type HarSession, playedIn, type ReplayedHar } from '../har/sessions.ts';
import type { EvidencePart } from './stage-evidence.ts';

/** What the log has recorded itself. */
export interface OwnPlay {
  /** By bet id: the key of its session. */
  sessionsOfBets(site: string, ids: string[]): Promise<Map<string, string>>;
  roundsIn(key: string): Promise<number>;
}

export interface StagedHar {
  /** Of the session that it became, or would have. */
  id: string;
  /** The player's own session, if that has all of its bets. Nothing is staged then. */
  own?: string;
  seeds: string[];
}

/** An id with a tilde was made up by the recorder, and differs between two recordings of one bet. */
const isMadeUp = (id: string): boolean => id.startsWith('~');

async function* storedBatches({ site, result, read }: HarSession): AsyncGenerator<Batch> {
  const fields = rulesFor(site) ? undefined : result.report.method?.results;
  for await (const batch of read()) yield fields ? withStoredValues(batch, fields) : batch;
}

async function survey(session: HarSession) {
  const digest = sha256.create().update(utf8ToBytes(JSON.stringify(['har', session.site, session.hash])));
  const steady = (key: string, value: unknown) => (key === 'id' ? siteIdOf(String(value)) : value);
  const [origins, ids, seeds] = [[] as string[], new Set<string>(), new Set<string>()];
  for await (const { items, placed } of notingOrigins(storedBatches(session), origins)) {
    digest.update(utf8ToBytes(JSON.stringify(items, steady)));
    for (const item of items) {
      if (item.kind === 'round' && (placed === 'here' || placed === 'guest')) ids.add(item.id);
      if ('serverSeed' in item && item.serverSeed) seeds.add(item.serverSeed);
    }
  }
  return {
    evidence: { id: bytesToHex(digest.digest()).slice(0, 32), origins },
    ids: [...ids],
    seeds: [...seeds],
  };
}

async function ownSession(
  { site, key, hash, result }: HarSession,
  ids: string[],
  log: OwnPlay,
): Promise<string | undefined> {
  const named = ids.filter((id) => !isMadeUp(id));
  const found = await log.sessionsOfBets(site, named);
  if (found.size < named.length) return undefined;
  // Where each bet has its own seed, a session is named after the point at which recording began.
  const [first] = found.values();
  if (first && (result.report.isSeedPerBet || !hash) && named.length === ids.length) return first;
  const isEnough = (await log.roundsIn(key)) >= (named.length === ids.length ? 1 : result.report.rounds);
  return isEnough ? key : undefined;
}

/**
 * Anyone can forge a HAR, so each of its sessions is staged as an evidence file is: judged alone, and never joined to
 * the player's. Only its seeds may serve those, since a seed that fits a hash cannot be forged.
 */
export async function stageHar(
  har: ReplayedHar,
  log: OwnPlay,
  stage: (parts: EvidencePart[]) => Promise<void>,
): Promise<StagedHar[]> {
  const live = new Set(await liveSeedsIn(har));
  const staged: StagedHar[] = [];
  for (const session of playedIn(har)) {
    const { site, hash, scope } = session;
    const { evidence, ids, seeds } = await survey(session);
    const own = await ownSession(session, ids, log);
    if (!own)
      for await (const batch of storedBatches(session))
        await stage([{ site, hash, scope, evidence, batches: [batch] }]);
    staged.push({ id: evidence.id, own, seeds: seeds.filter((seed) => !live.has(seed)) });
  }
  return staged;
}
