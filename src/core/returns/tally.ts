// The true return of each bet, from its terms and the pay that it was offered. It needs no seed.
import type { SiteRules } from '../rules.ts';
import type { Finding } from '../verdict.ts';
import type { Bet, BetContext } from './bet.ts';
import { GameBook, kindOf } from './game-book.ts';
import { isTableGame } from './offer.ts';
import { PriceReader } from './price.ts';
import { type GameReturn, type ReturnSpan, roundedSpan } from './report.ts';
import { sizeOfBet } from './tables.ts';
import { Totals } from './totals.ts';

export interface Returns {
  returns: GameReturn[];
  /** `edge-every-step` and `return-below-claim`, where they are raised. */
  findings: Finding[];
}

/** More than there are dice bets. Past it, the bets so far are summed up and what they showed is forgotten. */
const MAX_GROUPS = 25_000;
const MAX_GAMES = 256;
const NOTHING_MORE: BetContext = {};

/** Works out what the bets at one site return, in the order played. Its size does not grow with their number. */
export class ReturnTally {
  private readonly books = new Map<string, GameBook | undefined>();
  private book: GameBook | undefined;
  private readonly reader: PriceReader;
  private readonly isGuessed: boolean;
  readonly site: string | undefined;
  private added = 0;
  private readonly summed: Totals;

  /**
   * `isGuessed`: the bets were read from an unlisted site's traffic, so only a plausible return counts. The rest is
   * for `SiteReturns`.
   */
  constructor(
    private readonly rules: SiteRules | undefined,
    {
      isGuessed = false,
      site,
      summed = new Totals(),
    }: { isGuessed?: boolean; site?: string; summed?: Totals } = {},
  ) {
    [this.isGuessed, this.site, this.summed] = [isGuessed, site, summed];
    this.reader = new PriceReader(isGuessed);
  }

  /** `position` and `round` are what a finding refers to it by. */
  add(bet: Bet, position: number, round: number, context = NOTHING_MORE): void {
    const book = this.book?.game === bet.game ? this.book : (this.books.get(bet.game) ?? this.open(bet.game));
    if (!book) return;
    this.book = book;
    book.add(bet, position, round, this.added++, context);
    if (book.size < MAX_GROUPS) return;
    this.summed.add(book.game, this.site, book.valuations());
    book.clear();
  }

  private open(game: string): GameBook | undefined {
    if (this.books.has(game)) return undefined;
    const kind = kindOf(game, this.rules, this.isGuessed);
    const book = kind && new GameBook(game, kind, this.rules, this.isGuessed, this.reader);
    if (book || this.books.size < MAX_GAMES) this.books.set(game, book);
    return book;
  }

  /** Adds the bets that have not been summed up yet. */
  sumInto(totals: Totals): void {
    for (const book of this.books.values())
      if (book) totals.add(book.game, this.site, book.valuations(), book.unsorted);
  }

  report(): Returns {
    return reportOf(this.summed, [this]);
  }
}

function reportOf(summed: Totals, tallies: Iterable<ReturnTally>): Returns {
  const totals = summed.copy();
  for (const tally of tallies) tally.sumInto(totals);
  return { returns: totals.returns(), findings: totals.findings() };
}

/** A file names the sites, so their number needs a limit. */
const MAX_SITES = 256;

/** The same for rounds from any number of sites. */
export class SiteReturns {
  private readonly tallies = new Map<string, ReturnTally>();
  private readonly summed = new Totals();
  private last: ReturnTally | undefined;

  at(site: string, rules: SiteRules | undefined, isGuessed: boolean): ReturnTally | undefined {
    if (this.last?.site === site) return this.last;
    let tally = this.tallies.get(site);
    if (!tally && this.tallies.size < MAX_SITES) {
      tally = new ReturnTally(rules, { isGuessed, site, summed: this.summed });
      this.tallies.set(site, tally);
    }
    this.last = tally;
    return tally;
  }

  report(): Returns {
    return reportOf(this.summed, this.tallies.values());
  }
}

/** The return of one bet by itself. `known` is its game's part of a report, whose tables then serve. */
export function returnOfBet(
  rules: SiteRules | undefined,
  bet: Bet,
  known?: GameReturn,
): ReturnSpan | undefined {
  const { game, params, at = Number.POSITIVE_INFINITY } = bet;
  const size = isTableGame(game) ? sizeOfBet(game, bet) : undefined;
  const tables = (known?.tables ?? [])
    .filter((table) => table.size === size && table.risk === (params.risk ?? params.difficulty))
    .sort((a, b) => (a.changedAt ?? 0) - (b.changedAt ?? 0));
  const table = tables.findLast(({ changedAt = 0 }) => changedAt <= at);
  if (table) return roundedSpan(table);
  const tally = new ReturnTally(rules);
  tally.add(bet, 0, 0);
  const [found] = tally.report().returns;
  return found && roundedSpan(found);
}
