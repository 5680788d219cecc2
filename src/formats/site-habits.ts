import { checkRound, type StatedRound } from '../core/check-round.ts';
import type { GameRule } from '../core/rules.ts';
import { SITE_RULES } from '../sites/rules.ts';
import type { NoticeTally } from './notice-tally.ts';
import { PairVersions } from './pair-versions.ts';

/** How many of a pair's rounds show which method dealt it. */
const TRIED_ROUNDS = 20;
const REMEMBERED_PAIRS = 10_000;

const ruleOf = ({ site, game }: StatedRound) => SITE_RULES[site]?.games[game];
const fits = (round: StatedRound) => checkRound(SITE_RULES[round.site], round).state === 'match';

/**
 * What a file leaves unsaid about a site's rounds: the unit of their rolls, and which of its methods dealt them.
 * Each is settled for a whole file or pair. Round by round, a wrong result would get a second chance to fit.
 */
export class SiteHabits {
  readonly #isShown = new Map<GameRule, boolean>();
  readonly #isFormer = new Map<string, boolean>();
  readonly #versions = new PairVersions();

  /** `hasShownRolls`: the file is known to write rolls as the site shows them. */
  constructor(
    private readonly notices: NoticeTally,
    private readonly hasShownRolls = false,
  ) {}

  /** `nearby` are the rounds that were read with it. */
  apply(round: StatedRound, rule: GameRule, nearby: StatedRound[]): void {
    if (rule.shownTimes) this.#convert(round, rule, rule.shownTimes, nearby);
    if (rule.formerVersion && !round.params.version) this.#date(round, rule.formerVersion, nearby);
    if (rule.versions && !round.params.version) this.#versions.settle(round, nearby);
  }

  #convert(round: StatedRound, rule: GameRule, times: number, nearby: StatedRound[]): void {
    const { outcome, params } = round;
    const roll = outcome?.roll ?? 0;
    const isTooHigh = (value = 0) => rule.whyUnchecked?.({}, { roll: value }) === 'impossible-result';
    if (!this.#isShown.has(rule)) {
      const own = nearby.filter((other) => ruleOf(other) === rule);
      const rolls = own.flatMap((other) => other.outcome?.roll ?? []);
      // 57 may be 57.00 or 0.57. Where all rolls are like that, the seeds say which.
      const fitsAsShown = (other: StatedRound) =>
        fits({ ...other, outcome: { roll: (other.outcome?.roll ?? 0) / times } });
      const isShown = rolls.every(Number.isInteger) && (rolls.some(isTooHigh) || own.some(fitsAsShown));
      if (rolls.length > 0) this.#isShown.set(rule, this.hasShownRolls || isShown);
    }
    const isShown = this.#isShown.get(rule) === true;
    if (
      outcome?.roll &&
      Number.isInteger(roll) &&
      (isShown || isTooHigh(roll)) &&
      !isTooHigh((roll + 1) / times)
    )
      outcome.roll = roll / times;
    if (params.target && isTooHigh(params.target)) params.target /= times;
  }

  #date(
    round: StatedRound,
    { name, usedUntil, goneBy }: Required<GameRule>['formerVersion'],
    nearby: StatedRound[],
  ): void {
    const { site, game, serverSeed, at = round.roughlyAt ?? 0 } = round;
    if (at >= goneBy) return;
    // The seed may be pasted after the import, when only the stored round is left to say which method dealt it.
    if (serverSeed === undefined) {
      if (at > 0 && at < usedUntil) round.params = { ...round.params, version: name };
      return;
    }
    const pair = `${site} ${game} ${serverSeed}`;
    if (!this.#isFormer.has(pair)) {
      if (this.#isFormer.size === REMEMBERED_PAIRS) this.#isFormer.clear();
      const tried = nearby.filter((other) => other.serverSeed === serverSeed).slice(0, TRIED_ROUNDS);
      const asFormer = tried.map((other) => ({ ...other, params: { ...other.params, version: name } }));
      this.#isFormer.set(pair, asFormer.filter(fits).length > tried.filter(fits).length);
    }
    if (!this.#isFormer.get(pair)) return;
    round.params = { ...round.params, version: name };
    const year = new Date(goneBy).getUTCFullYear();
    this.notices.add(
      'former',
      round.line,
      () => `The round was checked by the site's ${name} method, which it no longer used in ${year}.`,
    );
  }
}
