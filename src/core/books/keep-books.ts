import type { AuditContext, JudgedRounds } from '../audit/context.ts';
import { type RoundTable, VERDICT_OF_CODE } from '../audit/report.ts';
import { currencyOf, type Exact, plus, roughly, Sum } from '../money.ts';
import type { GameReturn } from '../returns/report.ts';
import type { Odds } from '../rules.ts';
import type { Counts } from '../verdict.ts';
import { dayOf, type Frequencies, type Line, runName } from './lines.ts';
import { LosingRuns } from './losing-runs.ts';

const ROUNDS_PER_STEP = 16_384;
const HOUR = 3_600_000;
/** A page names the games and currencies. Past this many pairs of them, rounds are counted and not summed. */
const MAX_KINDS = 500;

/** Of a report's returns, in points. */
const LAST_PLACE = 0.01;

const rounded = (number: number): string => plus(number.toPrecision(12), 0);

/** Up to the next step of a tenth, so that a year of different stakes makes few entries: 10 and 10.5 are both 10.8. */
const oneRoundedUp = (size: number): Frequencies =>
  size > 0 ? { [(1.1 ** Math.ceil(Math.log(size) / Math.log(1.1))).toPrecision(3)]: 1 } : {};

/** A line while rounds are added to it. */
class LineBuilder {
  readonly counts: Counts = { match: 0, mismatch: 0, waiting: 0, unchecked: 0 };
  private readonly staked = new Sum();
  private readonly paid = new Sum();
  readonly runs: Frequencies = {};
  unpriced = 0;
  private withoutOdds = 0;
  /** Of the rounds with odds: what they staked, and what the game's pay rule would return of it. */
  private atStake = 0;
  private byRule = 0;
  private paidWithoutOdds = 0;
  private variance = 0;
  private best = 0;
  private rise = 0;
  private fall = 0;

  constructor(
    private readonly head: Pick<Line, 'day' | 'hour' | 'game' | 'currency'>,
    readonly isSummed: boolean,
  ) {}

  add(exactStake: Exact, exactPaid: Exact, odds: Odds | undefined): void {
    this.staked.add(exactStake);
    this.paid.add(exactPaid);
    const stake = roughly(exactStake);
    const paid = roughly(exactPaid);
    this.best += odds ? Math.max(paid, stake * odds.best) : paid;
    if (!odds) {
      this.withoutOdds++;
      this.paidWithoutOdds += paid;
      return;
    }
    this.atStake += stake;
    this.byRule += stake * odds.mean;
    this.variance += stake * stake * odds.variance;
    this.rise = Math.max(this.rise, stake * (odds.best - odds.mean));
    this.fall = Math.max(this.fall, stake * odds.worstFall);
  }

  /** A pay rule may be a guess or out of date. Where the prices that were seen give another return, that counts. */
  private expected(returns: readonly GameReturn[]): number {
    const { atStake, byRule } = this;
    const seen = returns.find(({ game, basis }) => game === this.head.game && basis === 'seen');
    if (!seen || atStake === 0) return byRule;
    const percent = (100 * byRule) / atStake;
    const nearest = Math.min(Math.max(percent, seen.lowest), seen.highest);
    return Math.abs(nearest - percent) > LAST_PLACE ? (atStake * nearest) / 100 : byRule;
  }

  close(returns: readonly GameReturn[]): Line {
    const { head, counts, unpriced, withoutOdds, runs } = this;
    return {
      ...{ ...head, ...counts, unpriced, withoutOdds, runs },
      staked: this.staked.text(),
      paid: this.paid.text(),
      expected: rounded(this.expected(returns) + this.paidWithoutOdds),
      variance: rounded(this.variance),
      best: rounded(this.best),
      rises: oneRoundedUp(this.rise),
      falls: oneRoundedUp(this.fall),
    };
  }
}

/** A session's lines. Rounds come in order, so most go where the one before went. */
class SessionLines {
  readonly all = new Map<string, LineBuilder>();
  private readonly kinds = new Set<string>();
  private last?: { from: number; game: string; currency: string | undefined; line: LineBuilder };

  find(at: number, game: string, currency: string | undefined): LineBuilder {
    const { last } = this;
    if (last?.game === game && last.currency === currency && at >= last.from && at < last.from + HOUR)
      return last.line;
    const kind = { game, currency: currencyOf(currency) };
    if (this.kinds.size < MAX_KINDS) this.kinds.add(JSON.stringify(kind));
    const isSummed = this.kinds.has(JSON.stringify(kind));
    const date = new Date(at);
    const head = { day: dayOf(at), hour: date.getHours(), ...(isSummed ? kind : { game: '', currency: '' }) };
    const name = JSON.stringify(head);
    const line = this.all.get(name) ?? new LineBuilder(head, isSummed);
    this.all.set(name, line);
    const from = at - (date.getMinutes() * 60 + date.getSeconds()) * 1000 - date.getMilliseconds();
    this.last = { from, game, currency, line };
    return line;
  }
}

/** What a session staked and paid, and what chance had in store, hour by hour. Yields now and then. */
export function* keepBooks(
  { columns, merged }: AuditContext,
  { rounds, checker }: JudgedRounds,
  { states }: RoundTable,
  returns: readonly GameReturn[],
): Generator<void, Line[]> {
  const { stakes, payouts, currencies } = columns.amounts;
  const lines = new SessionLines();
  const runs = new LosingRuns<LineBuilder>();
  const enter = (round: number, code: number): void => {
    const { game, params } = checker.terms(round);
    const line = lines.find(columns.shownTime(round), game, currencies.get(round));
    line.counts[VERDICT_OF_CODE[code] ?? 'unchecked']++;
    const pricing = checker.rule(round)?.payout;
    const outcome = pricing && merged.outcome(round);
    const given = outcome && pricing.odds(params, outcome);
    const odds = given && given.variance >= 0 && given.mean > 0 && given.best < 1e30 ? given : undefined;
    runs.add(odds, line);
    const stake = stakes.exact(round);
    const paid = payouts.exact(round) ?? merged.payout(round);
    if (line.isSummed && stake !== undefined && paid !== undefined) line.add(stake, paid, odds);
    else line.unpriced++;
  };
  for (let from = 0; from < rounds.length; from += ROUNDS_PER_STEP) {
    const to = Math.min(rounds.length, from + ROUNDS_PER_STEP);
    for (let index = from; index < to; index++) enter(rounds[index] as number, states[index] as number);
    yield;
  }
  const longest = runs.longest();
  if (longest) longest.line.runs[runName(longest.run)] = 1;
  return [...lines.all.values()].map((line) => line.close(returns));
}
