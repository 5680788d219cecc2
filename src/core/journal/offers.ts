// Claims and pay tables belong to a site, and each session is given those that were in force while it was played.
import { groupBy } from '../group-by.ts';
import { byTime } from '../moment.ts';
import type { Observation, ObservationOf } from '../observation.ts';
import { type Offer, offerKey, offerValue } from '../offer.ts';
import type { Note, Run } from './outline-contents.ts';
import { firstWhere, type Range } from './ranges.ts';

/** A longer pause ends a sitting. What is first read during one is taken to have been offered since it began. */
export const SITTING_PAUSE = 30 * 60_000;

export type OfferItem = ObservationOf<'detail'> & { offer: Offer };

export const isOffer = (item: Observation): item is OfferItem =>
  item.kind === 'detail' && item.offer !== undefined;

/** A label, a reply and the player each have their own word on a matter, which only their next one replaces. */
export const trackOf = ({ source, offer }: OfferItem): string => source + offerKey(offer);

/** What a journal last says on each track. */
export class StandingOffers {
  private readonly latest = new Map<string, { time: number; value: string }>();

  /** A backup may bring an older one later. */
  note(item: OfferItem, time: number): void {
    const track = trackOf(item);
    if (time >= (this.latest.get(track)?.time ?? 0))
      this.latest.set(track, { time, value: offerValue(item.offer) });
  }

  /** A test for the offers of one delivery, in their order. It passes those that say something new. */
  news(): (item: OfferItem) => boolean {
    const delivered = new Map<string, string>();
    return (item) => {
      const [track, value] = [trackOf(item), offerValue(item.offer)];
      const before = delivered.get(track) ?? this.latest.get(track)?.value;
      delivered.set(track, value);
      return value !== before;
    };
  }
}

export interface TimeSpan {
  from: number;
  to: number;
}

/** When the runs in these ranges were played. */
export function timeSpanOf(runs: readonly Run[], ranges: readonly Range[]): TimeSpan {
  const span = { from: Number.POSITIVE_INFINITY, to: Number.NEGATIVE_INFINITY };
  for (const { from, to } of ranges) {
    let index = firstWhere(0, runs.length, (at) => (runs[at]?.to ?? 0) > from);
    for (let run = runs[index]; run && run.from < to; run = runs[++index]) {
      span.from = Math.min(span.from, run.began.time);
      span.to = Math.max(span.to, run.ended.time);
    }
  }
  return span;
}

/**
 * Gives the offers that bear on the bets of a span: those in force at its start, with the ones that they replaced,
 * those that came during it or its last sitting, and what the player typed for it or for earlier play.
 * Undefined if the journal has none.
 */
export function offersIn(notes: readonly Note[]): ((span: TimeSpan) => Note[]) | undefined {
  const offers = notes.filter((note): note is Note & { item: OfferItem } => isOffer(note.item)).sort(byTime);
  if (offers.length === 0) return undefined;
  const typed = offers.filter(({ item }) => item.source === 'typed');
  const read = offers.filter(({ item }) => item.source !== 'typed');
  const tracks = [...groupBy(read, ({ item }) => trackOf(item)).values()];
  return ({ from, to }) => [
    ...typed.filter(({ item }) => (item.typedFor?.from ?? 0) <= to),
    ...tracks.flatMap((track) => {
      const after = (time: number) => firstWhere(0, track.length, (at) => (track[at]?.time ?? 0) > time);
      return track.slice(Math.max(0, after(from) - 2), after(to + SITTING_PAUSE));
    }),
  ];
}

/** Those that the bets to come would be judged by. */
export const standingOffers = (notes: readonly Note[]): Note[] =>
  offersIn(notes)?.({ from: Number.POSITIVE_INFINITY, to: Number.POSITIVE_INFINITY }) ?? [];
