// Which claim each bet is held against. A page shows its labels and hides its replies, so a label can lower a claim
// and a reply cannot: with "RTP 99%" on screen and `rtp: 97` in a reply, the claim is 99.
import { SITTING_PAUSE } from '../../journal/offers.ts';
import type { Bet } from '../../returns/bet.ts';
import { StandingClaims } from '../../returns/claim.ts';
import type { Claim, OfferSource } from '../../returns/offer.ts';
import type { SiteRules } from '../../rules.ts';
import { type Entry, entryAt, type OfferTimeline, type Track } from './timeline.ts';

const NO_TERMS = {};
const MAX_TERMS = 10_000;

/** The first where they are equal. */
const higher = (one: Claim | undefined, other: Claim | undefined): Claim | undefined =>
  !one || (other && Number(other.percent) > Number(one.percent)) ? other : one;

/** The claims for one game. It is asked about its bets in their order. */
export class GameClaims {
  private readonly tracks: Track[];
  private readonly standing: StandingClaims;
  private readonly claims = new Map<Entry | string, Claim | undefined>();
  /** What the tracks say, until the bet at which that may change. */
  private held: { until: number; typed?: Claim; label?: Claim; reply?: Claim; forAll?: Claim } = { until: 0 };
  private sitting = -1;
  /** By the terms of a bet: the most that the replies to such bets have claimed in this sitting. */
  private readonly quoted = new Map<string, Claim | undefined>();

  /** `names`: the game's own, and the one that its rounds are recorded under. */
  constructor(
    private readonly timeline: OfferTimeline,
    private readonly names: readonly [string, string],
    rules: SiteRules | undefined,
  ) {
    this.standing = new StandingClaims(rules, names[0]);
    this.tracks = timeline.tracks.filter(({ entries: [entry] }) => {
      const { type, game } = entry?.item.offer ?? {};
      return type === 'claim' && (game === undefined || names.includes(game));
    });
  }

  /** `percent` is what an unlisted site's reply claims for this bet. */
  of(bet: Bet, place: number, percent: string | undefined): Claim | undefined {
    if (place >= this.held.until) this.advance(place);
    const { typed, label, reply, forAll } = this.held;
    if (typed) return typed;
    const own = percent === undefined ? undefined : this.quote(bet, percent);
    const stated = bet.params.edge === undefined ? own : this.standing.of(bet);
    const listed = label ? undefined : this.standing.of(stated ? { params: NO_TERMS, at: bet.at } : bet);
    return higher(higher(label, reply), higher(stated, listed)) ?? forAll;
  }

  private advance(place: number): void {
    const { tracks, timeline } = this;
    const sittings =
      timeline.hasQuotes || tracks.some(({ source }) => source === 'reply') ? timeline.sittings : [];
    const sitting = sittings.findLast((start) => start <= place) ?? 0;
    const earlier = sitting === this.sitting ? this.held.reply : undefined;
    if (sitting !== this.sitting) this.quoted.clear();
    this.sitting = sitting;

    const inForce = (source: OfferSource, isForAll = false) => {
      const track = tracks.findLast(
        (one) => one.source === source && (one.entries[0]?.item.offer.game === undefined) === isForAll,
      );
      const entry = track && entryAt(track, place);
      return { track, entry, claim: this.claimOf(entry, source) };
    };
    const [typed, forAll, label, reply] = [
      inForce('player'),
      inForce('player', true),
      inForce('label'),
      inForce('reply'),
    ];
    const own = [typed, forAll].find(({ track, claim }) => track?.isOwn && claim);
    const isOvertaken = (label.entry?.time ?? 0) > (typed.entry?.time ?? 0);
    // A change of seeds starts a session, and no new sitting.
    const isJustLowered =
      reply.entry?.item.replaces && timeline.timeOf(sitting) - reply.entry.time < SITTING_PAUSE;
    const replaced = isJustLowered
      ? reply.track?.entries.findLast(({ time }) => time < (reply.entry?.time ?? 0))
      : undefined;
    const isOutdated = (label.entry?.time ?? 0) - (reply.entry?.time ?? 0) > SITTING_PAUSE;
    const changes = [...sittings, ...tracks.flatMap(({ entries }) => entries.map(({ from }) => from))];
    this.held = {
      until: changes.reduce((next, at) => (at > place && at < next ? at : next), Number.POSITIVE_INFINITY),
      typed: own?.claim ?? (isOvertaken ? undefined : typed.claim),
      label: label.claim,
      reply: isOutdated ? undefined : higher(higher(reply.claim, earlier), this.claimOf(replaced, 'reply')),
      forAll: forAll.claim ?? inForce('reply', true).claim,
    };
  }

  private claimOf(entry: Entry | undefined, source: OfferSource): Claim | undefined {
    if (!entry) return undefined;
    const { offer, at } = entry.item;
    if (!this.claims.has(entry) && offer.type === 'claim' && offer.percent !== undefined)
      this.claims.set(entry, { percent: offer.percent, game: offer.game, source, where: offer.where, at });
    return this.claims.get(entry);
  }

  /** The edge may differ with the stake or the table, so only a bet just like an earlier one is held to that one's. */
  private quote({ amount, params, at }: Bet, percent: string): Claim | undefined {
    if (!this.claims.has(percent))
      this.claims.set(percent, { percent, game: this.names[0], source: 'reply', at });
    const { risk, rows, segments, mines, picks } = params;
    const terms = [amount, risk, rows, segments, mines ?? picks?.length].join();
    const claim = higher(this.claims.get(percent), this.quoted.get(terms));
    if (this.quoted.size < MAX_TERMS || this.quoted.has(terms)) this.quoted.set(terms, claim);
    return claim;
  }
}
