import { keepBooks } from '../books/keep-books.ts';
import { LuckTally } from '../luck.ts';
import type { Batch } from '../observation.ts';
import type { SiteRules } from '../rules.ts';
import { commitmentsOf } from '../schemes/commitment.ts';
import type { MethodChoice } from '../schemes/method-choice.ts';
import { Claims } from './claims.ts';
import { sumCosts } from './costs.ts';
import { Findings } from './findings.ts';
import type { Hearing } from './hearing.ts';
import { Ledger } from './ledger.ts';
import { judgePair } from './pair/judge.ts';
import { judgePerBet } from './per-bet/judge.ts';
import { Placings } from './placing.ts';
import type { AuditResult } from './report.ts';
import { RoundChecks } from './round-checks.ts';
import { reportRounds } from './round-findings.ts';
import { joinChecks } from './round-verdicts.ts';
import { summarise } from './summary.ts';
import { roundsInOrder } from './timeline.ts';
import { reportUnaccounted } from './unaccounted.ts';

/** Runs work that yields nothing, and yields `progress` at each of its pauses. */
function* telling<P, T>(progress: P, work: Generator<void, T>): Generator<P, T> {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    yield progress;
  }
}

/** Folds a session's file into its verdict. More batches may be added after a result, and judged again. */
export class Audit {
  private readonly checks: RoundChecks;
  private readonly placings = new Placings();
  private readonly ledger: Ledger;
  /** Undefined for an unlisted site, whose rules come from the method that its file names. */
  private readonly listedRules: SiteRules | undefined;

  constructor(
    /** `length`: about how many observations will come, where that is known. */
    private readonly subject: { hash?: string; length?: number; keepsBooks?: boolean },
    private readonly rulesFor: (method?: MethodChoice) => SiteRules | undefined,
    /** Tried only to name the cause when rounds do not fit. */
    private readonly otherSchemes: readonly SiteRules[] = [],
  ) {
    this.listedRules = rulesFor();
    this.checks = new RoundChecks(subject.keepsBooks ? undefined : new LuckTally());
    this.ledger = new Ledger(
      (round, item, hadEnded) =>
        this.checks.add(this.listedRules, round, item, this.ledger.terms.get(round) ?? item, hadEnded),
      (item) => this.checks.noteUnanswered(item),
      subject.length,
    );
  }

  /** How many observations have been added. */
  get length(): number {
    return this.ledger.length;
  }

  add(batch: Batch): void {
    this.ledger.add(this.placings.admit(batch, this.ledger.length));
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
    const { ledger, listedRules, checks } = this;
    const method = listedRules ? undefined : ledger.entries('scheme').at(-1)?.item.method;
    const rules = listedRules ?? (method && this.rulesFor(method));
    const file: Omit<Hearing, 'placing'> = {
      hash: this.subject.hash,
      rules,
      method,
      otherSchemes: this.otherSchemes,
      isListed: listedRules !== undefined,
      commit: (seed: string) => (listedRules ? listedRules.commit(seed) : commitmentsOf(seed)),
      ledger,
      claims: new Claims(ledger, method?.results),
      findings: new Findings(),
      rounds: roundsInOrder(ledger),
    };
    const placement = this.placings.of(file);
    let placed = placement.next();
    for (; !placed.done; placed = placement.next()) yield { done: 0, total: ledger.size };
    const hearing: Hearing = { ...file, rounds: placed.value.rounds, placing: placed.value };
    const isSeedPerBet = rules?.seeding === 'per-bet';
    const judging = isSeedPerBet ? judgePerBet(hearing) : judgePair(hearing);
    for (let step = judging.next(), done = 0; ; step = judging.next()) {
      if (!step.done) {
        done = Math.min(ledger.size, done + step.value);
        yield { done, total: ledger.size };
        continue;
      }
      const ruling = step.value;
      const verdicts = joinChecks(hearing, ruling, checks);
      reportUnaccounted(hearing, ruling, checks);
      reportRounds(hearing, ruling);
      const { report, table } = summarise(hearing, ruling, checks, verdicts);
      const progress = { done, total: ledger.size };
      const owed = yield* telling(progress, sumCosts(hearing, ruling, checks, { report, table }));
      const books = this.subject.keepsBooks
        ? yield* telling(progress, keepBooks(hearing, ruling, table))
        : undefined;
      return {
        report: { ...report, ...(owed && { owed }), ...(isSeedPerBet && { isSeedPerBet }), method },
        table,
        books,
      };
    }
  }
}
