import { MAX_CURRENCIES, MAX_STAKE } from '../money.ts';
import { type Finding, MAX_REFS, type Ref } from '../verdict.ts';
import type { Bets } from './bets.ts';
import { allowance, isBelow } from './claim.ts';
import type { Claim } from './offer.ts';
import type { Valuation } from './price-list.ts';
import {
  type BelowClaim,
  type EdgeEveryStep,
  type GameReturn,
  hundredth,
  MAX_TABLES,
  otherGames,
  roundedSpan,
  type TableReturn,
} from './report.ts';

/** Without the keys that are undefined, as it would come back from JSON. */
export const defined = <T extends object>(record: T): T =>
  Object.fromEntries(Object.entries(record).filter(([, value]) => value !== undefined)) as T;

const finite = (time: number) => (Number.isFinite(time) ? time : undefined);

const money = new Intl.NumberFormat('en', { useGrouping: false, maximumSignificantDigits: 12 });
const coins = new Intl.NumberFormat('en', { useGrouping: false, maximumFractionDigits: 8 });
const written = (amount: number): string =>
  (amount >= 1e-6 ? coins : money).format(Number(amount.toPrecision(amount >= 1e-6 ? 12 : 3)));

/** The bets that raise one finding. */
class Gap<Data extends BelowClaim | EdgeEveryStep> {
  count = 0;
  worst: Data | undefined;
  games: readonly string[] = [];
  refs: Ref[] = [];
  from = Number.POSITIVE_INFINITY;
  to = Number.NEGATIVE_INFINITY;
  /** By currency: what was staked, and the gap's share of it. */
  costs = new Map<string, readonly [number, number]>();

  copy(): Gap<Data> {
    return Object.assign(new Gap<Data>(), this, { costs: new Map(this.costs) });
  }

  /** `points`: how much these bets lose by it. */
  add(bets: Bets, data: Data, points: number): void {
    this.count += bets.count;
    if (!this.games.includes(data.game)) this.games = [...this.games, data.game];
    if (!this.worst || data.points > this.worst.points) this.worst = data;
    if ((bets.refs[0]?.position ?? 0) < (this.refs[MAX_REFS - 1]?.position ?? Number.POSITIVE_INFINITY))
      this.refs = [...this.refs, ...bets.refs].sort((a, b) => a.position - b.position).slice(0, MAX_REFS);
    // The times of some of the bets are not the period of them all.
    this.from = bets.hasUndated ? Number.NaN : Math.min(this.from, bets.from);
    this.to = bets.hasUndated ? Number.NaN : Math.max(this.to, bets.to);
    for (const [currency, stake] of points > 0 ? bets.stakes() : []) {
      const [staked, cost] = this.costs.get(currency) ?? [0, 0];
      if (staked > 0 || this.costs.size < MAX_CURRENCIES)
        this.costs.set(currency, [staked + stake, cost + (stake * points) / 100]);
    }
  }

  finding(code: Finding['code']): Finding[] {
    if (!this.worst) return [];
    const [first, ...others] = [...this.costs].map(([currency, [staked, cost]]) => ({
      currency,
      staked: written(staked),
      amount: written(cost),
    }));
    const data = defined({
      ...this.worst,
      ...first,
      otherGames: otherGames(this.worst.game, this.games),
      otherCosts: others.length > 0 ? JSON.stringify(others) : undefined,
      from: finite(this.from),
      to: finite(this.to),
    });
    return [{ code, count: this.count, data, refs: this.refs } as Finding];
  }
}

const claimData = (claim: Claim | undefined) => ({
  claim: claim?.percent,
  claimSource: claim?.source,
  claimWhere: claim?.where,
  claimAt: claim?.at,
});

type GameTotal = Omit<GameReturn, 'tables'> & { tables: readonly TableReturn[]; last: number };

/** Sums up what the bets of some games return. Its size does not grow with their number. */
export class Totals {
  private games = new Map<string, GameTotal>();
  private below = new Gap<BelowClaim>();
  private falling = new Gap<EdgeEveryStep>();

  copy(): Totals {
    const copy = new Totals();
    copy.games = new Map([...this.games].map(([key, total]) => [key, { ...total }]));
    [copy.below, copy.falling] = [this.below.copy(), this.falling.copy()];
    return copy;
  }

  private totalOf(game: string, site: string | undefined): GameTotal {
    const key = JSON.stringify([site, game]);
    const total: GameTotal = this.games.get(key) ?? {
      game,
      lowest: Number.POSITIVE_INFINITY,
      highest: Number.NEGATIVE_INFINITY,
      site,
      bets: 0,
      basis: 'rules',
      meetsClaim: true,
      tables: [],
      last: -1,
    };
    this.games.set(key, total);
    return total;
  }

  add(game: string, site: string | undefined, valuations: readonly Valuation[], unsorted = 0): void {
    const total = this.totalOf(game, site);
    if (unsorted > 0) total.unknown = (total.unknown ?? 0) + unsorted;
    for (const valuation of valuations) {
      const { bets, span, most, isTable = false } = valuation;
      // A file may hold any figure, such as an offer of 1e999 or an edge of 500%.
      if (!span || !(span.lowest >= 0 && span.highest < MAX_STAKE)) {
        total.unknown = (total.unknown ?? 0) + bets.count;
        continue;
      }
      const { claim } = bets;
      total.bets += bets.count;
      total.lowest = Math.min(total.lowest, span.lowest);
      total.highest = Math.max(total.highest, span.highest);
      if (span.isRange) total.isRange = true;
      if (most !== undefined) total.basis = 'seen';
      if (bets.last > total.last) [total.last, total.claim] = [bets.last, claim];
      total.from = finite(Math.min(total.from ?? bets.from, bets.from));
      total.to = finite(Math.max(total.to ?? bets.to, bets.to));
      const reach = span.isRange
        ? span.lowest
        : Math.max(span.lowest, Number.isFinite(most) ? (most ?? 0) : 0);
      if (!claim || reach < Number(claim.percent) - allowance(claim, isTable)) total.meetsClaim = undefined;
      this.judge(game, total, valuation);
    }
    const tables = [...total.tables, ...new Set(valuations.flatMap(({ table }) => table ?? []))];
    total.tables = tables
      .sort((a, b) => Number(!a.before) - Number(!b.before) || b.bets - a.bets)
      .slice(0, MAX_TABLES);
  }

  private judge(
    game: string,
    total: GameTotal,
    { bets, span, most, isTable = false, period, fall }: Valuation,
  ): void {
    const { claim } = bets;
    if (!span || most === undefined) return;
    if (claim && isBelow(most, claim, isTable)) {
      const percent = Math.min(span.highest, most);
      const points = Number(claim.percent) - percent;
      const data: BelowClaim = {
        game,
        percent: hundredth(percent),
        points: hundredth(points),
        ...claimData(claim),
        claim: claim.percent,
        isAtMost: span.isRange || undefined,
        tableFrom: period?.from,
        tableUntil: period?.until,
      };
      this.below.add(bets, data, points);
      total.belowClaim = (total.belowClaim ?? 0) + bets.count;
    }
    if (!fall) return;
    const { step, first, perStep, percent } = fall;
    // A claim that is lower than the first step would hide the gap.
    const due = claim && Number(claim.percent) > percent ? Number(claim.percent) : first;
    const data: EdgeEveryStep = {
      game,
      percent: hundredth(percent),
      points: hundredth(due - percent),
      step,
      first: hundredth(first),
      perStep: hundredth(perStep),
      ...claimData(claim),
    };
    this.falling.add(bets, data, bets.step > 1 ? due - span.highest : 0);
    total.fallingBets = (total.fallingBets ?? 0) + bets.count;
    total.meetsClaim = undefined;
  }

  returns(): GameReturn[] {
    return [...this.games.values()]
      .filter(({ bets }) => bets > 0)
      .map(({ last: _, tables, ...total }) =>
        defined({
          ...total,
          ...roundedSpan(total),
          meetsClaim: total.basis === 'seen' ? total.meetsClaim : undefined,
          claim: total.claim && defined(total.claim),
          tables: tables.length > 0 ? tables.map(defined) : undefined,
        }),
      );
  }

  findings(): Finding[] {
    return [...this.falling.finding('edge-every-step'), ...this.below.finding('return-below-claim')];
  }
}
