// When each claim and table of a session's file was in force.
import { groupBy } from '../../group-by.ts';
import { type OfferItem, SITTING_PAUSE, trackOf } from '../../journal/offers.ts';
import { firstWhere } from '../../journal/ranges.ts';
import type { OfferSource } from '../../returns/offer.ts';
import type { RoundColumns } from '../round-columns.ts';

const SOURCES = { markup: 'label', traffic: 'reply', typed: 'player', imported: 'player' } as const;

/** An offer, and the first bet that it serves, by its place among the session's. */
export interface Entry {
  item: OfferItem;
  time: number;
  from: number;
}

/** What one source has said on one matter, in order. */
export interface Track {
  source: OfferSource;
  entries: Entry[];
  /** The player typed it for this session, and not for an earlier one. */
  isOwn: boolean;
}

/** The entry that is in force at a bet. */
export function entryAt({ entries }: Track, bet: number): Entry | undefined {
  return entries[firstWhere(0, entries.length, (at) => (entries[at]?.from ?? 0) > bet) - 1];
}

type Seen = RoundColumns['offers'][number];

export class OfferTimeline {
  readonly tracks: Track[];
  /** The places of the bets with which a sitting begins. */
  private starts: number[] | undefined;

  /** `rounds` are the session's, in order. */
  constructor(
    private readonly columns: RoundColumns,
    private readonly rounds: Uint32Array,
  ) {
    const inOrder = columns.offers.toSorted((a, b) => a.time - b.time || a.position - b.position);
    this.tracks = [...groupBy(inOrder, ({ item }) => trackOf(item)).values()].map((seen) => {
      const source = SOURCES[seen[0]?.item.source ?? 'typed'];
      return source === 'player' ? this.typed(seen) : { source, entries: this.read(seen), isOwn: false };
    });
  }

  get hasQuotes(): boolean {
    return this.columns.prices.hasQuotes;
  }

  timeOf(bet: number): number {
    return this.columns.time.get(this.rounds[bet] ?? 0);
  }

  get sittings(): number[] {
    if (this.starts) return this.starts;
    this.starts = [];
    for (let bet = 0, last = Number.NEGATIVE_INFINITY; bet < this.rounds.length; bet++) {
      const time = this.timeOf(bet);
      if (time - last > SITTING_PAUSE) this.starts.push(bet);
      last = time;
    }
    return this.starts;
  }

  /** The player's last word on this session holds for all of it. Without one, their last on earlier play does. */
  private typed(seen: Seen[]): Track {
    const ends = [this.rounds.at(0), this.rounds.at(-1)].map((round) => this.columns.shownTime(round ?? 0));
    const [first, last] = [Math.min(...ends), Math.max(...ends)];
    const begun = seen.filter(({ item }) => (item.typedFor?.from ?? 0) <= last);
    const own = begun.filter(({ item }) => (item.typedFor?.to ?? first) >= first);
    const latest = (own.length > 0 ? own : begun).slice(-1);
    const entries = latest.map(({ item }) => ({ item, time: item.typedFor?.to ?? item.at, from: 0 }));
    return { source: 'player', entries, isOwn: own.length > 0 };
  }

  private read(seen: Seen[]): Entry[] {
    let least = 0;
    return seen.map((offer, index) => {
      least = Math.max(least, this.firstServed(offer, seen[index - 1]));
      return { item: offer.item, time: offer.time, from: least };
    });
  }

  /**
   * An offer serves the bets after it. The first of its kind also serves its sitting so far: the rules may have been
   * opened after the first bet. So does a page's first reading serve that page's bets, against one of another day.
   */
  private firstServed({ item, time, position, recorder }: Seen, before: Seen | undefined): number {
    const { columns, rounds } = this;
    const next = firstWhere(0, rounds.length, (bet) => {
      const later = this.timeOf(bet) - time;
      return later > 0 || (later === 0 && columns.first.get(rounds[bet] ?? 0) > position);
    });
    if (next === 0 || item.replaces || time - this.timeOf(next - 1) > SITTING_PAUSE) return next;
    const start = this.sittings.findLast((bet) => bet < next) ?? 0;
    if (!before) return start;
    if (this.timeOf(start) - before.time <= SITTING_PAUSE) return next;
    let first = next;
    while (first > start && columns.recorders.get(rounds[first - 1] ?? 0) === recorder) first--;
    return first;
  }
}
