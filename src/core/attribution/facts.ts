import { isKind, type Mention, type Note, type Parts } from '../journal/parts.ts';
import { firstWhere, type Range } from '../journal/ranges.ts';
import { byTime } from '../moment.ts';

/** What a journal says of hashes and bets, whichever account they are of. */
export class Facts {
  /** By hash: the first note with its seed. */
  readonly seeds = new Map<string, Note<'reveal' | 'detail'>>();
  /** By session: the mark that its deletion left. */
  readonly deletions = new Map<string, Note<'gap'>>();
  private readonly known = new Set<string | undefined>();
  /** In the order of their bets. */
  private readonly mentions: Mention[] = [];

  constructor({ notes, runs }: Parts, commit: (seed: string) => string[], restored: readonly string[]) {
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
    for (const mark of notes.filter(isKind('gap')).sort(byTime)) {
      if (mark.item.reason !== 'deleted' || restored.includes(mark.recorder)) continue;
      const name = deletedBy(mark, notes);
      // A backup may have brought the deleted bets back, before the mark's own or after it.
      if ((firstBets.get(name) ?? mark.time) >= mark.time) this.deletions.set(name, mark);
    }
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

/** The first releases copied the mark into the next session as well, and named it after a reading of the deleted pair. */
function deletedBy({ recorder, seq, under = '' }: Note, notes: readonly Note[]): string {
  const reading = notes.find((note) => note.seq === seq && `deleted-${note.recorder}` === recorder);
  return reading?.item.kind === 'pair' ? reading.item.hash : under;
}
