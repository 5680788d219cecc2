import { firstWhere } from '../journal/ranges.ts';
import { byTime, CLOCK_MARGIN, type Moment, precedes } from '../moment.ts';
import { Column } from './columns/column.ts';
import type { Bets } from './nonces/constraints.ts';
import { IMPORTED, type RoundColumns } from './round-columns.ts';

/** Every round, in the order answered. */
export function roundsInOrder(columns: RoundColumns): Uint32Array {
  const rounds = new Uint32Array(columns.size);
  for (let round = 0; round < rounds.length; round++) rounds[round] = round;
  // Rows with no time of their own all have their file's, and keep its order.
  const row = (round: number): number => (columns.has(round, IMPORTED) ? round : -1);
  const compare = (a: number, b: number): number =>
    columns.time.get(a) - columns.time.get(b) ||
    row(a) - row(b) ||
    byTime(columns.moment(a), columns.moment(b));
  let last = Number.NEGATIVE_INFINITY;
  for (let round = 0; round < rounds.length; round++) {
    const time = columns.time.get(round);
    if (time <= last && compare(round - 1, round) > 0) return rounds.sort(compare);
    last = time;
  }
  return rounds;
}

/** As `filter`, but where every round stays, as it mostly does, nothing is copied. */
export function keepRounds(
  rounds: Uint32Array,
  stays: (round: number, index: number) => boolean,
): Uint32Array {
  let kept = rounds;
  let size = 0;
  rounds.forEach((round, index) => {
    if (stays(round, index)) kept[size++] = round;
    else if (kept === rounds) kept = rounds.slice();
  });
  return kept === rounds ? rounds : kept.subarray(0, size);
}

/** Which of some rounds, given in the order answered, surely came before or after a moment or each other. */
export class Timeline {
  /** By how many places a bet may have been dealt before, or after, its own. */
  private readonly ahead = new Column();
  private readonly behind = new Column();
  /** Where the stretch of one recorder's rounds ends. */
  private readonly turnEnds = new Column();
  /** By rank: how many more nonces than one each the bets before it take. */
  private readonly extra = new Column();
  private longest = { took: 0, lag: 0 };

  constructor(
    private readonly columns: RoundColumns,
    readonly rounds: Uint32Array,
    /** Absent where each bet takes one. */
    private readonly noncesOf?: (round: number) => number,
  ) {
    const size = rounds.length;
    for (let bet = 0; noncesOf && bet < size; bet++)
      this.extra.set(bet + 1, this.extra.get(bet) + noncesOf(this.round(bet)) - 1);
    for (let bet = size - 1, end = size; bet >= 0; bet--) {
      if (bet + 1 < size && this.recorder(bet) !== this.recorder(bet + 1)) end = bet + 1;
      this.turnEnds.set(bet, end);
    }
    const isOneRecorder = this.turnEnds.get(0) === size;
    // One bet at a time in one tab: the order answered is the order dealt.
    if (isOneRecorder && rounds.every((round) => columns.lag.get(round) === 0)) {
      this.longest.took = rounds.reduce((longest, round) => Math.max(longest, columns.took.get(round)), 0);
      return;
    }
    for (let bet = size - 1, earliest = size; bet >= 0; bet--) {
      const round = this.round(bet);
      const lag = columns.lag.get(round);
      this.longest.lag = Math.max(this.longest.lag, lag);
      this.longest.took = Math.max(this.longest.took, columns.took.get(round));
      earliest = Math.min(
        earliest,
        bet,
        isOneRecorder && lag === 0 ? bet : this.before(columns.moment(round)),
      );
      this.ahead.set(bet, bet - earliest);
    }
    for (let bet = 0, latest = 0; bet < size; bet++) {
      while (this.earliest(latest + 1) <= bet) latest++;
      this.behind.set(bet, latest - bet);
    }
  }

  round(bet: number): number {
    return this.rounds[bet] ?? 0;
  }

  /** The lowest rank that the site can have given a bet. */
  earliest(bet: number): number {
    return bet - this.ahead.get(bet);
  }

  latest(bet: number): number {
    return bet + this.behind.get(bet);
  }

  /** How many nonces the first `rank` bets take. */
  offset(rank: number): number {
    return this.noncesOf ? rank + this.extra.get(rank) : rank;
  }

  /** What the search for nonces needs to know of the bets' order. */
  order(): Pick<Bets, 'size' | 'earliest' | 'latest' | 'offset'> {
    return {
      size: this.rounds.length,
      earliest: (bet) => this.earliest(bet),
      latest: (bet) => this.latest(bet),
      offset: (rank) => this.offset(rank),
    };
  }

  /** How many bets from the start had all been answered when the exchange began. */
  before(moment: Moment): number {
    const size = this.rounds.length;
    const began = moment.time - moment.took - CLOCK_MARGIN;
    let bet = Math.max(0, firstWhere(0, size, (at) => this.time(at) >= began) - moment.lag);
    while (bet < size) {
      const end = this.turnEnds.get(bet);
      bet = firstWhere(bet, end, (at) => !precedes(this.columns.moment(this.round(at)), moment));
      if (bet < end) break;
    }
    return bet;
  }

  /** From which bet on all were sent after the exchange had ended. */
  after(moment: Moment): number {
    const size = this.rounds.length;
    const horizon = moment.time + this.longest.took + CLOCK_MARGIN;
    const isLater = (at: number): boolean => {
      const later = this.columns.moment(this.round(at));
      return later.recorder === moment.recorder
        ? later.seq > moment.seq + this.longest.lag
        : later.time > horizon;
    };
    let bet = this.before(moment);
    let after = bet;
    while (bet < size) {
      const end = this.turnEnds.get(bet);
      for (; bet < end && !isLater(bet); bet++) {
        if (!precedes(moment, this.columns.moment(this.round(bet)))) after = bet + 1;
      }
      if (this.time(end - 1) > horizon) break;
      bet = end;
    }
    return after;
  }

  private time(bet: number): number {
    return this.columns.time.get(this.round(bet));
  }

  private recorder(bet: number): string | undefined {
    return this.columns.recorders.get(this.round(bet));
  }
}
