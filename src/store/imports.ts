import { groupBy } from '../core/group-by.ts';
import type { ImportHead } from '../core/journal/import-head.ts';
import { earlierImports } from '../core/journal/imported.ts';
import { sessionKey } from '../core/journal/names.ts';
import { sizeOf } from '../core/journal/ranges.ts';
import { database, type Journal, type PastImport, type Writing, writing } from './database.ts';
import type { OutlineOf } from './journal-merge.ts';
import { isEvidenceKey } from './session.ts';

// An import holds its batches by name. Two imports of one file hold the same batches, which are stored once and go
// with the last of them.

/** An import holds this recorder of a journal. It holds a journal of evidence whole. */
export interface Claim {
  id: string;
  journal: string;
  recorders: string[];
}

/** The newest first. */
export async function readImports(): Promise<PastImport[]> {
  return (await (await database()).getAll('imports')).sort((a, b) => b.at - a.at);
}

export const headOfImport = ({ recorders: _, ...head }: PastImport): ImportHead => head;

/** Tells which of these imports hold a batch. */
export function holdersAmong(imports: PastImport[]): (journal: string, recorder: string) => PastImport[] {
  const holders = new Map<string, PastImport[]>();
  const nameOf = (journal: string, recorder: string): string =>
    isEvidenceKey(journal) ? journal : `${journal} ${recorder}`;
  for (const past of imports) {
    for (const [journal, names] of Object.entries(past.recorders)) {
      for (const name of (isEvidenceKey(journal) ? [''] : names).map((one) => nameOf(journal, one)))
        holders.set(name, [...(holders.get(name) ?? []), past]);
    }
  }
  return (journal, recorder) => holders.get(nameOf(journal, recorder)) ?? [];
}

/** `heads` are those of the imports that may be new. */
export async function addClaims(transaction: Writing, claims: Claim[], heads: ImportHead[]): Promise<void> {
  const store = transaction.objectStore('imports');
  for (const id of new Set(claims.map(({ id }) => id))) {
    const head = heads.find((one) => one.id === id);
    const past = (await store.get(id)) ?? (head && { ...head, recorders: {} });
    if (!past) continue;
    const held: PastImport['recorders'] = past.recorders;
    for (const { journal, recorders } of claims.filter((claim) => claim.id === id))
      held[journal] = isEvidenceKey(journal) ? [] : [...new Set([...(held[journal] ?? []), ...recorders])];
    await store.put(past);
  }
}

/** An import that holds nothing is no longer listed. */
export function putImport(transaction: Writing, past: PastImport): Promise<unknown> {
  const store = transaction.objectStore('imports');
  return Object.keys(past.recorders).length > 0 ? store.put(past) : store.delete(past.id);
}

/** The import with only some of its batches. For a journal of evidence the recorder is ''. */
export function holdingOnly(
  past: PastImport,
  stays: (journal: string, recorder: string) => boolean,
): PastImport {
  const entries = Object.entries(past.recorders).flatMap(([journal, names]): [string, string[]][] => {
    const left = names.filter((name) => stays(journal, name));
    return left.length > 0 || (isEvidenceKey(journal) && stays(journal, '')) ? [[journal, left]] : [];
  });
  return { ...past, recorders: Object.fromEntries(entries) };
}

/** The same files, imported again, are the import that is listed already. Returns the ids that these are listed under. */
export async function foldRepeats(ids: readonly string[]): Promise<string[]> {
  const contentOf = ({ recorders }: PastImport): string =>
    JSON.stringify(
      Object.entries(recorders)
        .flatMap(([journal, names]) => [journal, ...names])
        .sort(),
    );
  const listedAs = new Map<string, string>();
  for (const same of groupBy(await readImports(), contentOf).values()) {
    const kept = same.findLast(({ fileCount }) => fileCount > 0) ?? same.at(-1);
    for (const { id } of same) if (kept && id !== kept.id) listedAs.set(id, kept.id);
  }
  await writing(['imports'], (transaction) =>
    Promise.all([...listedAs.keys()].map((id) => transaction.objectStore('imports').delete(id))),
  );
  return ids.map((id) => listedAs.get(id) ?? id);
}

/**
 * Brings the imports in line with a journal: they let go of what the player has deleted, and what an earlier release
 * imported is listed. Calls must not overlap with any other write.
 */
export async function reviewImports(key: string, outlineOf: OutlineOf): Promise<void> {
  const journal = await (await database()).get('journals', key);
  const imports = await readImports();
  const { runs = [], notes = [] } = journal && !isEvidenceKey(key) ? await outlineOf(journal) : {};
  const present = new Set(
    [...runs, ...notes.filter(({ item }) => item.kind !== 'detail')].map(({ recorder }) => recorder),
  );
  if (journal) present.add('');
  const outdated = imports.filter(
    ({ recorders }) => key in recorders && ['', ...(recorders[key] ?? [])].some((name) => !present.has(name)),
  );
  const holdersOf = holdersAmong(imports);
  const changed = [
    ...outdated.map((past) => holdingOnly(past, (other, name) => other !== key || present.has(name))),
    ...(journal ? await unlistedIn(journal, runs, (name) => holdersOf(key, name).length > 0) : []),
  ];
  if (changed.length === 0) return;
  await writing(['imports'], (transaction) =>
    Promise.all(changed.map((past) => putImport(transaction, past))),
  );
}

async function unlistedIn(
  { key, site }: Journal,
  ...[runs, isClaimed]: Parameters<typeof earlierImports>
): Promise<PastImport[]> {
  const unnamed = { files: [], fileCount: 0 };
  if (isEvidenceKey(key)) {
    if (isClaimed('')) return [];
    const { lastAt: at = 0, rounds = 0 } = (await (await database()).get('sessions', key))?.report ?? {};
    return [{ ...unnamed, id: key, at, rounds, session: { key, site }, recorders: { [key]: [] } }];
  }
  return earlierImports(runs, isClaimed).map((own) => ({
    ...unnamed,
    id: `${own[0]?.recorder}@${site}`.slice(0, 300),
    at: own.reduce((last, { ended }) => Math.max(last, ended.time), 0),
    rounds: sizeOf(own),
    session: { key: sessionKey(site, own[0]?.under ?? ''), site },
    recorders: { [key]: [...new Set(own.map(({ recorder }) => recorder))] },
  }));
}
