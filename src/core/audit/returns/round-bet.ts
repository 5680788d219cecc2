import type { Outcome, Params } from '../../play.ts';
import type { Bet } from '../../returns/bet.ts';
import type { AuditContext } from '../context.ts';
import { SETTLED } from '../round-columns.ts';

/**
 * One round of the columns after another, as a bet: a new object for each of a million costs Firefox seconds. Its result
 * is the dearest part to read, and most bets are priced without it.
 */
export class RoundBet implements Bet {
  game = '';
  params: Params = {};
  amount: Bet['amount'];
  payout: Bet['payout'];
  multiplier: Bet['multiplier'];
  steps: Bet['steps'];
  ladder: Bet['ladder'];
  hilo: Bet['hilo'];
  currency: Bet['currency'];
  at = 0;
  open: Bet['open'];
  readByGuess: Bet['readByGuess'];
  private round = 0;

  constructor(private readonly context: AuditContext) {}

  moveTo(round: number, isUnproven: boolean): void {
    const { columns, merged } = this.context;
    const { prices, amounts } = columns;
    const { game, params } = merged.terms(round);
    const quoted = prices.hasQuotes ? prices.params.get(round) : undefined;
    const stated = prices.hasQuotes ? prices.stated.get(round) : undefined;
    this.round = round;
    this.game = game;
    this.params = quoted ? { ...params, ...quoted } : params;
    this.amount = amounts.stakes.written(round);
    this.payout = amounts.payouts.written(round) ?? merged.payout(round);
    this.multiplier = prices.multipliers.written(round);
    this.steps = prices.steps(round);
    this.ladder = stated?.ladder;
    this.hilo = stated?.hilo;
    this.currency = amounts.currencies.get(round);
    this.at = columns.shownTime(round);
    this.open = columns.has(round, SETTLED) ? undefined : true;
    this.readByGuess = isUnproven || undefined;
  }

  get outcome(): Outcome | undefined {
    const { columns, merged } = this.context;
    return (
      (columns.prices.hasQuotes && columns.prices.outcomes.get(this.round)) || merged.outcome(this.round)
    );
  }
}
