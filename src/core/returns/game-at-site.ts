import type { GameRule, PayoutRule, SiteRules } from '../rules.ts';

/** One game at one site. */
export interface GameAtSite {
  game: string;
  site: SiteRules | undefined;
  rule: GameRule | undefined;
  /** The site's pay rule, unless that is a guess. */
  payout: PayoutRule | undefined;
  /** Its bets were read from an unlisted site's traffic, so a figure may not be what it is taken for. */
  isGuessed: boolean;
  /** That, or its payouts look like profits. */
  mayBeMisread: boolean;
  /** Some result has shown that the rule's formula is the site's. */
  isFormulaShown: boolean;
  /** Some dice roll has had decimals. */
  hasFineRolls: boolean;
  /** Of those rolled at dice, or picked or drawn at keno. */
  highestNumber: number;
}

/** No site offers more. */
export const MOST_RETURN = 105;

/** Where a field may be misread, a step that returns less or more than this was: a target may be on another scale. */
export const isPlausible = (percent: number): boolean => percent >= 70 && percent <= MOST_RETURN;

/** Its prize is known to be the cash-out, so no win need show it. */
export const isListedCrash = ({ rule, payout, isGuessed }: GameAtSite): boolean =>
  rule?.crash !== undefined && payout !== undefined && !isGuessed;
