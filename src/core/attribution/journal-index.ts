import { groupBy } from '../group-by.ts';
import { isKind, type Mention, type Note, type OutlineContents } from '../journal/outline-contents.ts';
import { firstWhere, type Range } from '../journal/ranges.ts';
import { isTrace, TRACES } from '../journal/traces.ts';
import { byTime } from '../moment.ts';

/** What a journal says of hashes and bets, whichever account they are of. */
export class JournalIndex {
  /** By hash: the first note with its seed. */
  readonly seeds = new Map<string, Note<'reveal' | 'detail'>>();
  /** By session: the mark that its deletion left. */
  readonly deletions = new Map<string, Note<'gap'>>();
  /** The traces of deleted bets: by the hash that they showed in use, and by the session that had them. */
  readonly apart: Map<string | undefined, Note[]>;
  readonly firsts: Map<string | undefined, Note<'detail'>[]>;
  readonly suspects: Map<string | undefined, Note[]>;
  private readonly known = new Set<string | undefined>();
  /** In the order of their bets. */
  private readonly mentions: Mention[] = [];

  constructor(
    { notes, runs }: OutlineContents,
    commit: (seed: string) => string[],
    restored: readonly string[],
  ) {
    for (const note of notes) {
      const { item, position, bet } = note;
      if (item.kind === 'pair') this.known.add(item.nextHash);
      if ('hash' in item) this.known.add(item.hash);
      if (isKind('reveal', 'detail')(note)) this.noteSeed(note);
      if (item.kind !== 'detail' || bet === undefined) continue;
      const { hash, serverSeed } = item;
      const names = hash ? [hash] : serverSeed === undefined ? undefined : commit(serverSeed);
      this.mentions.push({ position, bet, names });
    }
    const firstBets = new Map<string, number>();
    for (const { from, to, follows, names, twins = [], under = '', began, bets, session } of runs) {
      this.mentions.push(...twins);
      for (let position = from; follows !== undefined && position < to; position++) {
        this.mentions.push({ position, bet: follows, names });
      }
      if (bets > 0 && !session)
        firstBets.set(under, Math.min(began.time, firstBets.get(under) ?? began.time));
    }
    this.firsts = groupBy(notes.filter(isTrace(TRACES.first)), ({ under }) => under);
    const returned = returnedSessions(this.firsts, runs);
    for (const mark of notes.filter(isKind('gap')).sort(byTime)) {
      if (mark.item.reason !== 'deleted' || restored.includes(mark.recorder)) continue;
      const name = deletedBy(mark, notes);
      // A backup may have brought the deleted bets back, before the mark's own or after it.
      const isBack = returned.has(name) || (firstBets.get(name) ?? mark.time) < mark.time;
      if (!isBack) this.deletions.set(name, mark);
    }
    this.apart = groupBy(notes.filter(isTrace(TRACES.apart)), ({ item }) => item.hash);
    // Once a backup has brought the bets back, they speak for themselves.
    const ofDeleted = notes.filter(({ under = '' }) => this.deletions.has(under));
    this.suspects = groupBy(
      ofDeleted.filter(isTrace(TRACES.suspect, TRACES.earlySuspect)),
      ({ under }) => under,
    );
    this.mentions.sort((a, b) => a.bet - b.bet || a.position - b.position);
  }

  /** A seed has a hash for each way to commit. The one that the site has shown is meant. */
  hashAmong(names: string[] | undefined): string | undefined {
    return names?.find((hash) => this.known.has(hash)) ?? names?.[0];
  }

  mentionsOf({ from, to }: Range): Mention[] {
    const at = (bet: number): number =>
      firstWhere(0, this.mentions.length, (index) => (this.mentions[index]?.bet ?? 0) >= bet);
    return this.mentions.slice(at(from), at(to));
  }

  private noteSeed(note: Note<'reveal' | 'detail'>): void {
    for (const hash of note.fits ?? []) {
      const first = this.seeds.get(hash);
      if (!first || byTime(note, first) < 0) this.seeds.set(hash, note);
    }
  }
}

/** The deleted sessions whose first bet is in the journal again. The backup may have held it under another pair. */
function returnedSessions(
  firsts: JournalIndex['firsts'],
  runs: OutlineContents['runs'],
): Set<string | undefined> {
  const traces = [...firsts.values()].flat();
  const restored = runs.filter(({ under, bets }) => traces.length > 0 && under !== undefined && bets > 0);
  const byTab = groupBy(restored, ({ recorder }) => recorder);
  const isBack = ({ recorder, seq, item: { hash = '' } }: Note<'detail'>): boolean =>
    (byTab.get(recorder) ?? []).some(
      (run) => run.seq <= seq && seq <= run.ended.seq && (run.names?.includes(hash) ?? true),
    );
  return new Set(traces.filter(isBack).map(({ under }) => under));
}

/** The first releases copied the mark into the next session as well, and named it after a reading of the deleted pair. */
function deletedBy({ recorder, seq, under = '' }: Note, notes: readonly Note[]): string {
  const reading = notes.find((note) => note.seq === seq && `deleted-${note.recorder}` === recorder);
  return reading?.item.kind === 'pair' ? reading.item.hash : under;
}
