import type { CrashAnswers } from './chains/judge.ts';
import { checkRound, dealtFrom, type RoundCheck, type StatedRound, withVersion } from './check-round.ts';
import { GAMES } from './games/catalogue.ts';
import { approximate } from './money.ts';
import { offer } from './payouts/ladder.ts';
import type { Play } from './play.ts';
import type { GameRule, LadderStep, SiteRules } from './rules.ts';
import { hashSeed } from './schemes/commitment.ts';
import type { HashCheck, Working } from './schemes/working.ts';

export interface RoundExplanation {
  check: RoundCheck;
  /** Absent without a server seed, and for a round on a chain. */
  hash?: HashCheck;
  /** The name of the method shown, and its steps. Absent if the round cannot be dealt. */
  method?: string;
  working?: Working;
  ladder: LadderStep[];
}

/** Hashes a seed in the site's way: the one that fits `given`, where several are possible. */
export function explainHash(rules: SiteRules, serverSeed: string, given?: string): HashCheck {
  const promised = given?.toLowerCase();
  const fitting = rules.commitments.find((way) => promised && hashSeed(serverSeed, way) === promised);
  const way = fitting ?? rules.commitments[0];
  const verdict = promised === undefined ? {} : { given: promised, fits: fitting !== undefined };
  return { ...way, computed: hashSeed(serverSeed, way), ...verdict };
}

/** Every step that a round of picks could reach, beside 1 ÷ P. Other games have none. */
export function ladderSteps(rule: GameRule, play: Pick<Play, 'params' | 'steps'>): LadderStep[] {
  // A rule from outside the library may have no ladder of its own.
  const ladder = rule.ladder ?? [...GAMES.values()].find(({ result }) => result === rule.result)?.ladder;
  const steps: LadderStep[] = [];
  for (let step = 1; ladder; step++) {
    const even = offer(ladder, play.params, step, 0);
    if (!even) break;
    const evenMultiplier = approximate(even);
    const multiplier = rule.payout?.stepMultiplier(play.params, step);
    // A site may send 0 for the pick that lost.
    const shown = Number(play.steps?.[step - 1]) > 0 ? play.steps?.[step - 1] : undefined;
    const offered = shown === undefined ? multiplier : Number(shown);
    const impliedReturn = offered && (offered / evenMultiplier) * 100;
    steps.push({ step, chance: 1 / evenMultiplier, evenMultiplier, multiplier, shown, impliedReturn });
  }
  return steps;
}

/** A round's verdict with all of its working. A seed that fails its hash is still worked through. */
export function explainRound(rules: SiteRules, round: StatedRound, answers?: CrashAnswers): RoundExplanation {
  const check = checkRound(rules, round, answers);
  const rule = rules.games[round.game];
  const { seeds, params } = dealtFrom(rules, withVersion(rules, round), check);
  const explanation: RoundExplanation = {
    check,
    ladder: rule ? ladderSteps(rule, { params, steps: round.steps }) : [],
  };
  if (check.state === 'waiting') return explanation;
  if (round.serverSeed !== undefined && rule?.crash?.kind !== 'chain')
    explanation.hash = explainHash(rules, round.serverSeed, round.serverSeedHash);
  if (!rule || !seeds || rule.problem(params)) return explanation;
  const method = rule.variants.find(({ name }) => name === check.variant) ?? rule.variants[0];
  const working = method.explain(seeds, params, round.outcome);
  return working.digests.length === 0 ? explanation : { ...explanation, method: method.name, working };
}
