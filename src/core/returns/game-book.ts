import { GAMES, isCommonGame } from '../games/catalogue.ts';
import type { Params } from '../play.ts';
import type { SiteRules } from '../rules.ts';
import type { Bet, BetContext } from './bet.ts';
import { StandingClaims } from './claim.ts';
import type { GameAtSite } from './game-at-site.ts';
import { hiloSteps } from './ladder-chances.ts';
import { Calls, Climbs, Steps, valueLadders } from './ladders.ts';
import { isTableGame, type TableGame } from './offer.ts';
import type { OwnPrice, PriceReader } from './price.ts';
import type { Valuation } from './price-list.ts';
import { sizeOfBet, Table } from './tables.ts';
import { FixedPrizes, Reach, Roll } from './thresholds.ts';

type Kind = 'roll' | 'reach' | 'table' | 'ladder' | 'hilo' | 'fixed';
type AnyOffering = Roll | Reach | Table | Climbs | Calls | FixedPrizes;

/** Undefined for a game whose return depends on how it is played, or is not known. */
export function kindOf(game: string, site?: SiteRules, isGuessed = false): Kind | undefined {
  if (site?.games[game]?.reachChance || game === 'limbo' || game === 'solo-crash') return 'reach';
  // Another site's Pump or Flip need not be the game that we know.
  if (isGuessed && !isCommonGame(game)) return undefined;
  if (game === 'dice' || game === 'prime-dice') return 'roll';
  if (game === 'hilo') return 'hilo';
  if (isTableGame(game)) return 'table';
  if (GAMES.get(game)?.ladder) return 'ladder';
  return site?.games[game]?.payout && !isCommonGame(game) ? 'fixed' : undefined;
}

/** Whether a bet of this game can have a return at any site. */
export const hasReturns = (game: string): boolean => kindOf(game) !== undefined;

interface Entry {
  bet: Bet;
  position: number;
  round: number;
  number: number;
  context: BetContext;
  price: OwnPrice | undefined;
}

/** The bets of one game, sorted by their terms. */
export class GameBook {
  /** By the terms that are words, and then by those that are figures. No text is made for a usual bet. */
  private readonly offerings = new Map<string | undefined, Map<number | string, AnyOffering>>();
  private readonly at: GameAtSite;
  private readonly claims: StandingClaims;
  /** How many offerings there are, and how many bets have none. */
  size = 0;
  unsorted = 0;
  /** One short payout is a fault of that bet, so it is kept aside until a second shows it to be the price. */
  private lone: Entry | undefined;
  private shortBets = 0;
  private pricedBets = 0;

  constructor(
    readonly game: string,
    private readonly kind: Kind,
    site: SiteRules | undefined,
    isGuessed: boolean,
    private readonly reader: PriceReader,
  ) {
    const rule = site?.games[game];
    const payout = rule?.payout?.basis === 'guess' ? undefined : rule?.payout;
    this.at = { game, site, rule, payout, isGuessed, isFormulaShown: false };
    this.claims = new StandingClaims(site, game);
  }

  add(bet: Bet, position: number, round: number, number: number, context: BetContext): void {
    const price = this.kind === 'fixed' ? undefined : this.reader.of(bet, this.kind === 'table');
    // Formulas with different edges give different results from 2 up.
    if (context.isReplayed && (bet.outcome?.result ?? 0) >= 2) this.at.isFormulaShown = true;
    if (price && (price.isShort || context.isShortPaid) && this.shortBets++ < 2) {
      const entry = { bet: { ...bet }, position, round, number, context: { ...context }, price };
      if (this.shortBets === 1) this.lone = entry;
      else this.release(true);
      if (this.shortBets === 1) return;
    }
    if (price) this.pricedBets++;
    this.sort(bet, position, round, number, context, price);
  }

  private release(isPrice: boolean): void {
    if (!this.lone) return;
    const { bet, position, round, number, context, price } = this.lone;
    this.lone = undefined;
    const unpriced = { ...bet, multiplier: undefined };
    this.sort(isPrice ? bet : unpriced, position, round, number, context, isPrice ? price : undefined);
  }

  private sort(
    bet: Bet,
    position: number,
    round: number,
    number: number,
    context: BetContext,
    price: OwnPrice | undefined,
  ): void {
    const offering = this.offeringOf(bet);
    const claim = context.claim ?? this.claims.of(bet);
    if (offering) offering.take(bet, price, claim, context.table).add(bet, position, round, number);
    else this.unsorted++;
  }

  private find(word: string | undefined, figure: number | string, { edge, version }: Params) {
    const key = edge === undefined && version === undefined ? word : `${word} ${edge} ${version}`;
    let byFigure = this.offerings.get(key);
    if (!byFigure) {
      byFigure = new Map();
      this.offerings.set(key, byFigure);
    }
    return byFigure.get(figure) ?? byFigure;
  }

  private offeringOf(bet: Bet): AnyOffering | undefined {
    const { kind } = this;
    let { params } = bet;
    let [word, figure]: [string | undefined, number | string | undefined] = [undefined, undefined];
    const calls = kind === 'hilo' ? hiloSteps(bet) : undefined;
    if (kind === 'roll') {
      word = params.condition;
      figure =
        params.target ??
        [params.lower, params.upper, params.secondLower, params.secondUpper, params.inverted].join();
    } else if (kind === 'reach') {
      // A crash bet that is cashed out by hand has the target that it reached.
      const { target = params.cashOut, cashOut = target } = params;
      if (cashOut !== params.target) params = { ...params, target: Math.min(target ?? 0, cashOut ?? 0) };
      figure = params.target;
    } else if (kind === 'table') {
      word = params.risk ?? params.difficulty;
      figure = sizeOfBet(this.game as TableGame, bet);
    } else if (kind === 'ladder') {
      const { layout, mines = bet.outcome?.mines?.length } = params;
      if (mines !== params.mines) params = { ...params, mines };
      word = params.difficulty;
      figure = layout
        ? `${layout.rows} ${layout.columns} ${layout.safe}`
        : (params.tiles ?? 0) * 1024 + (mines ?? params.moles ?? 0);
    } else if (kind === 'fixed') {
      word = params.difficulty;
      figure = params.target ?? params.tileCount ?? params.stepCount ?? 0;
    } else figure = calls?.readings.join(' ');
    if (figure === undefined) return undefined;

    let offering = this.find(word, figure, params);
    if (offering instanceof Map) {
      const made = this.open({ ...params }, figure);
      offering.set(figure, made);
      offering = made;
      this.size++;
    }
    if (offering instanceof Calls) offering.round = calls;
    return offering;
  }

  private open(params: Params, figure: number | string): AnyOffering {
    const { at, reader } = this;
    switch (this.kind) {
      case 'roll':
        return new Roll(at, params);
      case 'reach':
        return new Reach(at, params);
      case 'table':
        return new Table(at, this.game as TableGame, params, Number(figure));
      case 'ladder':
        return new Climbs(at, params, reader);
      case 'hilo':
        return new Calls(at, params, reader);
      case 'fixed':
        return new FixedPrizes(at);
    }
  }

  /** A lone short payout is a price after all where its multiplier states it, and no other bet's says otherwise. */
  private isLonePrice(): boolean {
    const { lone } = this;
    if (!lone?.price?.isStated) return false;
    const offering = this.offeringOf(lone.bet);
    return offering instanceof Table ? !offering.hasPriceFor(lone.bet) : this.pricedBets === 0;
  }

  valuations(): Valuation[] {
    this.release(this.isLonePrice());
    const all = [...this.offerings.values()].flatMap((byFigure) => [...byFigure.values()]);
    const ladders = all.filter((offering) => offering instanceof Steps);
    return [
      ...valueLadders(ladders),
      ...all.flatMap((offering) => (offering instanceof Steps ? [] : offering.valuations())),
    ];
  }

  /** Forgets the bets so far, once they have been summed up. */
  clear(): void {
    this.offerings.clear();
    this.size = 0;
  }
}
