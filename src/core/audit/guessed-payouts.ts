import { isPaidAsWin, shortfallOf } from '../checks/payout.ts';
import type { Outcome, Params, Play, Sent } from '../play.ts';
import type { GameRule } from '../rules.ts';
import { BEYOND_LUCK } from '../trust/fits.ts';
import { PAYMENTS, type Payment } from '../trust/proof.ts';
import type { Difference } from '../verdict.ts';
import { Column } from './columns/column.ts';
import type { AuditContext, JudgedRounds } from './context.ts';
import { fromOtherSessions, isDocumented, trustOf } from './trusted.ts';

/** A share of the stake. The field may be the net profit, and that of the safest dice bet is 1%. */
const NEXT_TO_NOTHING = 0.005;
const MAX_KEPT = 1000;

export function paymentOf(play: Play): Payment {
  if (play.payout === undefined) return 'unstated';
  // From 1 up it may be a multiplier, whatever the stake.
  if (Number(play.payout) <= Math.min(0.99, Number(play.amount) * NEXT_TO_NOTHING)) return 'nothing';
  return isPaidAsWin(play) ? 'prize' : 'something';
}

const isPaid = (payment: Payment): boolean => payment === 'something' || payment === 'prize';

interface Settled {
  payment: Payment;
  params: Params;
  outcome: Outcome | undefined;
}

/** What one game's rounds show of how its payouts are read. */
class PaymentRecord {
  readonly unpaid: (Settled & { round: number })[] = [];
  isStated = false;
  isReversed?: boolean;
  private readonly counts = { wins: 0, prizes: 0, losses: 0, paidLosses: 0 };
  private wasShown = false;
  /** By the bet's settings: the lowest and the highest result that won a prize. */
  private readonly prizes = new Map<string, [number, number]>();

  constructor(private readonly rule: GameRule | undefined) {}

  /** Returns whether it is a win that went unpaid. */
  add({ payment, params, outcome }: Settled): boolean {
    const won = outcome && this.rule?.wins?.(params, outcome);
    this.isStated ||= payment !== 'unstated';
    // A site that pays a prize for just what we take for losses has its "over" where we read "under".
    if (won ? isPaid(payment) : won === false)
      this.isReversed = (this.isReversed ?? true) && !won && payment === 'prize';
    if (won !== undefined && payment !== 'unstated') this.counts[won ? 'wins' : 'losses']++;
    if (won === false && isPaid(payment)) this.counts.paidLosses++;
    if (won && payment === 'prize') {
      const figure = figureOf(outcome);
      const [low, high] = this.prizes.get(JSON.stringify(params)) ?? [figure, figure];
      this.prizes.set(JSON.stringify(params), [Math.min(low, figure), Math.max(high, figure)]);
      this.counts.prizes++;
    }
    // Once shown, it stays so however many wins then go unpaid.
    if (!this.wasShown && this.counts.prizes <= MAX_KEPT) this.wasShown = this.chanceOfPrizes() < BEYOND_LUCK;
    return won === true && !isPaid(payment);
  }

  /**
   * Whether the record shows that this win was due a prize: only wins get one, beyond luck, and the same bet got one
   * for a higher and for a lower result. A roll at the very edge may be a loss by the site's own rounding.
   */
  proves({ params, outcome }: Settled): boolean {
    const [low = Number.NaN, high = Number.NaN] = this.prizes.get(JSON.stringify(params)) ?? [];
    const figure = figureOf(outcome);
    return this.wasShown && this.counts.paidLosses === 0 && low <= figure && figure <= high;
  }

  /** That they would all have fallen on wins, if the field had nothing to do with winning. */
  private chanceOfPrizes(): number {
    const { wins, prizes, losses } = this.counts;
    let chance = 1;
    for (let prize = 0; prize < prizes; prize++) chance *= (wins - prize) / (wins + losses - prize);
    return chance;
  }
}

const figureOf = (outcome: Outcome | undefined): number => outcome?.roll ?? outcome?.result ?? Number.NaN;

export interface UnpaidWin {
  /** Undefined where the reply left it out. */
  settled: string | undefined;
  /** It is no misreading, and the site documents the game. */
  isProven: boolean;
}

/** What was paid at a site whose fields are read by guesswork. Only the method, which comes last, tells the wins. */
export class GuessedPayments {
  private readonly payments = new Column(-1);
  private isEmpty = true;
  /** The payouts that count as nothing without being 0. */
  private readonly tinyPayouts = new Map<number, string>();

  /** For a watched bet that has ended. Gives a shortfall against the reply's own multiplier. */
  add(round: number, play: Play, bet: Sent): Difference | undefined {
    // Less than this is rounded to no stake.
    if (!(Number(bet.amount) >= 1e-8)) return undefined;
    const payment = paymentOf(play);
    this.isEmpty = false;
    this.payments.set(round, Math.max(this.payments.get(round), PAYMENTS.indexOf(payment)));
    if (!(Number(play.payout) > 0)) return undefined;
    if (payment === 'nothing' && this.tinyPayouts.size < MAX_KEPT)
      this.tinyPayouts.set(round, String(play.payout));
    return shortfallOf(play, Number(play.multiplier ?? 0));
  }

  unpaidWins(context: AuditContext, judged: JudgedRounds): Map<number, UnpaidWin> {
    if (this.isEmpty) return new Map();
    const { merged, isListed } = context;
    const games = new Map<string, PaymentRecord>();
    for (const round of judged.rounds) {
      const payment = this.payment(round);
      if (!payment) continue;
      const { game, params } = merged.terms(round);
      let seen = games.get(game);
      if (!seen) {
        seen = new PaymentRecord(judged.checker.rule(round));
        games.set(game, seen);
        for (const earlier of fromOtherSessions(trustOf(context, round), judged))
          seen.add({ ...earlier, payment: earlier.round.payment ?? 'unstated' });
      }
      const settled = { payment, params, outcome: merged.outcome(round) };
      if (seen.add(settled)) seen.unpaid.push({ ...settled, round });
    }
    const found = new Map<number, UnpaidWin>();
    for (const seen of games.values()) {
      // An unlisted site may never say what it pays, or not under a name that we know.
      if (seen.isReversed || !(seen.isStated || isListed)) continue;
      for (const win of seen.unpaid) {
        const settled = win.payment === 'nothing' ? (this.tinyPayouts.get(win.round) ?? '0') : undefined;
        const isProven = settled === '0' && isDocumented(context, judged, win.round) && seen.proves(win);
        found.set(win.round, { settled, isProven });
      }
    }
    return found;
  }

  private payment(round: number): Payment | undefined {
    return PAYMENTS[this.payments.get(round)];
  }
}
