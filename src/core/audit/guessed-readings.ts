// Where nobody has captured a game's replies, a round that fails may only have been misread. It accuses once the
// other rounds of that game, in its session or its proof, have shown the reading to hold, and none fails in the player's favour.
//
// A drill bet on pick 2 is paid nothing, though the seeds take the second drill past its target. Beside five bets
// that fit, that is a warning at most: the site may count its drills from 0. Beside fifty that were each paid as we
// read them, it is a mismatch. But if one of the fifty was paid where we read a loss, it is we who are wrong.
import { restsOnGuessedPrize } from '../checks/result.ts';
import { groupBy } from '../group-by.ts';
import { numberOf } from '../money.ts';
import type { Outcome, Params } from '../play.ts';
import type { Dealt, GameRule, PayoutCheck } from '../rules.ts';
import { BEYOND_LUCK, Fits } from '../trust/fits.ts';
import { fits as fitsSeeds, type Redealt } from '../trust/recheck.ts';
import type { Difference, RoundState } from '../verdict.ts';
import { type AuditContext, type JudgedRounds, roundRef } from './context.ts';
import { IMPORTED, READ_BY_GUESS, STEPS_ASSUMED, TYPED } from './round-columns.ts';
import type { SeedlessChecks } from './seedless-checks.ts';
import { fromOtherSessions, trustOf } from './trusted.ts';

/** Multipliers that are this close, as a share, differ only by rounding. */
const ROUNDING = 0.005;
/** So do those a hundredth apart: binary arithmetic cuts 0.29 to 0.28. */
const LAST_PLACE = 0.0101;
/** For each failure that cost the player nothing, so many rounds must fit. */
const FITS_PER_SLIP = 5;
const OF_STEPS: Difference['field'][] = ['picks', 'moves', 'cash-out'];

/** One recorded round of such a game. */
interface Played {
  state: RoundState;
  params: Params;
  outcome: Outcome;
  /** For each unit staked. NaN where the record does not say. */
  paid: number;
  isStepwise: boolean;
  /** Steps that another tab or device made would explain any result. */
  isAssumed: boolean;
  /** The term that was settled otherwise than it was sent. */
  changed?: Difference['field'];
  payout: PayoutCheck['status'];
  /** Something about its terms is in doubt. */
  hasFault: boolean;
  dealt(): Dealt | undefined;
  falseFitChance(): number;
}

/** One of the session's own. */
type OwnRound = Played & { round: number };

/** A proof holds only rounds whose terms and payout were in order. */
function fromProof(redealt: Redealt): Played {
  const { round, params, outcome, dealt, falseFitChance } = redealt;
  return {
    state: fitsSeeds(redealt) ? 'match' : 'mismatch',
    params,
    outcome,
    paid: outcome.multiplier ?? round.paid ?? Number.NaN,
    isStepwise: round.isStepwise === true,
    isAssumed: round.stepsAssumed === true,
    payout: 'not-checked',
    hasFault: false,
    dealt: () => dealt,
    falseFitChance: () => falseFitChance,
  };
}

/** What the rounds that were read in one way have shown. */
class Evidence {
  rounds = 0;
  hasPaid = false;
  readonly results = new Fits();
  /** The multipliers alone: three depths that fit say nothing of which drill is paid. */
  readonly multipliers = new Fits();
  /** Whether a round whose steps are certain was seen to pay, and one not to. A lost step may be counted otherwise. */
  readonly endings = new Set<boolean>();
  /** These two only where the prizes are weak: the settings seen, and along what span each prize was paid at them. */
  readonly settings = new Set<string>();
  readonly prizes = new Map<string, { from: number; to: number }>();
  readonly #proven = new Set<Fits>();

  shows(fits: Fits): boolean {
    return this.#proven.has(fits) || fits.chanceBeside(this.rounds - fits.count) < BEYOND_LUCK;
  }

  /** What the rounds so far show stays shown, however many of the next ones fail. */
  settle(): void {
    for (const fits of [this.results, this.multipliers]) if (this.shows(fits)) this.#proven.add(fits);
  }
}

/** One game's recorded rounds in a session. */
class GameRecord {
  private readonly readings = new Map<string, Evidence>();

  constructor(
    private readonly rule: GameRule,
    private readonly context: AuditContext,
    private readonly judged: JudgedRounds,
    private readonly checks: SeedlessChecks,
  ) {}

  /** Withdraws the mismatches that the record does not prove. Returns the rounds whose terms or payout it does. */
  weigh(rounds: number[]): number[] {
    const { roundStates } = this.judged;
    const suspects = rounds.flatMap((round) => [this.played(round)].filter((one) => this.isSuspect(one)));
    if (suspects.length === 0) return [];
    const earlier = fromOtherSessions(trustOf(this.context, rounds[0] ?? 0), this.judged).map(fromProof);
    for (const played of earlier) {
      this.learnFrom(played);
      this.evidenceFor(played).settle();
    }
    for (const round of rounds) this.learnFrom(this.played(round));
    const telling = [...earlier, ...suspects];
    const isMisread = telling.some((played) => this.isInPlayersFavour(played)) || this.slipsOften(telling);
    const proven: number[] = [];
    const doubted: number[] = [];
    for (const played of suspects) {
      const { round, state, params } = played;
      const evidence = this.evidenceFor(played);
      const isShown = evidence.shows(evidence.results);
      const canAccuse = isShown && !isMisread && !this.rule.problem(params);
      if (canAccuse && this.provesTermsOrPayout(played)) proven.push(round);
      if (state === 'mismatch' && canAccuse && this.provesResult(played)) continue;
      if (state === 'mismatch') roundStates.set(round, 'method-unconfirmed');
      if (state === 'match' && this.isInPlayersFavour(played)) roundStates.set(round, 'terms-differ');
      if (isShown && hasFailed(played) && (this.isResultWrong(played) || this.isPaidLess(played)))
        doubted.push(round);
    }
    if (doubted.length > 0) this.reportDisagreement(doubted);
    return proven;
  }

  /** No record vouches for the prize of a round that was typed or imported, or for a row that we read by a guess. */
  weighStated(rounds: number[]): void {
    const { roundStates } = this.judged;
    for (const round of rounds) {
      if (roundStates.state(round) !== 'mismatch') continue;
      const played = this.played(round);
      const dealt = played.dealt();
      const isGuessed = this.context.columns.has(round, READ_BY_GUESS);
      if (isGuessed || (dealt && restsOnGuessedPrize(this.rule, played.params, played.outcome, dealt)))
        roundStates.set(round, 'method-unconfirmed');
    }
  }

  private played(round: number): OwnRound {
    const { columns, merged } = this.context;
    const { stakes, payouts } = columns.amounts;
    const outcome = merged.outcome(round) ?? {};
    return {
      round,
      state: this.judged.roundStates.state(round),
      params: merged.terms(round).params,
      outcome,
      paid: outcome.multiplier ?? numberOf(payouts.text(round)) / numberOf(stakes.text(round)),
      isStepwise: columns.first.get(round) !== columns.last.get(round),
      isAssumed: columns.has(round, STEPS_ASSUMED),
      changed: this.checks.faults.get(round)?.find(({ isDoubt }) => !isDoubt)?.difference.field,
      payout: this.checks.status(round),
      hasFault: this.checks.faults.has(round),
      dealt: () => this.dealt(round, outcome),
      falseFitChance: () => Number(this.judged.checker.falseFitChance(round)),
    };
  }

  private isSuspect(played: Played): boolean {
    return (
      hasFailed(played) || !!played.changed || played.payout === 'short' || this.isInPlayersFavour(played)
    );
  }

  /** Rounds that show other fields or a bonus, or that are played step by step, rest on other guesses. */
  private evidenceFor({ outcome, isStepwise }: Played): Evidence {
    const hasBonus = (outcome.spins?.length ?? 0) > 1;
    const reading = `${Object.keys(outcome).sort()} ${isStepwise} ${hasBonus}`;
    const evidence = this.readings.get(reading) ?? new Evidence();
    this.readings.set(reading, evidence);
    return evidence;
  }

  private learnFrom(played: Played): void {
    const { state, params, outcome, paid } = played;
    const evidence = this.evidenceFor(played);
    evidence.rounds++;
    if (state !== 'match' || this.isSuspect(played) || played.hasFault) return;
    evidence.results.add(played.falseFitChance());
    evidence.multipliers.add(this.rule.luck(params, { multiplier: outcome.multiplier }));
    evidence.hasPaid ||= paid > 0;
    if (!played.isAssumed) evidence.endings.add(paid > 0);
    if (!this.rule.guessedReading?.weakPrizes) return;
    evidence.settings.add(this.settingsOf(params));
    const { prize, at } = this.prizeDue(played);
    const { from = at, to = at } = evidence.prizes.get(prize) ?? {};
    evidence.prizes.set(prize, { from: Math.min(from, at), to: Math.max(to, at) });
  }

  private areStepsCertain(played: Played): boolean {
    return !played.isAssumed && (!played.isStepwise || this.evidenceFor(played).endings.has(played.paid > 0));
  }

  private provesResult(played: Played): boolean {
    if (!this.areStepsCertain(played)) return false;
    if (this.isResultWrong(played)) return true;
    const evidence = this.evidenceFor(played);
    return this.isPaidLess(played) && evidence.shows(evidence.multipliers) && this.wasPrizePaid(played);
  }

  private provesTermsOrPayout(played: OwnRound): boolean {
    const evidence = this.evidenceFor(played);
    if (played.changed) {
      if (OF_STEPS.includes(played.changed) && !this.areStepsCertain(played)) return false;
      const sent = this.checks.bets.get(played.round)?.params ?? {};
      return !this.rule.guessedReading?.weakPrizes || evidence.settings.has(this.settingsOf(sent));
    }
    // Less than the reply's own multiplier gives needs no pay table, only a win that was paid in full.
    return played.outcome.multiplier === undefined ? this.wasPrizePaid(played) : evidence.hasPaid;
  }

  /** Where the prizes are weak: whether the one due was paid elsewhere, for a dart both nearer in and further out. */
  private wasPrizePaid(played: Played): boolean {
    if (!this.rule.guessedReading?.weakPrizes) return true;
    const { prize, at } = this.prizeDue(played);
    const span = this.evidenceFor(played).prizes.get(prize);
    return span !== undefined && span.from <= at && at <= span.to;
  }

  /** Something that it shows, other than its multiplier, does not follow from the seeds. */
  private isResultWrong(played: Played): boolean {
    const { multiplier, ...result } = played.outcome;
    if (multiplier === undefined) return true;
    const dealt = this.rule.shows(result) && played.dealt();
    return !!dealt && !this.rule.fits(dealt, result, played.params);
  }

  private isPaidLess(played: Played): boolean {
    const due = this.due(played);
    return played.paid < due - Math.max(due * ROUNDING, LAST_PLACE);
  }

  /**
   * A wrong reading can fit some rounds far beyond luck. If the site sorts its gems, the hands that were dealt in
   * order fit, and all the others fail though they are paid rightly.
   */
  private slipsOften(suspects: Played[]): boolean {
    const slips = suspects.filter(
      (played) => hasFailed(played) && !played.isAssumed && !this.isPaidLess(played),
    );
    return slips.length * FITS_PER_SLIP > this.fitting;
  }

  private get fitting(): number {
    return [...this.readings.values()].reduce((sum, { results }) => sum + results.count, 0);
  }

  private isInPlayersFavour(played: Played): boolean {
    const { state, params, outcome, paid } = played;
    if (played.isAssumed || played.changed) return false;
    if (hasFailed(played)) return paid > this.due(played) * (1 + ROUNDING);
    if (state !== 'match') return false;
    const isLossPaid =
      paid > 0 && outcome.multiplier === undefined && this.rule.wins?.(params, outcome) === false;
    return isLossPaid || played.payout === 'over';
  }

  private dealt(round: number, outcome: Outcome): Dealt | undefined {
    const { checker, roundStates, facts, seeds } = this.judged;
    const serverSeed = seeds.get(round)?.serverSeed ?? facts.serverSeed;
    const nonce = roundStates.nonce(round);
    const canDeal = serverSeed !== undefined && nonce >= 0 && !this.rule.problem(checker.terms(round).params);
    return canDeal ? checker.deal(round, serverSeed, nonce, outcome) : undefined;
  }

  /** What the seeds pay for each unit staked, or NaN. */
  private due(played: Played, dealt = played.dealt()): number {
    return (dealt && this.rule.payout?.multiplier(played.params, dealt)) ?? Number.NaN;
  }

  private prizeDue(played: Played): { prize: string; at: number } {
    const dealt = played.dealt();
    const along = this.rule.guessedReading?.bordersAlong;
    const due = this.due(played, dealt);
    return {
      prize: `${this.settingsOf(played.params)} ${due}`,
      at: Number.isNaN(due) ? due : ((along && dealt?.[along]) ?? 0),
    };
  }

  /** All but the picks and guesses, which change no prize. */
  private settingsOf(params: Params): string {
    return this.rule.settings.map(({ name, kind }) => (kind === 'list' ? '' : params[name])).join();
  }

  private reportDisagreement(doubted: number[]): void {
    const { fitting } = this;
    const refs = doubted.map((round) => roundRef(this.context, round));
    this.context.findings.add('method-disagrees', { fitting, failing: doubted.length }, refs, doubted.length);
  }
}

const hasFailed = ({ state }: Played): boolean => state === 'mismatch' || state === 'impossible-result';

/** Leaves unchecked each result that may be misread. Gives the test of a round whose terms and payout may be too. */
export function weighGuessedReadings(
  context: AuditContext,
  judged: JudgedRounds,
  checks: SeedlessChecks,
): (round: number) => boolean {
  if (!checks.hasGuessedReadings) return () => false;
  const { columns } = context;
  const guessedRule = (round: number): GameRule | undefined => {
    const rule = judged.checker.rule(round);
    return rule?.guessedReading && rule;
  };
  const isStated = (round: number) => columns.has(round, IMPORTED | TYPED);
  const proven = new Set<number>();
  for (const [rule, rounds] of groupBy(judged.rounds.filter(guessedRule), guessedRule)) {
    if (!rule) continue;
    const record = new GameRecord(rule, context, judged, checks);
    record.weighStated(rounds.filter(isStated));
    for (const round of record.weigh(rounds.filter((round) => !isStated(round)))) proven.add(round);
  }
  return (round) =>
    isStated(round)
      ? columns.has(round, READ_BY_GUESS)
      : guessedRule(round) !== undefined && !proven.has(round);
}
