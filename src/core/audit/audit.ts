import { keepBooks } from '../books/keep-books.ts';
import { LuckTally } from '../luck.ts';
import type { Batch, Observation } from '../observation.ts';
import type { Claim } from '../returns/offer.ts';
import type { SiteRules } from '../rules.ts';
import { commitmentsOf } from '../schemes/commitment.ts';
import type { MethodChoice } from '../schemes/method-choice.ts';
import { type SeedingName, seedingNameOf, seedingOf } from '../seedings/catalogue.ts';
import { isShared } from '../sittings/routing.ts';
import { WalkedLinks } from '../sittings/walked-links.ts';
import { recheck } from '../trust/recheck.ts';
import type { AuditContext, JudgedRounds, SeedingAudit } from './context.ts';
import { sumCosts } from './costs.ts';
import { Findings } from './findings.ts';
import { passOverPartBoards } from './found-fields.ts';
import { weighGuessedReadings } from './guessed-readings.ts';
import { schemeOf } from './imported-rounds.ts';
import { type JoinedChecks, joinChecks } from './join-checks.ts';
import { MembershipReader } from './membership.ts';
import { MergedRounds } from './merged-rounds.ts';
import { withoutLaterBets } from './pair/first-release.ts';
import { judgePair } from './pair/judge.ts';
import { judgePerBet } from './per-bet/judge.ts';
import type { AuditResult } from './report.ts';
import { tallyReturns } from './returns/tally-returns.ts';
import { RoundColumns } from './round-columns.ts';
import { reportLikelyCause, reportRounds, reportUnaccounted } from './round-findings.ts';
import { SeedlessChecks } from './seedless-checks.ts';
import { joinSitting } from './sitting/join.ts';
import { judgeSitting } from './sitting/judge.ts';
import type { WalkSource } from './sitting/walking.ts';
import { summarise } from './summary.ts';
import { roundsInOrder } from './timeline.ts';
import { proofsOfPlayed, provenFields, trustReports } from './trusted.ts';
import { passOverUntriedCases } from './untried-cases.ts';

const SEEDING_AUDITS: Record<SeedingName, SeedingAudit> = {
  pair: { judge: judgePair, withoutLaterBets },
  'per-bet': { judge: judgePerBet },
};

const isPlay = ({ kind }: Observation): boolean => kind !== 'gap' && kind !== 'scheme' && kind !== 'detail';

/** Runs work, and yields `progress` at each of its pauses. */
function* withProgress<P, T>(progress: P, work: Generator<unknown, T>): Generator<P, T> {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    yield progress;
  }
}

/** Turns a session's file into its verdict. More batches may be added after a result, and judged again. */
export class Audit {
  private readonly checks: SeedlessChecks;
  private readonly memberships = new MembershipReader();
  private readonly columns: RoundColumns;
  /** Undefined for an unlisted site, whose rules come from the method that its file names. */
  private readonly listedRules: SiteRules | undefined;
  /** The file so far, unless it has shown itself to be no sitting. */
  private held: Batch[] | undefined = [];
  private isSitting = false;

  constructor(
    /** `length`: about how many observations will come, where that is known. `claim` overrules those on record. */
    private readonly subject: {
      hash?: string;
      length?: number;
      keepsBooks?: boolean;
      claim?: Claim;
      walks?: WalkSource;
    },
    private readonly rulesFor: (method?: MethodChoice) => SiteRules | undefined,
    /** Tried only to name the cause when rounds do not fit. */
    private readonly otherSchemes: readonly SiteRules[] = [],
  ) {
    this.listedRules = rulesFor();
    ({ checks: this.checks, columns: this.columns } = this.newColumns(this.listedRules));
  }

  /** How many observations have been added. */
  get length(): number {
    return this.columns.length;
  }

  add(batch: Batch): void {
    const play = this.held && !this.isSitting ? batch.items.find(isPlay) : undefined;
    if (play && isShared(play)) this.isSitting = true;
    else if (play) this.held = undefined;
    this.held?.push(batch);
    this.columns.add(this.memberships.admit(batch, this.columns.length));
  }

  finish(): AuditResult {
    const steps = this.steps();
    for (;;) {
      const step = steps.next();
      if (step.done) return step.value;
    }
  }

  /** Nothing may be added until it has ended. */
  *steps(): Generator<{ done: number; total: number }, AuditResult> {
    const { columns, listedRules, checks } = this;
    if (this.isSitting && this.held)
      return yield* withProgress({ done: 0, total: columns.size }, this.sittingSteps(this.held));
    const scheme = schemeOf(columns);
    const rules = listedRules ?? (scheme && this.rulesFor(scheme.method));
    const trusts = recheck(proofsOfPlayed(scheme?.proofs, columns), {
      rules,
      fields: scheme?.method.results,
    });
    const method = listedRules ? provenFields(scheme?.method, trusts) : scheme?.method;
    const file: Omit<AuditContext, 'membership'> = {
      hash: this.subject.hash,
      rules,
      method,
      trusts,
      otherSchemes: this.otherSchemes,
      isListed: listedRules !== undefined,
      commit: (seed: string) => (listedRules ? listedRules.commit(seed) : commitmentsOf(seed)),
      columns,
      merged: new MergedRounds(columns, method?.results).withSeedsOfRows(),
      isPaidShort: (round) => checks.status(round) === 'short',
      findings: new Findings(),
      rounds: roundsInOrder(columns),
    };
    const seedingAudit = SEEDING_AUDITS[seedingNameOf(rules)];
    const reading = this.memberships.of(file, seedingAudit);
    let placed = reading.next();
    for (; !placed.done; placed = reading.next()) yield { done: 0, total: columns.size };
    const context: AuditContext = { ...file, rounds: placed.value.rounds, membership: placed.value };
    const judging = seedingAudit.judge(context);
    for (let step = judging.next(), done = 0; ; step = judging.next()) {
      if (!step.done) {
        done = Math.min(columns.size, done + step.value);
        yield { done, total: columns.size };
        continue;
      }
      const judged = step.value;
      passOverPartBoards(context, judged);
      passOverUntriedCases(context, judged);
      const isUnproven = weighGuessedReadings(context, judged, checks);
      const joined = joinChecks(context, judged, checks, isUnproven);
      reportUnaccounted(context, judged, checks);
      const progress = { done, total: columns.size };
      reportRounds(context, judged, yield* withProgress(progress, reportLikelyCause(context, judged)));
      return yield* withProgress(progress, this.conclude(context, judged, checks, joined, isUnproven));
    }
  }

  /** A sitting's bets are read again, each completed with what its round showed. */
  private *sittingSteps(batches: readonly Batch[]): Generator<unknown, AuditResult> {
    const { walks = { links: new WalkedLinks() } } = this.subject;
    const sitting = yield* judgeSitting(batches, this.listedRules, this.otherSchemes, walks);
    const { checks, columns } = this.newColumns(sitting.rules);
    for (const batch of sitting.completed) columns.add(batch);
    const { context, judged, joined, isUnproven } = joinSitting(sitting, columns, checks);
    return yield* this.conclude(context, judged, checks, joined, isUnproven);
  }

  private newColumns(rules: SiteRules | undefined): { checks: SeedlessChecks; columns: RoundColumns } {
    const checks = new SeedlessChecks(this.subject.keepsBooks ? undefined : new LuckTally());
    const columns = new RoundColumns(
      (round, item, terms, hadEnded) => checks.add(rules, round, item, terms, hadEnded),
      (item) => checks.noteUnanswered(item),
      this.subject.length,
    );
    return { checks, columns };
  }

  private *conclude(
    context: AuditContext,
    judged: JudgedRounds,
    checks: SeedlessChecks,
    joined: JoinedChecks,
    isUnproven: (round: number) => boolean,
  ): Generator<unknown, AuditResult> {
    const returns = yield* tallyReturns(context, judged, {
      failures: joined.failures,
      isUnproven,
      claim: this.subject.claim,
    });
    const { report, table } = summarise(context, judged, checks, joined);
    const trust = trustReports(context);
    const owed = yield* sumCosts(context, judged, checks, { report, table });
    const books = this.subject.keepsBooks ? yield* keepBooks(context, judged, table, returns) : undefined;
    const isSeedPerBet = !context.isSitting && seedingOf(context.rules).hasSeedPerRound;
    return {
      report: {
        ...report,
        ...(owed && { owed }),
        ...(returns.length > 0 && { returns }),
        ...(isSeedPerBet && { isSeedPerBet }),
        ...(trust.length > 0 && { trust }),
        method: context.method,
      },
      table,
      books,
    };
  }
}
