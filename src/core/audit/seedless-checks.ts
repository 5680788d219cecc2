import {
  type Choice,
  choicesIn,
  choicesOf,
  compareChoices,
  compareHands,
  type TermsFault,
} from '../checks/choices.ts';
import { checkPayout, checkWatchedPayout, isPaidNothing, type WatchedPayout } from '../checks/payout.ts';
import { ruleOf } from '../checks/result.ts';
import { compareSettings, compareStake, settingsAsSent } from '../checks/terms.ts';
import type { LuckTally } from '../luck.ts';
import { CLOCK_MARGIN } from '../moment.ts';
import { decimalPlaces, numberOf } from '../money.ts';
import type { ObservationOf } from '../observation.ts';
import { placesIn } from '../places-in.ts';
import type { Params, Sent } from '../play.ts';
import type { GameRule, PayoutCheck, SiteRules } from '../rules.ts';
import type { Difference } from '../verdict.ts';
import { Column } from './columns/column.ts';
import { RecordColumn } from './columns/record-column.ts';
import { GuessedPayments } from './guessed-payouts.ts';
import type { Terms } from './merge.ts';

type Round = ObservationOf<'round'>;

/** From the least to the most telling: a later sighting can only raise a round's status. */
const STATUSES = ['not-checked', 'match', 'over', 'short'] as const;
const RANKS = placesIn(STATUSES);
const MAX_KEPT_CHECKS = 1000;
const MAX_FAULTS_OF_ROUND = 8;

/** The bits of `marks`. */
const [TALLIED, SENT_FROM_HERE, LOST_UNSHOWN, PAID_BY_ROW] = [1, 2, 4, 8];

/** What the later steps of a round are held to. */
interface InPlay {
  /** The request that placed it or, where that was not seen, its first sighting. */
  bet: Sent;
  /** `bet` is a request that got no answer, so it may not be this round's. */
  isBetAssumed?: boolean;
  /** Some request of the round was recorded. */
  isWatched: boolean;
  choices?: readonly Choice[];
  raises?: number;
}

/** The reply lists only some of the tiles that were sent, as when it stops at a mine. */
const isCutShort = (step: Sent | undefined, { picks }: Params): boolean =>
  step?.game === 'mines' && step.params.picks?.some((tile) => !picks?.includes(tile)) === true;

/** Stored rounds share the objects that they repeat, so those are told apart by address. */
const hasSameTerms = (a: Round, b: Round): boolean =>
  a.sent === b.sent &&
  a.params === b.params &&
  a.amount === b.amount &&
  a.displayAmount === b.displayAmount &&
  a.currency === b.currency;

/** The checks that need no seed: answer, terms and payout. They are made as the rounds come, and keep no amounts. */
export class SeedlessChecks {
  readonly guessed = new GuessedPayments();
  /** `at`: when the reply that showed it came. */
  readonly faults = new Map<number, (TermsFault & { at: number })[]>();
  /** For a round with a fault: the request that placed it. */
  readonly bets = new Map<number, Sent>();
  /** What the request that ended a round asked for, where the reply says otherwise or less. */
  readonly lastAsked = new RecordColumn<Params>();
  /** The rounds whose last reply left out what the payout check needs. */
  readonly obstacles = new Map<number, NonNullable<WatchedPayout['obstacle']>>();
  /** The first rounds that were paid wrongly. */
  readonly payouts = new Map<number, PayoutCheck & { currency?: string }>();
  /** By round: the game that was sent, where the reply named another. */
  readonly otherGames = new Map<number, string>();
  /** Some round is of a game whose replies are read by guesswork. */
  hasGuessedReadings = false;
  private readonly inPlay = new Map<number, InPlay>();
  /** By game: the latest bet that got no answer. It may come back as a resumed round. */
  private readonly lostBets = new Map<string, Sent>();
  private readonly statuses = new Column();
  /** What a round of several steps was paid when it ended. */
  private readonly prizes = new Column();
  private readonly marks = new Column();

  /** The last one-step bet whose terms were kept. Autobet repeats it. */
  private kept: Round | undefined;

  /** An audit that keeps books has the odds in those, and tallies no `luck`. */
  constructor(readonly luck: LuckTally | undefined) {}

  /** `rules` are a listed site's. `terms` are the round's so far, of which this sighting may give only some. */
  add(
    rules: SiteRules | undefined,
    round: number,
    item: Round,
    { game, params }: Terms,
    wasClosed: boolean,
  ): void {
    // A reply that closes a round without its result or payout must not free the next from the checks.
    const hadEnded = wasClosed && !this.obstacles.has(round);
    const rule = ruleOf(rules, item.game);
    if (item.source === 'typed' || this.isOtherGame(rules, round, item, game) || (rules && !rule)) return;
    this.hasGuessedReadings ||= rule?.guessedReading !== undefined;
    const isGuessed = !rules || rules.fieldsGuessed === true;
    const held = item.source === 'imported' ? this.inPlay.get(round) : this.follow(round, item, hadEnded);
    const bet = held?.isWatched ? held.bet : undefined;
    if (item.sent?.step === 'choice') this.dropOvertakenFaults(round, choicesIn(item.sent) ?? [], item);
    if (held && bet && !hadEnded && item.source !== 'imported') this.checkTerms(round, item, held, isGuessed);
    const step = item.sent?.step ? item.sent : bet && !item.continued ? bet : undefined;
    if (bet && !hadEnded && !item.open) {
      if (this.faults.has(round)) this.bets.set(round, bet);
      if (step && (this.faults.has(round) || isCutShort(step, params)))
        this.lastAsked.set(round, step.params);
    }
    if (held && item.open) held.choices = choicesIn({ game: item.game, params });

    const asSent = bet && !this.faults.has(round) ? settingsAsSent(bet, params) : params;
    const amount = item.amount ?? bet?.amount;
    const play =
      asSent === item.params && amount === item.amount ? item : { ...item, params: asSent, amount };
    const isCheckedHere = item.source === 'imported' && hadEnded && this.status(round) !== 'not-checked';
    if (rule && rule.problem(params) === undefined) {
      if (isCheckedHere) this.holdRowToRecord(round, item, checkPayout(rule, play));
      else this.checkPayment(rule, round, play, bet, isGuessed);
    }
    const shortfall = bet && isGuessed && !item.open && this.guessed.add(round, play, bet);
    if (shortfall) this.addFault(round, item, { difference: shortfall, isDoubt: true });
    if (item.source === 'traffic' && !item.open && choicesOf(game)) this.holdToPrize(round, item);
    if (!item.open && !this.obstacles.has(round)) this.inPlay.delete(round);
    else if (held) this.inPlay.set(round, held);
  }

  noteUnanswered({ game, params, amount, currency, step, answer }: ObservationOf<'unanswered'>): void {
    if (!step && answer !== 'refusal') this.lostBets.set(game, { game, params, amount, currency });
  }

  status(round: number): PayoutCheck['status'] {
    return STATUSES[this.statuses.get(round)] ?? 'not-checked';
  }

  /** How the round's stake or currency differs from the one sent. */
  otherStake(round: number): Difference | undefined {
    const isOfStake = ({ difference: { field } }: TermsFault): boolean =>
      field === 'amount' || field === 'currency';
    return this.faults.get(round)?.find(isOfStake)?.difference;
  }

  wasSentFromHere(round: number): boolean {
    return (this.marks.get(round) & SENT_FROM_HERE) !== 0;
  }

  /** It was paid nothing, and what was shown does not tell how it lost: a tower's row without all its eggs. */
  isLostUnshown(round: number): boolean {
    return this.obstacles.has(round) && (this.marks.get(round) & LOST_UNSHOWN) !== 0;
  }

  private mark(round: number, bit: number): void {
    this.marks.set(round, this.marks.get(round) | bit);
  }

  /** Only the names of the games that we check are known to be the same in a request and its reply. */
  private isOtherGame(rules: SiteRules | undefined, round: number, item: Round, begunAs: string): boolean {
    const game = item.sent?.game ?? begunAs;
    if (item.source !== 'imported' && game !== item.game && ruleOf(rules, game))
      this.otherGames.set(round, game);
    return this.otherGames.has(round);
  }

  private follow(round: number, item: Round, hadEnded: boolean): InPlay | undefined {
    const { sent, game, params, amount, displayAmount, currency } = item;
    let held = this.inPlay.get(round);
    if (sent && !sent.step) {
      held = { bet: sent, isWatched: true, choices: held?.choices };
      this.mark(round, SENT_FROM_HERE);
      this.lostBets.delete(game);
    } else if (!held && !hadEnded && (sent || item.open)) {
      const lost = item.continued && this.lostBets.get(game);
      const bet = lost || { game, params, amount: displayAmount ?? amount, currency };
      held = { bet, isBetAssumed: !!lost, isWatched: false };
      this.lostBets.delete(game);
    }
    if (held && sent) held.isWatched = true;
    if (held && sent?.raises) held.raises = (held.raises ?? 0) + 1;
    return held;
  }

  private checkTerms(
    round: number,
    item: Round,
    { bet, isBetAssumed, choices, raises = 0 }: InPlay,
    isGuessed: boolean,
  ): void {
    if (bet === item.sent && this.kept && hasSameTerms(item, this.kept)) return;
    const setting =
      compareSettings(bet, item) ?? (item.sent?.params.held && compareSettings(item.sent, item));
    // A round that comes back ended, unasked, may have been lost on another device.
    const sent =
      item.sent ?? (item.open ? undefined : { game: item.game, params: {}, step: 'choice' as const });
    const choice = sent && compareChoices(sent, item, choices);
    const doubt = compareStake(bet, item, raises) ?? (item.sent && compareHands(item.sent, item, raises));
    if (!setting && !doubt && bet === item.sent && !choicesOf(bet.game)) this.kept = item;
    if (setting)
      this.addFault(round, item, { difference: setting, isDoubt: isGuessed || isBetAssumed || undefined });
    if (choice) this.addFault(round, item, isGuessed || !item.sent ? { ...choice, isDoubt: true } : choice);
    if (doubt) this.addFault(round, item, { difference: doubt, isDoubt: true });
  }

  /** A second ending must not take back what the first one paid. */
  private holdToPrize(round: number, item: Round): void {
    const { payout, currency } = item;
    const prize = this.prizes.get(round);
    if (numberOf(payout) > prize) this.prizes.set(round, numberOf(payout));
    if (!(numberOf(payout) < prize * 0.99)) return;
    const difference = { field: 'payout', expected: String(prize), settled: payout, currency } as const;
    this.addFault(round, item, { difference, isDoubt: true });
  }

  /** A sheet may have rounded a payout that was recorded. One that is lower than rounding explains is a doubt. */
  private holdRowToRecord(round: number, item: Round, row: PayoutCheck | undefined): void {
    if (row?.status !== 'short' || row.subject !== 'payout' || this.status(round) === 'short') return;
    const { shown: settled = '0', expected, difference } = row;
    if (Number(difference) < 10 ** -Math.max(2, decimalPlaces(settled))) return;
    const { currency } = item;
    this.addFault(round, item, {
      difference: { field: 'payout', expected, settled, currency },
      isDoubt: true,
    });
  }

  /** Replies can overtake each other, so a choice that one holds may turn out to have been on its way. */
  private dropOvertakenFaults(round: number, sent: readonly Choice[], { at, took = 0 }: Round): void {
    const left = this.faults
      .get(round)
      ?.filter(
        (fault) => !sent.some((choice) => choice === fault.stranger) || at - took > fault.at + CLOCK_MARGIN,
      );
    if (left?.length === 0) this.faults.delete(round);
    else if (left) this.faults.set(round, left);
  }

  private addFault(round: number, { at }: Round, fault: TermsFault): void {
    const faults = this.faults.get(round) ?? [];
    const isKnown = faults.some(({ difference }) => difference.field === fault.difference.field);
    if (!isKnown || fault.stranger !== undefined)
      this.faults.set(round, [...faults, { ...fault, at }].slice(0, MAX_FAULTS_OF_ROUND));
  }

  private checkPayment(
    rule: GameRule,
    round: number,
    play: Round,
    bet: Sent | undefined,
    isGuessed: boolean,
  ): void {
    if (this.luck && !play.open && play.outcome && !(this.marks.get(round) & TALLIED)) {
      this.mark(round, TALLIED);
      this.luck.add(rule, play);
    }
    if (bet && isGuessed) return;
    // The result's check holds the multiplier to the rest, so a state that we misread cannot look like a short payout.
    const multiplier =
      rule.guessedReading && play.source !== 'imported' ? play.outcome?.multiplier : undefined;
    const priced = multiplier === undefined ? play : { ...play, outcome: { multiplier } };
    const { check, doubt, obstacle }: WatchedPayout = bet
      ? checkWatchedPayout(rule, priced, bet)
      : { check: checkPayout(rule, priced) };
    if (doubt) this.addFault(round, play, { difference: doubt, isDoubt: true });
    if (obstacle && play.outcome && isPaidNothing(play)) this.mark(round, LOST_UNSHOWN);
    if (obstacle) this.obstacles.set(round, obstacle);
    else if (!play.open && play.payout !== undefined) this.obstacles.delete(round);
    const status = RANKS[check.status];
    // Right steps say nothing of a payout that is still to come.
    if (play.open && check.status === 'match') return;
    const isRow = play.source === 'imported';
    // A backup may bring the recorded reply after its row.
    if (!isRow && status > 0 && this.statuses.get(round) > 0 && this.marks.get(round) & PAID_BY_ROW) {
      const row = this.payouts.get(round);
      this.payouts.delete(round);
      this.marks.set(round, this.marks.get(round) & ~PAID_BY_ROW);
      this.statuses.set(round, status);
      this.holdRowToRecord(round, play, row);
    } else if (status <= this.statuses.get(round)) return;
    if (isRow) this.mark(round, PAID_BY_ROW);
    this.statuses.set(round, status);
    const room = check.status === 'short' ? 2 * MAX_KEPT_CHECKS : MAX_KEPT_CHECKS;
    if (check.status !== 'match' && this.payouts.size < room)
      this.payouts.set(round, { ...check, currency: play.currency });
  }
}
