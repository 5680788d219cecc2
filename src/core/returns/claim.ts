import { decimalPlaces, minus } from '../money.ts';
import type { SiteRules } from '../rules.ts';
import type { Bet } from './bet.ts';
import type { Claim } from './offer.ts';

/** In points. Stake's dice has 10,001 rolls and is priced on 10,000, so its 99% is 98.99%. */
const LAST_PLACE = 0.0101;

/**
 * How far a return may lie below a claim and still be it. A threshold or a ladder is priced by the claim itself. A
 * table's round figures can only come near it, so 98.6% is "99". Sites pad that to "99.00", and only the flag is
 * taken at its word.
 */
export function allowance({ percent, source }: Pick<Claim, 'percent' | 'source'>, isTable: boolean): number {
  if (!isTable) return LAST_PLACE;
  const places = source === 'flag' ? (percent.split('.')[1]?.length ?? 0) : decimalPlaces(percent);
  return 0.5 * 10 ** -places + 1e-9;
}

/** `most` is the highest percentage that the return can be. */
export const isBelow = (most: number, claim: Pick<Claim, 'percent' | 'source'>, isTable: boolean): boolean =>
  most < Number(claim.percent) - allowance(claim, isTable);

const MAX_EDGES = 256;

/** The claims for one game that need no page: a bet's own edge, and what the site's rules say. */
export class StandingClaims {
  private readonly listed: Claim | undefined;
  private readonly byEdge = new Map<number, Claim>();

  constructor(
    rules: SiteRules | undefined,
    private readonly game: string,
  ) {
    const known = rules?.advertised && Object.hasOwn(rules.advertised, game) && rules.advertised[game];
    if (!known) return;
    this.listed = {
      percent: known.percent,
      game,
      source: 'rules',
      where: known.source,
      at: Date.parse(known.seen),
    };
  }

  of({ params: { edge }, at }: Pick<Bet, 'params' | 'at'>): Claim | undefined {
    if (edge === undefined || !(edge >= 0 && edge < 100))
      return at !== undefined && at < (this.listed?.at ?? 0) ? undefined : this.listed;
    let claim = this.byEdge.get(edge);
    if (!claim && this.byEdge.size < MAX_EDGES) {
      claim = { percent: minus(100, edge.toFixed(8)), game: this.game, source: 'reply', where: 'edge' };
      this.byEdge.set(edge, claim);
    }
    return claim;
  }
}
