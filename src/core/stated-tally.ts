import type { LeftOut, Owed } from './audit/report.ts';
import { biasOf } from './bias/bias-of.ts';
import { crashRuleOf } from './chains/crash-rule.ts';
import {
  addToSummary,
  type CrashSummary,
  type HeldRound,
  judgeHeld,
  type LaterHash,
} from './chains/stated.ts';
import { type Walking, withWalksDone } from './chains/walk.ts';
import {
  checkRound,
  type RoundCheck,
  type StatedRound,
  seedsOf,
  settingsOf,
  withVersion,
} from './check-round.ts';
import { ruleOf } from './checks/result.ts';
import { costOfStated } from './cost.ts';
import { type DiagnosedRound, diagnose, mayBeHash } from './diagnose.ts';
import { explainHash } from './explain-round.ts';
import { finish } from './method-search/search.ts';
import { addCost, NOTHING_OWED, owedFor } from './owed.ts';
import type { Claim } from './returns/offer.ts';
import type { GameReturn } from './returns/report.ts';
import { SiteReturns } from './returns/tally.ts';
import type { PayoutCheck, SiteRules } from './rules.ts';
import { rulesOfStated } from './stated-rules.ts';
import { diagnosisOf, searchInPlaceOfTried } from './tried-method.ts';
import type { TypedSeeds } from './typed-seeds.ts';
import {
  type Counts,
  FINDING_LEVELS,
  type Finding,
  type FindingCode,
  type FindingData,
  MAX_REFS,
  verdictOfRound,
} from './verdict.ts';
import { undescribedDeal } from './versions.ts';

/** A cause must explain every round of a site, so beyond this many only another method is looked for. */
const MAX_DIAGNOSED = 5000;
const LEVEL_ORDER = ['mismatch', 'warning', 'note'];

export interface StatedReport {
  counts: Counts;
  payouts: Record<PayoutCheck['status'], number>;
  leftOut?: LeftOut;
  /** What the mismatches cost, where there is any. */
  owed?: Owed;
  /** The third parties whose tables payouts were held against. */
  tables: string[];
  /** For each site's game whose true return could be worked out. */
  returns?: GameReturn[];
  /** Mismatches first. A ref's `round` counts the rounds added, from 0; its `position` is the round's line. */
  findings: Finding[];
  /** The three answers about the crash rounds, if there are any. */
  crash?: CrashSummary;
}

/** A crash round's last check, among the others. `index` counts the rounds added, from 0. */
export interface SettledRound {
  index: number;
  round: StatedRound;
  check: RoundCheck;
}

/** Checks stated rounds one by one and sums them up. Its size grows only with the number of crash rounds. */
export class StatedTally {
  private readonly counts: Counts = { match: 0, mismatch: 0, waiting: 0, unchecked: 0 };
  private readonly payouts = { match: 0, short: 0, over: 0, 'not-checked': 0 };
  private readonly tables = new Set<string>();
  private readonly findings = new Map<FindingCode, Finding>();
  private readonly suspects = new Set<SiteRules>();
  private kept: { rules: SiteRules; round: StatedRound }[] = [];
  private added = 0;
  /** Of the round being counted. */
  private index = 0;
  /** The crash rounds that reach their chain's published end, which fixed them before play. */
  private anchored = 0;
  private held: HeldRound[] = [];
  private crash: CrashSummary | undefined;
  private owed = NOTHING_OWED;
  private readonly leftOut = { hash: 0, payouts: 0 };

  private readonly returns = new SiteReturns();

  /** `claim` takes the place of what any site is known to advertise. */
  constructor(
    private readonly sites: Readonly<Record<string, SiteRules>>,
    private readonly claim?: Claim,
  ) {}

  /**
   * `slip`: the seeds that the player typed for it, where its file's rounds do not bear them out. A crash round's check
   * is that of the round by itself, and `settle` has the last word.
   */
  add(stated: StatedRound, slip?: TypedSeeds): RoundCheck {
    const rules = rulesOfStated(this.sites, stated);
    const round = withVersion(rules, stated);
    const check = checkRound(rules, round);
    if (!this.hold(round)) this.count(this.added++, round, check, slip);
    return check;
  }

  /** Adds a crash round without checking it yet. False, and nothing is added, for any other. */
  hold(round: StatedRound): boolean {
    const rule = crashRuleOf(rulesOfStated(this.sites, round), round.game);
    if (rule) this.held.push({ rule, round, index: this.added++ });
    return rule !== undefined;
  }

  /** Judges the crash rounds together. Drive it with a `Walker`; otherwise `report` does so without the long walks. */
  *settle(later: readonly LaterHash[] = []): Walking<{ rounds: SettledRound[]; used: Set<string> }> {
    const judged = yield* judgeHeld(this.held, later);
    this.held = [];
    const rounds = judged.rounds.map(({ index, round, answers, broken }) => {
      const check = checkRound(rulesOfStated(this.sites, round), round, answers);
      this.count(index, round, check);
      this.crash = addToSummary(this.crash, answers);
      if (broken) this.note('chain-broken', round, () => broken);
      if (answers.beacon === 'unsigned')
        this.note('beacon-unsigned', round, () => ({ drandRound: round.params.drandRound }));
      const { end, hash = '', publishedEnd, round: number } = answers;
      if (end === 'missed')
        this.note('chain-unanchored', round, () => ({
          game: round.game,
          hash,
          end: publishedEnd?.hash,
          number,
        }));
      return { index, round, check };
    });
    return { rounds, used: judged.used };
  }

  private count(index: number, round: StatedRound, check: RoundCheck, slip?: TypedSeeds): void {
    const rules = rulesOfStated(this.sites, round);
    this.index = index;
    if (slip && (check.state === 'match' || check.state === 'mismatch')) {
      check.state = 'typed-seed';
      check.verdict = verdictOfRound(check.state, check.payout.status === 'short');
      this.note('typed-seed', round, () => ({ typed: slip }));
    }
    this.counts[check.verdict]++;
    const { link, end } = check.crash ?? {};
    if (end === 'reached') this.anchored++;
    const isOnChain = end === 'reached' || link === 'linked' || link === 'broken';
    if (link && link !== 'no-chain' ? !isOnChain : round.serverSeedHash === undefined) this.leftOut.hash++;
    if (check.payout.status === 'not-checked') this.leftOut.payouts++;
    const cost = costOfStated(rules, round, check);
    if (cost) this.owed = addCost(this.owed, cost);
    if (rules) {
      this.noteOutcome(rules, round, check);
      this.notePayout(round, check.payout);
      if (!check.crash && this.kept.length <= MAX_DIAGNOSED) this.kept.push({ rules, round });
    }
    this.noteReturn(rules, round, check);
  }

  report(): StatedReport {
    withWalksDone(this.settle());
    const { returns, findings: ofReturns } = this.returns.report();
    const findings = [...this.findings.values(), ...ofReturns, ...this.likelyCauses()];
    if (this.added > this.anchored) {
      // Whatever a file says of its hashes, it cannot show when they were seen.
      const data = { cause: this.leftOut.hash < this.added ? 'imported' : 'never' } as const;
      findings.push({ code: 'no-prior-commitment', count: this.added - this.anchored, data, refs: [] });
    }
    const rank = ({ code }: Finding) => LEVEL_ORDER.indexOf(FINDING_LEVELS[code]);
    findings.sort((a, b) => rank(a) - rank(b));
    // No file says what was sent to the casino.
    const leftOut = { hash: this.leftOut.hash, terms: this.added, payouts: this.leftOut.payouts };
    return {
      counts: { ...this.counts },
      payouts: { ...this.payouts },
      leftOut,
      owed: owedFor(this.owed, findings),
      tables: [...this.tables],
      returns,
      findings,
      ...(this.crash && { crash: this.crash }),
    };
  }

  private noteOutcome(
    rules: SiteRules,
    round: StatedRound,
    { state, variant, dealt, crash }: RoundCheck,
  ): void {
    const { game, nonce, serverSeed = '', serverSeedHash: hash = '' } = round;
    const rule = ruleOf(rules, game);
    if (state === 'seed-mismatch') {
      const seedHash = () => explainHash(rules, serverSeed).computed ?? '';
      this.note('seed-mismatch', round, () => ({ hash, serverSeed, seedHash: seedHash() }));
    } else if (state === 'mismatch') {
      const confirmed = rule?.confirmed === true;
      this.note('outcome-mismatch', round, () => ({
        game,
        confirmed,
        ...(rules.isScheme && { tried: true }),
        ...(nonce !== undefined && { nonce }),
      }));
    }
    if (state !== 'match' && serverSeed !== '' && !crash) this.suspects.add(rules);
    const undescribed = state === 'match' && undescribedDeal(rule, round);
    if (undescribed) this.note('deal-not-described', round, () => undescribed);
    if (variant) this.note('method-variant', round, () => ({ game, variant }));
    const bias = dealt && rule && biasOf(rule, game, settingsOf(round));
    if (bias) this.note('biased-scheme', round, () => bias);
  }

  private noteReturn(rules: SiteRules | undefined, round: StatedRound, { state, payout }: RoundCheck): void {
    // A round that brings its method was recorded at an unlisted site.
    const tally = this.returns.at(round.site, rules, round.method !== undefined);
    const context = {
      claim: this.claim,
      isShortPaid: payout.status === 'short',
      isReplayed: state === 'match',
    };
    tally?.add(round, round.line ?? this.index + 1, this.index, context);
  }

  private notePayout(round: StatedRound, payout: PayoutCheck): void {
    if (payout.status === 'not-checked' && round.payout === undefined) return;
    this.payouts[payout.status]++;
    if (payout.table) this.tables.add(payout.table);
    if (payout.status !== 'short' && payout.status !== 'over') return;
    const { game, currency } = round;
    const code = payout.status === 'short' ? 'payout-mismatch' : 'overpaid';
    this.note(code, round, () => ({ game, ...(currency && { currency }), ...payout }));
  }

  private note<C extends FindingCode>(code: C, round: StatedRound, firstCase: () => FindingData[C]): void {
    let finding = this.findings.get(code);
    if (!finding) {
      finding = { code, count: 0, data: firstCase(), refs: [] } as Finding;
      this.findings.set(code, finding);
    }
    if (finding.count++ < MAX_REFS)
      finding.refs.push({ position: round.line ?? this.index + 1, round: this.index });
  }

  private *likelyCauses(): Generator<Finding> {
    for (const suspect of this.suspects) {
      const rounds: DiagnosedRound[] = [];
      for (const { rules, round } of this.kept) {
        const seeds = rules === suspect && seedsOf(rules, round);
        if (seeds)
          rounds.push({ seeds, play: { ...round, params: settingsOf(round) }, hash: round.serverSeedHash });
      }
      const known = Object.values(this.sites);
      const found =
        (this.kept.length > MAX_DIAGNOSED ? undefined : diagnose(suspect, rounds, known)) ??
        diagnosisOf(finish(searchInPlaceOfTried(suspect, rounds, known))) ??
        (suspect.isScheme || !this.findings.has('outcome-mismatch') ? undefined : mayBeHash(suspect, rounds));
      if (found) yield { code: 'likely-cause', count: rounds.length, data: { ...found }, refs: [] };
    }
  }
}
