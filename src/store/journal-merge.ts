import { DAMAGED, type JournalBatch, nameInKey, OTHER_TAB } from '../core/journal/names.ts';
import type { Outline } from '../core/journal/outline.ts';
import { joined, rangeAt } from '../core/journal/ranges.ts';
import { SeenObservations } from '../core/journal/seen-observations.ts';
import type { Batch } from '../core/observation.ts';
import { readRanges } from './chunks.ts';
import type { Journal, StagedPart } from './database.ts';
import { addAlias } from './journal.ts';

export type OutlineOf = (journal: Journal) => Promise<Outline>;

/**
 * Takes sessions into a journal: those of a backup, an import or a version 1 database. Each holds copies of its
 * neighbours' facts, and the journal may have some of it already, so each observation is taken once.
 */
export class JournalMerge {
  private readonly seen = new SeenObservations();
  /** By recorder: where the journal holds what it saw. Read when that recorder first comes up. */
  private unread?: Map<string, { from: number; to: number }[]>;
  /** By session: the recorder of the mark that its deletion left. */
  private readonly marks = new Map<string | undefined, string>();
  private readonly named = new Set<string>();

  constructor(private readonly outlineOf: OutlineOf) {}

  /** How much is new of a batch that is named after its content, as far as its name tells. */
  async howMuchIsNew(journal: Journal, recorder: string): Promise<'all' | 'some' | 'none'> {
    if (this.named.has(recorder)) return 'none';
    this.named.add(recorder);
    return (await this.rangesByRecorder(journal)).has(recorder) ? 'some' : 'all';
  }

  /** The batches to append. */
  async take(journal: Journal, head: StagedPart['head'], batches: Batch[]): Promise<JournalBatch[]> {
    const taken: JournalBatch[] = [];
    for (const batch of batches) {
      const owned = head.evidence ? batch : ownedBy(head, batch, journal);
      if (!owned) continue;
      // Play goes on after what is restored, however far that browser's clock had been set back.
      journal.clock.skew = Math.max(journal.clock.skew, batch.skew ?? 0);
      await this.rangesByRecorder(journal);
      this.undoDeletion(journal, owned);
      const ranges = (await this.rangesByRecorder(journal)).get(batch.recorder);
      this.unread?.delete(batch.recorder);
      for await (const stored of readRanges(journal.key, joined(ranges ?? [])))
        this.seen.takeNew(stored.batch);
      // What was lost of one session is not what was lost of another.
      const recorder = batch.recorder === DAMAGED ? `${DAMAGED} ${head.key}` : batch.recorder;
      const items = this.seen.takeNew({ ...owned, recorder });
      if (items.length > 0) taken.push({ ...owned, items });
    }
    return taken;
  }

  /** A session that was deleted here comes back, unless the backup is from after that and holds the mark itself. */
  private undoDeletion(journal: Journal, { recorder, under, items }: JournalBatch): void {
    const mark = this.marks.get(under);
    if (mark === undefined || items[0]?.source === 'imported') return;
    if (recorder === mark) this.marks.delete(under);
    const others = journal.restored?.filter((one) => one !== mark) ?? [];
    journal.restored = recorder === mark ? others : [...others, mark];
  }

  private async rangesByRecorder(journal: Journal): Promise<NonNullable<JournalMerge['unread']>> {
    if (this.unread) return this.unread;
    const { runs, notes } = await this.outlineOf(journal);
    for (const { item, under, recorder } of notes) {
      if (item.kind === 'gap' && item.reason === 'deleted' && !journal.restored?.includes(recorder))
        this.marks.set(under, recorder);
    }
    this.unread = new Map();
    for (const { recorder, from, to } of [
      ...runs,
      ...notes.map((note) => ({ ...note, ...rangeAt(note.position) })),
    ]) {
      const ranges = this.unread.get(recorder) ?? [];
      this.unread.set(recorder, ranges);
      ranges.push({ from, to });
    }
    return this.unread;
  }
}

/** A session's rounds leave their account to its head. What it only says of another session's bets is left out. */
function ownedBy(
  { key, hash, account }: StagedPart['head'],
  { placed, ...batch }: Batch,
  journal: Journal,
): JournalBatch | undefined {
  if (placed === 'elsewhere' || placed === 'suspect' || batch.recorder.startsWith(OTHER_TAB))
    return undefined;
  for (const item of account === undefined ? [] : batch.items) {
    if (item.kind === 'round' && item.source !== 'imported') item.account ??= account;
    if (item.kind === 'pair' && item.hash === hash && item.account && account)
      addAlias(journal, account, item.account);
  }
  return { ...batch, under: nameInKey(key) };
}
