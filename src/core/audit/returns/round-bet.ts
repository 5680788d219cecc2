import type { Outcome, Params } from '../../play.ts';
import type { Bet } from '../../returns/bet.ts';
import type { AuditContext } from '../context.ts';
import { SETTLED } from '../round-columns.ts';

/** A round of the columns as a bet. Its result is the dearest part to read, and most bets are priced without it. */
export class RoundBet implements Bet {
  readonly game: string;
  readonly params: Params;
  readonly amount: Bet['amount'];
  readonly payout: Bet['payout'];
  readonly multiplier: Bet['multiplier'];
  readonly steps: Bet['steps'];
  readonly ladder: Bet['ladder'];
  readonly hilo: Bet['hilo'];
  readonly currency: Bet['currency'];
  readonly at: number;
  readonly open: Bet['open'];
  readonly readByGuess: Bet['readByGuess'];

  constructor(
    private readonly context: AuditContext,
    private readonly round: number,
    isUnproven: boolean,
  ) {
    const { columns, merged } = context;
    const { prices, amounts } = columns;
    const { game, params } = merged.terms(round);
    const quoted = prices.hasQuotes ? prices.params.get(round) : undefined;
    const stated = prices.hasQuotes ? prices.stated.get(round) : undefined;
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
