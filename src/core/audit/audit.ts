import type { Batch } from '../observation.ts';
import type { SiteRules } from '../rules.ts';
import { commitmentsOf } from '../schemes/commitment.ts';
import type { MethodChoice } from '../schemes/method-choice.ts';
import { Claims } from './claims.ts';
import { gameRule } from './dealer.ts';
import { Findings } from './findings.ts';
import type { Hearing } from './hearing.ts';
import { Ledger } from './ledger.ts';
import { judgePair } from './pair/judge.ts';
import { judgePerBet } from './per-bet.ts';
import type { AuditResult, Handover } from './report.ts';
import { reportRounds } from './round-findings.ts';
import { restore, type Snapshot, snapshotOf } from './snapshot.ts';
import { summarise } from './summary.ts';
import { Takings } from './takings.ts';
import { roundsInOrder } from './timeline.ts';

export interface FullResult extends AuditResult {
  handovers: Handover[];
}

/** Folds a session's file into its verdict. More batches may be added after a result, and judged again. */
export class Audit {
  private readonly takings = new Takings();
  private readonly ledger: Ledger;
  /** Undefined for an unlisted site, whose rules come from the method that its file names. */
  private readonly listedRules: SiteRules | undefined;

  constructor(
    /** `length`: about how many observations will come, where that is known. */
    private readonly subject: { hash?: string; length?: number },
    private readonly rulesFor: (method?: MethodChoice) => SiteRules | undefined,
    /** Tried only to name the cause when rounds do not fit. */
    private readonly otherSchemes: readonly SiteRules[] = [],
  ) {
    this.listedRules = rulesFor();
    this.ledger = new Ledger((round, item) => {
      const rule = gameRule(this.listedRules, item.game);
      if (rule) this.takings.add(round, item, this.ledger.terms.get(round)?.params ?? item.params, rule);
    }, subject.length);
  }

  /** How many observations have been added. */
  get length(): number {
    return this.ledger.length;
  }

  add(batch: Batch): void {
    this.ledger.add(batch);
  }

  /** All that has been added, for `restore` in the same release. It must be cloned before more is added. */
  snapshot(): Snapshot {
    return snapshotOf({ ledger: this.ledger, takings: this.takings });
  }

  restore(snapshot: Snapshot): void {
    restore({ ledger: this.ledger, takings: this.takings }, snapshot);
  }

  finish(): FullResult {
    const steps = this.steps();
    for (;;) {
      const step = steps.next();
      if (step.done) return step.value;
    }
  }

  /** Nothing may be added until it has ended. */
  *steps(): Generator<{ done: number; total: number }, FullResult> {
    const { ledger, listedRules, takings } = this;
    const method = listedRules ? undefined : ledger.entries('scheme').at(-1)?.item.method;
    const rules = listedRules ?? (method && this.rulesFor(method));
    const hearing: Hearing = {
      hash: this.subject.hash,
      rules,
      otherSchemes: this.otherSchemes,
      isListed: listedRules !== undefined,
      commit: (seed) => (listedRules ? listedRules.commit(seed) : commitmentsOf(seed)),
      ledger,
      claims: new Claims(ledger, method?.results),
      findings: new Findings(),
      rounds: roundsInOrder(ledger),
    };
    const judging = rules?.seeding === 'per-bet' ? judgePerBet(hearing) : judgePair(hearing);
    for (let step = judging.next(), done = 0; ; step = judging.next()) {
      if (!step.done) {
        done = Math.min(ledger.size, done + step.value);
        yield { done, total: ledger.size };
        continue;
      }
      reportRounds(hearing, step.value, takings);
      const { report, table } = summarise(hearing, step.value, takings);
      return { report: { ...report, method }, table, handovers: step.value.handovers };
    }
  }
}
