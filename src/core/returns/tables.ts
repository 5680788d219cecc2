// A table returns the sum of each pay times its chance.
import { slotOf } from '../games/plinko.ts';
import { repeat } from '../games/shapes/counting.ts';
import type { Outcome, Params } from '../play.ts';
import { isSameData } from '../same-data.ts';
import type { Bet } from './bet.ts';
import type { Bets } from './bets.ts';
import type { GameAtSite } from './game-at-site.ts';
import { countHits } from './marks.ts';
import type { Claim, ListedTable, PayTable, TableGame } from './offer.ts';
import { admits, isCompatible, type Price, shownPrice } from './price.ts';
import { isCoarse, Offering, PriceList, type Valuation } from './price-list.ts';
import { roundedSpan, type TableReturn } from './report.ts';
import {
  type Bounds,
  boundsOfTable,
  type KenoBoard,
  lengthOfTable,
  MAX_SIZE,
  USUAL_KENO,
  waysOf,
} from './table-games.ts';

/** Some sites draw their ten numbers from so few. */
const SMALL_KENO: KenoBoard = { numbers: 36, drawn: 10 };
const MAX_UNPLACED = 32;

export function sizeOfBet(game: TableGame, bet: Bet): number | undefined {
  const { params } = bet;
  const size =
    game === 'plinko'
      ? (params.rows ?? bet.outcome?.path?.length)
      : game === 'keno'
        ? params.picks?.length
        : params.segments;
  return size !== undefined && size >= 1 && size <= MAX_SIZE[game] ? size : undefined;
}

/** An outcome that lands on this entry, by which a site's rule is asked for its pay. */
function outcomeAt(game: TableGame, entry: number, { picks = [] }: Params, { drawn }: KenoBoard): Outcome {
  if (game !== 'keno') return { slot: entry, segment: entry };
  return { drawn: repeat(drawn, (place) => (place < entry ? (picks[place] ?? -1) : -1)) };
}

function chancesOf(game: TableGame, size: number, board: KenoBoard): number[] {
  const { ways, outOf } = waysOf(game, size, board);
  return ways.map((count) => count / outOf);
}

/** Pays from elsewhere than the bets. */
type Given = Pick<TableReturn, 'source' | 'at' | 'period'> & {
  pays: readonly (number | null)[];
  /** It was seen in this play, or is known for its time. */
  isOfTheDay: boolean;
  /** It stays the site's word where a bet is paid less, so the other pays still hold. */
  isBinding: boolean;
};

export class Table extends Offering {
  private readonly length: number;
  private readonly board: KenoBoard;
  private readonly listed: readonly ListedTable[];

  constructor(
    private readonly at: GameAtSite,
    private readonly game: TableGame,
    private readonly params: Params,
    private readonly size: number,
  ) {
    super();
    this.length = lengthOfTable(game, size);
    const draw = at.rule?.variants[0].spec(params).draw;
    const { size: numbers = USUAL_KENO.numbers, count: drawn = USUAL_KENO.drawn } =
      draw?.kind === 'sample' ? draw : {};
    this.board = { numbers, drawn };
    this.listed = (at.site?.payTables ?? []).filter(
      (table) => table.game === game && table.risk === params.risk && table.pays.length === this.length,
    );
  }

  private hitsOf(picks: readonly number[], drawn: readonly number[]): number | undefined {
    if (!this.at.rule) this.at.highestNumber = Math.max(this.at.highestNumber, ...picks, ...drawn);
    return drawn.length === this.board.drawn ? countHits(picks, drawn) : undefined;
  }

  /**
   * Without a rule keno has 40 numbers, unless its rounds say otherwise. Where they are guessed at, a smaller board
   * must be ruled out: by a number that it lacks, or by pays that would lose the site money on it.
   */
  private isBoardKnown(pays: readonly (Bounds | undefined)[]): boolean {
    const { rule, isGuessed, highestNumber } = this.at;
    if (this.game !== 'keno') return true;
    if (rule) return this.size <= this.board.numbers;
    if (highestNumber > USUAL_KENO.numbers) return false;
    if (!isGuessed || highestNumber > SMALL_KENO.numbers) return true;
    return boundsOfTable('keno', pays, chancesOf('keno', this.size, SMALL_KENO))[0] > 100;
  }

  private entryOf({ params, outcome }: Bet): number | undefined {
    if (!outcome) return undefined;
    const { path, slot, drawn, segment } = outcome;
    if (this.game === 'keno') return drawn && this.hitsOf(params.picks ?? [], drawn);
    const entry = this.game === 'wheel' ? segment : path?.length === this.size ? slotOf(path) : slot;
    return entry !== undefined && entry < this.length ? entry : undefined;
  }

  /** Whether another bet has shown what this one's result pays. */
  hasPriceFor(bet: Bet): boolean {
    const entry = this.entryOf(bet);
    return entry === undefined || this.lists.some(({ prices }) => prices[entry]);
  }

  private listedAt(at: number | undefined): ListedTable | undefined {
    return at === undefined ? undefined : this.listed.find(({ from, until }) => from <= at && at <= until);
  }

  /** What is read as the payout at an unlisted site may leave out the stake. */
  private isProfit(bet: Bet, paid: Price, table: PayTable | undefined): boolean {
    if (!this.at.isGuessed || bet.multiplier !== undefined) return false;
    const pay = table?.pays[this.entryOf(bet) ?? -1];
    return typeof pay === 'number' && admits(paid, pay - 1);
  }

  take(bet: Bet, own: Price | undefined, claim: Claim | undefined, shown: PayTable | undefined): Bets {
    const table = shown?.pays.length === this.length ? shown : undefined;
    const paid = own && !this.isProfit(bet, own, table) ? own : undefined;
    const listed = this.listed.length > 0 ? this.listedAt(bet.at) : undefined;
    const entry = this.entryOf(bet);
    const price = entry === undefined ? undefined : paid;
    let list = this.current;
    if (!list || list.table !== table || list.listed !== listed || !list.fits(entry ?? 0, price)) {
      list = this.turnTo(
        (earlier) =>
          (earlier.table === table || isSameData(earlier.table?.pays, table?.pays)) &&
          earlier.listed === listed &&
          earlier.fits(entry ?? 0, price),
        () => new PriceList(table, listed, bet.at),
      );
    }
    list.learn(entry ?? 0, price);
    if (price && bet.multiplier !== undefined) list.isStated = true;
    const { unplaced } = list;
    if (paid && !price && unplaced.length < MAX_UNPLACED && !unplaced.some((one) => isCompatible(one, paid)))
      unplaced.push(paid);
    return list.betsOf(claim, 1);
  }

  private chances(): { chances: readonly number[]; areOwn: boolean } {
    const draw = this.at.rule?.variants[0].spec(this.params).draw;
    const own = draw && 'chances' in draw ? (draw.chances as number[] | undefined) : undefined;
    if (own?.length === this.length) return { chances: own, areOwn: true };
    return { chances: chancesOf(this.game, this.size, this.board), areOwn: false };
  }

  /** The best first. A table of another time serves only bets whose own is not known. */
  private *givenFor({ table, listed, at }: PriceList): Generator<Given> {
    if (table) {
      const { pays, source, at } = table;
      yield { pays, source, at, isOfTheDay: true, isBinding: source === 'reply' || source === 'label' };
    }
    const dated = listed ?? (at === undefined ? this.listed.at(-1) : undefined);
    if (dated) {
      const period = { from: dated.from, until: dated.until };
      yield { pays: dated.pays, source: 'rules', period, isOfTheDay: dated === listed, isBinding: false };
    }
    const { payout } = this.at;
    if (!payout || table || this.listed.length > 0) return;
    const params = this.game === 'plinko' ? { ...this.params, rows: this.size } : this.params;
    const pays = repeat(
      this.length,
      (entry) => payout.multiplier(params, outcomeAt(this.game, entry, params, this.board)) ?? null,
    );
    if (pays.some((pay) => pay !== null)) yield { pays, source: 'rules', isOfTheDay: false, isBinding: true };
  }

  /** The table that the bets' own pays bear out. A binding one also stays where they are only ever lower. */
  private tableFor(list: PriceList): (Given & { isShaved: boolean }) | undefined {
    for (const given of this.givenFor(list)) {
      const { pays } = given;
      const differing = list.prices.flatMap((price, entry) => {
        const pay = pays[entry];
        return price && typeof pay === 'number' && !isCompatible(price, shownPrice(pay, true))
          ? price.value - pay
          : [];
      });
      const areAllPlaced = list.unplaced.every((price) =>
        pays.some((pay) => pay === null || admits(price, pay)),
      );
      if (areAllPlaced && differing.every((excess) => given.isBinding && excess < 0))
        return { ...given, isShaved: differing.length > 0 };
    }
    return undefined;
  }

  /** What is known of each pay: as a figure to show, and as it may be before rounding. */
  private paysOf({ prices }: PriceList, given: Given | undefined) {
    return repeat(this.length, (entry) => {
      const pay = given?.pays[entry];
      const isBorneOut = (price: Price | undefined) =>
        !price || (typeof pay === 'number' && isCompatible(price, shownPrice(pay, true)));
      const price = prices[entry];
      if (typeof pay === 'number' && isBorneOut(price)) {
        const exact: Bounds = [pay, pay];
        const rough =
          given?.source === 'label' || given?.source === 'player' ? shownPrice(pay, true) : undefined;
        return { pay, shown: exact, most: rough && !price ? ([pay, rough.high] as Bounds) : exact };
      }
      if (!price) return undefined;
      const most: Bounds = [Math.max(0, price.low), price.high];
      const value = Number(price.value.toPrecision(12));
      return { pay: value, shown: isCoarse(price) ? most : ([value, value] as Bounds), most };
    });
  }

  private valueList(list: PriceList): Omit<Valuation, 'bets'> {
    const given = this.tableFor(list);
    const pays = this.paysOf(list, given);
    const shown = pays.map((pay) => pay?.shown);
    if (!pays.some(Boolean) || !this.isBoardKnown(shown)) return {};
    const { chances, areOwn } = this.chances();
    const [lowest, highest] = boundsOfTable(this.game, shown, chances);
    const [, most] = boundsOfTable(
      this.game,
      pays.map((pay) => pay?.most),
      chances,
    );
    const isRange = highest - lowest > 1e-6;
    const span = { lowest, highest: isRange ? Math.min(highest, Math.max(100, lowest)) : lowest, isRange };
    const table: TableReturn = {
      ...roundedSpan(span),
      risk: this.params.risk ?? this.params.difficulty,
      size: this.size,
      pays: pays.map((pay) => pay?.pay ?? null),
      source: given && !given.isShaved ? given.source : 'bets',
      at: given?.at ?? list.at,
      period: given?.period,
      hasOwnChances: areOwn || undefined,
      bets: list.groups.reduce((sum, { count }) => sum + count, 0),
    };
    const valuation = { span, table, isTable: true, period: given?.period };
    if (given?.isOfTheDay || given?.isShaved) return { ...valuation, most };
    if (!given) return { ...valuation, most: this.isOneTable(list) ? most : Number.POSITIVE_INFINITY };
    // The bets may have shown all of it by themselves.
    const [, learnt] = boundsOfTable(
      this.game,
      this.paysOf(list, undefined).map((pay) => pay?.most),
      chances,
    );
    return learnt <= 100 ? { ...valuation, period: undefined, most: learnt } : valuation;
  }

  /** Where the risk is not known, pays from several tables may have been put together, and so may profits. */
  private isOneTable(list: PriceList): boolean {
    if (this.at.isGuessed) return (this.params.risk ?? this.params.difficulty) !== undefined && list.isStated;
    return this.params.risk !== undefined || this.lists.length === 1;
  }

  valuations(): Valuation[] {
    let before: TableReturn | undefined;
    return this.lists.flatMap((list) => {
      const valuation = this.valueList(list);
      const { table } = valuation;
      if (table && before && this.params.risk !== undefined && isChange(before, table)) {
        table.before = roundedSpan(before);
        table.changedAt = table.at;
      }
      before = table ?? before;
      return list.groups.map((bets) => ({ bets, ...valuation }));
    });
  }
}

/** More of a table coming to be known is no change. */
const isChange = (before: TableReturn, after: TableReturn): boolean =>
  after.pays.some((pay, entry) => {
    const old = before.pays[entry];
    return (
      pay !== null && typeof old === 'number' && !isCompatible(shownPrice(pay, true), shownPrice(old, true))
    );
  });
