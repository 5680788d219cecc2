import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { isOffer } from '../../core/journal/offers.ts';
import type { Batch } from '../../core/observation.ts';
import { HIDDEN_OFFER } from '../../core/offer.ts';
import { lostFaults } from '../redaction/lost.ts';
import type { Bytes } from '../sealed/lines.ts';
import type { Subject } from '../session-file.ts';
import { notingOrigins } from './origins.ts';
import { readEvidence } from './read.ts';
import type { EvidenceHead, ImportedEvidence } from './schema.ts';

const MAX_SEEDS = 10_000;

export interface Survey {
  evidence: ImportedEvidence;
  /** The server seeds that it shows, whether or not they fit anything. */
  seeds: string[];
  /** It says nothing that the player's own record does not. */
  isOwn: boolean;
}

/** Whether `part` is `whole` with some fields left out, as an export leaves out amounts. */
function isPartOf(part: unknown, whole: unknown): boolean {
  if (typeof part !== 'object' || typeof whole !== 'object' || !part || !whole) return part === whole;
  if (Array.isArray(part) && !(Array.isArray(whole) && part.length === whole.length)) return false;
  return Object.entries(part).every(([key, value]) => isPartOf(value, Reflect.get(whole, key)));
}

/** Gives a test that passes while the batches handed to it are an export of `own`, which keeps their order. */
function followRecord(own: AsyncIterator<Batch>, { betIds }: EvidenceHead['redacted']) {
  let batch: Batch | undefined;
  let at = 0;
  return async ({ recorder, items }: Batch): Promise<boolean> => {
    // The method and its proofs may have moved on since the export.
    for (const item of items.filter(({ kind }) => kind !== 'scheme')) {
      const stated = { ...item };
      // These two are stand-ins in a file.
      Reflect.deleteProperty(stated, 'account');
      if (isOffer(item) && item.offer.game === HIDDEN_OFFER.game) Reflect.deleteProperty(stated, 'offer');
      if (betIds) Reflect.deleteProperty(stated, 'id');
      do {
        if (at >= (batch?.items.length ?? 0)) [batch, at] = [(await own.next()).value, 0];
        if (!batch) return false;
      } while (!isPartOf(stated, batch.items[at++]) || batch.recorder !== recorder);
    }
    return true;
  };
}

/** Reads an evidence file to its end, to learn where in a log it belongs. */
export async function surveyEvidence(
  bytes: Bytes,
  readOwn: (session: Subject & { key?: string }) => AsyncIterator<Batch>,
): Promise<Survey> {
  const { head, batches } = await readEvidence(bytes);
  const { site, hash } = head.session;
  // The id follows from what the file says, so one record saved twice is one record, and no other can join it.
  const digest = sha256.create().update(utf8ToBytes(JSON.stringify([site, hash])));
  const isInOwn = followRecord(readOwn(head.session), head.redacted);
  const origins: string[] = [];
  const seeds = new Set<string>();
  let isOwn: boolean | undefined;
  for await (const batch of notingOrigins(batches, origins)) {
    isOwn = isOwn !== false && (await isInOwn(batch));
    const lines = batch.items.map((item) => JSON.stringify([batch.recorder, batch.origin, batch.skew, item]));
    digest.update(utf8ToBytes(lines.join('')));
    for (const item of batch.items) {
      if ('serverSeed' in item && item.serverSeed && seeds.size < MAX_SEEDS) seeds.add(item.serverSeed);
    }
  }
  const lost = lostFaults(head.redacted);
  return {
    evidence: { id: bytesToHex(digest.digest()).slice(0, 32), origins, ...(lost.length > 0 && { lost }) },
    seeds: [...seeds],
    isOwn: isOwn === true,
  };
}
