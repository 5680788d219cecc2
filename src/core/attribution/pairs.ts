import { hashInName, nameAfter } from '../journal/names.ts';
import { isKind, type Note } from '../journal/outline-contents.ts';
import { CLOCK_MARGIN, type Moment, precedes, together } from '../moment.ts';
import type { AccountHistory, SeedNote } from './accounts.ts';

/** A pair for as long as readings and rotations show it in use. */
export interface Pair {
  history: AccountHistory;
  /** Absent after a rotation that named no hash, until a reading does. */
  hash?: string;
  /** The rotation that began it. */
  opening?: Note<'rotation'>;
  /** Its first sighting, and the last that cannot be a stale screen. */
  first: SeedNote;
  last: SeedNote;
  readings: Note<'pair'>[];
  /** All that was seen under it, misread screens and lost rotations included. */
  notes: SeedNote[];
  promised?: string;
  /** The seeds that came without a hash after it had ended. */
  bareSeeds: Note<'reveal'>[];
}

/** A session that an older log kept without a hash keeps its name. */
export function nameOf({ hash, first, history }: Pair): string {
  if (hash !== undefined) return hash;
  const under = history.runs.find(({ ended }) => ended.time > first.time)?.under;
  return under !== undefined && !hashInName(under) ? under : nameAfter(first.recorder, first.seq);
}

/**
 * Whether a pair was in use up to the rotation that began `next`: it promised that hash, or the reply gave its seed.
 * If A promised B and the rotation activates C, another device may have rotated to B in between.
 */
export function endsAt(pair: Pair, next: Pair, seeds: ReadonlyMap<string, Moment>): boolean {
  if (next.first !== next.opening) return false;
  const revealed = seeds.get(pair.hash ?? '');
  const hasGivenSeed = !!revealed && Math.abs(revealed.time - next.first.time) <= CLOCK_MARGIN;
  return hasGivenSeed || (next.hash !== undefined && next.hash === pair.promised);
}

/** Reads an account's pairs, in order, from its seed facts. */
export function pairsOf(history: AccountHistory): Pair[] {
  return new PairReader(history).pairs;
}

class PairReader {
  readonly pairs: Pair[] = [];
  private readonly retired = new Set<string | undefined>();
  private readonly inReplies = new Set<string | undefined>();
  /** Since the present pair began: the hashes that its screen showed against its replies, and its highest count. */
  private misread = new Set<string>();
  private highest = -1;
  /** What came before any pair, and goes with the first. */
  private early: SeedNote[] = [];

  constructor(private readonly history: AccountHistory) {
    for (const { item } of history.notes.filter(isKind('pair'))) {
      if (item.source !== 'markup') this.inReplies.add(item.hash).add(item.nextHash);
    }
    history.notes.forEach((note, index) => {
      if (isKind('reveal')(note)) this.pairs.at(-2)?.bareSeeds.push(note);
      else if (isKind('gap')(note) || this.isMisread(note, index)) this.keep(note);
      else if (isKind('pair')(note)) this.read(note);
      else if (isKind('rotation')(note)) this.rotate(note);
    });
  }

  private keep(note: SeedNote): void {
    (this.pairs.at(-1)?.notes ?? this.early).push(note);
  }

  /** Whether the screen shows a new hash while a reply of the same moment shows the pair in use. */
  private isMisread(note: SeedNote, index: number): boolean {
    const { item } = note;
    const pair = this.pairs.at(-1);
    if (item.source !== 'markup' || !('hash' in item) || item.hash === undefined) return false;
    if (item.hash === pair?.hash || item.hash === pair?.promised || this.retired.has(item.hash)) return false;
    const reply = pair?.hash && pair.notes.findLast((one) => one.item.source === 'traffic');
    const next = this.history.notes[index + 1];
    const isCorrected =
      next?.item.kind === 'pair' &&
      next.item.source === 'traffic' &&
      next.item.hash === pair?.hash &&
      !this.inReplies.has(item.hash) &&
      item.kind === 'pair' &&
      item.nextHash !== next.item.hash &&
      together(next, note);
    if (isCorrected || (reply && reply.item.kind !== 'gap' && together(reply, note)))
      this.misread.add(item.hash);
    return this.misread.has(item.hash);
  }

  private begin(note: SeedNote, hash: string | undefined): Pair {
    const { history, early: notes } = this;
    const pair: Pair = { history, hash, first: note, last: note, readings: [], notes, bareSeeds: [] };
    this.retired.add(this.pairs.at(-1)?.hash);
    this.pairs.push(pair);
    [this.early, this.misread, this.highest] = [[], new Set(), -1];
    return pair;
  }

  private read(note: Note<'pair'>): void {
    const { hash, nextHash, counter = -1, source } = note.item;
    let pair = this.pairs.at(-1);
    if (pair && hash !== pair.hash && this.retired.has(hash)) {
      // An account never returns to a pair: this screen is stale, or this reply was on its way.
      if (source === 'markup' || !precedes(pair.first, note)) return;
      const before = this.pairs.at(-2);
      if (pair.hash === undefined && before?.hash === hash) {
        // The rotation changed the client seed alone.
        before.notes.push(...pair.notes);
        this.pairs.pop();
        pair = before;
      }
    }
    if (pair) pair.hash ??= hash;
    if (pair?.hash !== hash) pair = this.begin(note, hash);
    if (source !== 'markup' || counter > this.highest || pair.readings.length === 0) pair.last = note;
    this.highest = Math.max(this.highest, counter);
    pair.readings.push(note);
    pair.notes.push(note);
    pair.promised = nextHash ?? pair.promised;
  }

  private rotate(note: Note<'rotation'>): void {
    const { hash, source } = note.item;
    const pair = this.pairs.at(-1);
    if (source === 'markup' && hash !== undefined && this.retired.has(hash)) return;
    // The screen and the reply both tell of one rotation, and only the reply's has the seed that was sent.
    const isRetold =
      hash === undefined
        ? pair?.opening && pair.hash === undefined && (source === 'markup' || together(pair.opening, note))
        : hash === pair?.hash;
    if (isRetold && source === 'markup') return;
    const opened = pair && isRetold ? pair : this.begin(note, hash);
    opened.opening ??= note;
    opened.notes.push(note);
  }
}
