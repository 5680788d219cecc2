import { GAMES, isCommonGame } from '../games/catalogue.ts';
import type { Params } from '../play.ts';
import type { SiteRules } from '../rules.ts';
import type { Bet, BetContext } from './bet.ts';
import { StandingClaims } from './claim.ts';
import { Calls, Climbs } from './climbs.ts';
import { type GameAtSite, isListedCrash } from './game-at-site.ts';
import { hiloSteps } from './ladder-chances.ts';
import { Steps, valueLadders } from './ladders.ts';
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

const rangesOf = ({ lower, upper, secondLower, secondUpper, inverted }: Params): string =>
  lower === undefined && upper === undefined
    ? ''
    : `${lower} ${upper} ${secondLower} ${secondUpper} ${inverted}`;

/** The terms of the last bet, which autobet repeats, and where they led. */
interface Found extends Pick<Params, 'edge' | 'version'> {
  word: string | undefined;
  figure: number | string;
  byFigure: Map<number | string, AnyOffering> | undefined;
  offering: AnyOffering | undefined;
}

const nothingFound = (): Found => ({
  word: undefined,
  edge: undefined,
  version: undefined,
  figure: '',
  byFigure: undefined,
  offering: undefined,
});

/** The bets of one game, sorted by their terms. */
export class GameBook {
  /** By the terms that are words, and then by those that are figures. No text is made for a usual bet. */
  private readonly offerings = new Map<string | undefined, Map<number | string, AnyOffering>>();
  private last = nothingFound();
  private readonly at: GameAtSite;
  private readonly claims: StandingClaims;
  /** How many groups of bets it holds, and how many bets have no terms to be grouped by. */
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
    this.at = {
      game,
      site,
      rule,
      payout,
      isGuessed,
      mayBeMisread: isGuessed,
      isFormulaShown: false,
      hasFineRolls: false,
      highestNumber: 0,
    };
    this.claims = new StandingClaims(site, game);
  }

  add(bet: Bet, position: number, round: number, number: number, context: BetContext): void {
    if (this.kind === 'roll' && !context.isShortPaid) {
      const stake = this.reader.amountOf(bet.amount);
      const bets = (this.offeringOf(bet) as Roll).repeated(bet, stake, context.claim ?? this.claims.of(bet));
      if (bets) {
        this.pricedBets++;
        bets.add(bet, stake, position, round, number);
        return;
      }
    }
    const price = this.kind === 'fixed' ? undefined : this.reader.of(bet, this.kind === 'table');
    // Formulas with different edges give different results from 2 up. A listed site's crash has only one.
    if (this.kind === 'reach' && context.isReplayed)
      this.at.isFormulaShown ||= (bet.outcome?.result ?? 0) >= 2 || isListedCrash(this.at);
    if (price && (price.isShort || context.isShortPaid) && this.shortBets++ < 2) {
      const entry = {
        bet: { ...bet, outcome: bet.outcome },
        position,
        round,
        number,
        context: { ...context },
        price,
      };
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
    const bets = offering?.take(bet, price, claim, context.table);
    if (bets?.count === 0) this.size++;
    if (bets) bets.add(bet, this.reader.amountOf(bet.amount), position, round, number);
    else this.unsorted++;
  }

  private find(word: string | undefined, figure: number | string, params: Params): AnyOffering {
    const { edge, version } = params;
    const { last } = this;
    const isSameWord = last.word === word && last.edge === edge && last.version === version;
    if (last.offering && isSameWord && last.figure === figure) return last.offering;
    if (!isSameWord || !last.byFigure) {
      const key = edge === undefined && version === undefined ? word : `${word} ${edge} ${version}`;
      last.byFigure = this.offerings.get(key) ?? new Map();
      this.offerings.set(key, last.byFigure);
      last.word = word;
      last.edge = edge;
      last.version = version;
    }
    // A whole number is found several times as fast as a fraction.
    const key =
      typeof figure === 'number' && figure >= 0 && figure < 1e5 ? (figure * 10_000 + 0.5) | 0 : `${figure}`;
    last.figure = figure;
    last.offering = last.byFigure.get(key);
    if (last.offering) return last.offering;
    last.offering = this.open({ ...params }, figure);
    last.byFigure.set(key, last.offering);
    return last.offering;
  }

  private offeringOf(bet: Bet): AnyOffering | undefined {
    const { params } = bet;
    switch (this.kind) {
      case 'roll':
        return this.find(params.condition, params.target ?? rangesOf(params), params);
      case 'reach':
        return this.reachOf(params);
      case 'table': {
        const size = sizeOfBet(this.game as TableGame, bet);
        return size === undefined ? undefined : this.find(params.risk ?? params.difficulty, size, params);
      }
      case 'ladder':
        return this.ladderOf(
          params.mines === undefined && bet.outcome?.mines
            ? { ...params, mines: bet.outcome.mines.length }
            : params,
        );
      case 'hilo':
        return this.callsOf(bet);
      case 'fixed':
        return this.find(
          params.difficulty,
          params.target ?? params.tileCount ?? params.stepCount ?? 0,
          params,
        );
    }
  }

  /** A crash bet that is cashed out by hand has the target that it reached. */
  private reachOf(params: Params): AnyOffering | undefined {
    const { target, cashOut } = params;
    if (cashOut === undefined) return target === undefined ? undefined : this.find(undefined, target, params);
    // A cash-out by hand may fall between two hundredths, and did not have to wait for the next.
    const reached = Math.min(target ?? cashOut, Math.floor(cashOut * 100 + 1e-6) / 100);
    return this.find(undefined, reached, { ...params, target: reached, cashOut: undefined });
  }

  private ladderOf(params: Params): AnyOffering {
    const { difficulty, layout, tiles = 0, mines = params.moles ?? 0 } = params;
    if (layout) return this.find(difficulty, `${layout.rows} ${layout.columns} ${layout.safe}`, params);
    return this.find(
      difficulty,
      tiles < 256 && mines < 256 ? tiles * 256 + mines : `${tiles} ${mines}`,
      params,
    );
  }

  private callsOf(bet: Bet): AnyOffering | undefined {
    const round = hiloSteps(bet);
    const offering = round && this.find(undefined, round.readings.join(' '), bet.params);
    if (offering instanceof Calls) offering.round = round;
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
    this.at.mayBeMisread ||= this.reader.mayShowProfit;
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
    this.last = nothingFound();
    this.size = 0;
  }
}
