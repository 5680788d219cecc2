import { BLOCK, Outline } from '../core/journal/outline.ts';
import type { SiteRules } from '../core/rules.ts';
import { SHARED } from '../core/seedings/shared.ts';
import { readRanges } from './chunks.ts';
import { database, type Journal, startingWith, type Writing, writing } from './database.ts';
import { isSharedJournal } from './journal.ts';

/** So that an outline that is cut off goes on from where it was. */
const SAVE_EVERY = 100 * BLOCK;

interface Loaded {
  outline: Outline;
  incarnation: string;
}

const loaded = new Map<string, Promise<Loaded | undefined>>();

/** A journal's outline, at least as long as `journal` says. `yieldToBrowser` is awaited between chunks. */
export async function outlineOf(
  journal: Journal,
  rules: SiteRules | undefined,
  yieldToBrowser: () => Promise<void>,
): Promise<Outline> {
  const { key, incarnation } = journal;
  const next = (loaded.get(key) ?? Promise.resolve(undefined)).then(async (kept) => {
    const outline = kept?.incarnation === incarnation ? kept.outline : await load(key, rules);
    await catchUp(outline, journal, yieldToBrowser);
    return { outline, incarnation };
  });
  loaded.set(
    key,
    next.catch(() => undefined),
  );
  return (await next).outline;
}

export const forgetOutline = (key: string): boolean => loaded.delete(key);

async function load(key: string, rules: SiteRules | undefined): Promise<Outline> {
  const reading = (await database()).transaction(['outlines', 'prints']);
  const [blocks, prints] = await Promise.all([
    reading.objectStore('outlines').getAll(startingWith(key)),
    reading.objectStore('prints').getAll(startingWith(key)),
  ]);
  const outline = new Outline(rules, isSharedJournal(key) ? SHARED : undefined);
  for (const { json } of blocks) outline.load(JSON.parse(json));
  for (const row of prints) {
    outline.bets.load(row.from, row.prints);
    if (row.searchKeys) outline.searchKeys.load(row.from, row.searchKeys);
  }
  return outline;
}

async function catchUp(
  outline: Outline,
  journal: Journal,
  yieldToBrowser: () => Promise<void>,
): Promise<void> {
  let saved = outline.length;
  if (saved >= journal.length) return;
  for await (const { batch, position } of readRanges(journal.key, [{ from: saved, to: journal.length }])) {
    outline.add(batch, position);
    if (outline.length - saved >= SAVE_EVERY) saved = await save(outline, journal, saved);
    await yieldToBrowser();
  }
  outline.length = journal.length;
  await save(outline, journal, saved);
}

async function save(outline: Outline, { key, incarnation }: Journal, since: number): Promise<number> {
  const write = async (transaction: Writing): Promise<void> => {
    if ((await transaction.objectStore('journals').get(key))?.incarnation !== incarnation) return;
    const writes: Promise<unknown>[] = [];
    for (let from = since - (since % BLOCK); from < outline.length; from += BLOCK) {
      const block = outline.block(from);
      if (block.runs.length + block.notes.length === 0 && from + BLOCK < outline.length) continue;
      const prints = outline.bets.printsIn(from, block.length);
      const searchKeys = outline.searchKeys.keysIn(from, block.length);
      writes.push(
        transaction.objectStore('outlines').put({ key, from, json: JSON.stringify(block) }),
        transaction.objectStore('prints').put({ key, from, prints, searchKeys }),
      );
    }
    await Promise.all(writes);
  };
  await writing(['journals', 'outlines', 'prints'], write, 'relaxed');
  return outline.length;
}

/** Throws away all that was derived from a journal, except its sessions, and has it derived again. */
export async function dropDerived(transaction: Writing, journal: Journal): Promise<Journal> {
  const renewed: Journal = { ...journal, incarnation: crypto.randomUUID(), due: 1 };
  await Promise.all([
    transaction.objectStore('outlines').delete(startingWith(journal.key)),
    transaction.objectStore('prints').delete(startingWith(journal.key)),
    transaction.objectStore('divisions').delete(journal.key),
    transaction.objectStore('journals').put(renewed),
  ]);
  return renewed;
}
