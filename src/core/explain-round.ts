import { checkRound, type RoundCheck, type StatedRound, seedsOf, settingsOf } from './check-round.ts';
import { ladderSteps } from './payouts/ladder.ts';
import type { LadderStep, SiteRules } from './rules.ts';
import { hashSeed } from './schemes/commitment.ts';
import type { HashCheck, Working } from './schemes/working.ts';

export interface RoundExplanation {
  check: RoundCheck;
  /** Absent without a server seed. */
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

/** A round's verdict with all of its working. A seed that fails its hash is still worked through. */
export function explainRound(rules: SiteRules, round: StatedRound): RoundExplanation {
  const check = checkRound(rules, round);
  const rule = rules.games[round.game];
  const params = settingsOf(round);
  const explanation: RoundExplanation = {
    check,
    ladder: rule ? ladderSteps(rule, { params, steps: round.steps }) : [],
  };
  if (round.serverSeed === undefined || check.state === 'waiting') return explanation;
  explanation.hash = explainHash(rules, round.serverSeed, round.serverSeedHash);
  const seeds = seedsOf(rules, round);
  if (!rule || !seeds || rule.problem(params)) return explanation;
  const method = rule.variants.find(({ name }) => name === check.variant) ?? rule.variants[0];
  const working = method.explain(seeds, params, round.outcome);
  return working.digests.length === 0 ? explanation : { ...explanation, method: method.name, working };
}
