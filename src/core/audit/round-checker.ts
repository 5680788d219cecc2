import { checkResult, findFit, noncesTaken, ruleOf, whyNoRule } from '../checks/result.ts';
import { usesNonce } from '../needs-nonce.ts';
import type { Outcome } from '../play.ts';
import type { Dealt, GameRule, SiteRules } from '../rules.ts';
import type { RoundState, UncheckedReason } from '../verdict.ts';
import type { Terms } from './merge.ts';
import type { MergedRounds } from './merged-rounds.ts';

/** Deals recorded rounds again, and says whether they fit. */
export class RoundChecker {
  /** The rounds that fitted by another method or client seed than the first. */
  readonly variantsUsed = new Map<number, { variant: number; clientSeed: string }>();
  /** How many nonces a round takes. Absent at a site where each takes one. */
  readonly noncesOf?: (round: number) => number;
  /** Of the round that was last asked about. Most share their terms with the one before. */
  private round = -1;
  private known:
    | { terms: Terms; rule?: GameRule; obstacle?: UncheckedReason; usesNonce?: boolean }
    | undefined;

  constructor(
    private readonly rules: SiteRules | undefined,
    private readonly merged: MergedRounds,
    /** The client seeds that a round without its own may have used, the likeliest first. */
    private readonly clientSeedsOf: (round: number) => readonly string[],
  ) {
    if (Object.values(rules?.games ?? {}).some((rule) => rule.noncesTaken))
      this.noncesOf = (round) => noncesTaken(this.rule(round), this.terms(round).params);
  }

  /** From now on, deals that game by this version. */
  dealAs(game: string, version: string): void {
    this.merged.dealAs(game, version);
    this.round = -1;
  }

  terms(round: number): Terms {
    return this.lookUp(round).terms;
  }

  rule(round: number): GameRule | undefined {
    return this.lookUp(round).rule;
  }

  clientSeeds(round: number): readonly string[] {
    const { clientSeed, sentClientSeed } = this.lookUp(round).terms;
    const own = clientSeed ?? sentClientSeed;
    return own === undefined ? this.clientSeedsOf(round) : [own];
  }

  /** The chance that a wrong nonce fits the round, or why the round cannot be checked. */
  falseFitChance(round: number): number | UncheckedReason {
    const { rule, obstacle, terms } = this.lookUp(round);
    if (!rule) return obstacle ?? 'unknown-game';
    const outcome = this.merged.outcome(round);
    if (outcome && obstacle) return obstacle;
    if (!outcome || !rule.shows(outcome)) return 'outcome-not-seen';
    // A misread result fits no nonce, and would break the count for the bets around it.
    const misreading = rule.guessedReading && rule.whyUnchecked?.(terms.params, outcome);
    if (misreading) return misreading;
    const seeds = this.clientSeeds(round).length;
    return seeds === 0 ? 'client-seed-unknown' : Math.min(0.999, rule.luck(terms.params, outcome) * seeds);
  }

  /** Whether the result depends on the nonce, for a round that can be checked. */
  usesNonce(round: number): boolean {
    const known = this.lookUp(round);
    const { rule, terms } = known;
    known.usesNonce ??= usesNonce(rule, terms.params);
    return known.usesNonce;
  }

  /** For a round that can be checked. */
  judge(round: number, serverSeed: string, nonce: number): RoundState {
    if (this.fits(round, serverSeed, nonce)) return 'match';
    const { rule, terms } = this.lookUp(round);
    const [shown, clientSeed] = [this.merged.outcome(round), this.clientSeeds(round).at(-1)];
    if (!rule || !shown || clientSeed === undefined) return 'mismatch';
    const seeds = { serverSeed, clientSeed, nonce };
    return checkResult(rule, seeds, terms.params, shown, this.merged.otherOutcomes(round)).state;
  }

  fits(round: number, serverSeed: string, nonce: number): boolean {
    const { rule, terms } = this.lookUp(round);
    const shown = this.merged.outcome(round);
    if (!rule || !shown) return false;
    const others = this.merged.otherOutcomes(round);
    const clientSeeds = this.clientSeeds(round);
    for (const clientSeed of clientSeeds) {
      const fit = findFit(rule, { serverSeed, clientSeed, nonce }, terms.params, shown, others);
      if (!fit) continue;
      const variant = rule.variants.indexOf(fit.method);
      if (variant > 0 || clientSeed !== clientSeeds[0]) this.variantsUsed.set(round, { variant, clientSeed });
      else if (this.variantsUsed.size > 0) this.variantsUsed.delete(round);
      return true;
    }
    return false;
  }

  /** What the seeds give, by the method and client seed that fitted or else by the first. */
  deal(round: number, serverSeed: string, nonce: number, shown?: Outcome): Dealt | undefined {
    const { params } = this.merged.terms(round);
    const { variant = 0, clientSeed = this.clientSeeds(round)[0] ?? '' } = this.variantsUsed.get(round) ?? {};
    return this.rule(round)?.variants[variant]?.deal({ serverSeed, clientSeed, nonce }, params, shown);
  }

  /** Whether the seeds give a win, for a round that fits them. */
  wins(round: number, serverSeed: string, nonce: number): boolean {
    const dealt = this.deal(round, serverSeed, nonce);
    return dealt !== undefined && this.rule(round)?.wins?.(this.terms(round).params, dealt) === true;
  }

  private lookUp(round: number): NonNullable<RoundChecker['known']> {
    if (round === this.round && this.known) return this.known;
    this.round = round;
    const terms = this.merged.terms(round);
    if (terms === this.known?.terms) return this.known;
    const rule = ruleOf(this.rules, terms.game);
    const hasProblem = rule?.problem(terms.params) !== undefined;
    const obstacle = hasProblem ? 'unknown-settings' : whyNoRule(this.rules, terms.game);
    this.known = { terms, rule, obstacle };
    return this.known;
  }
}
