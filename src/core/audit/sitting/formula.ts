import { type CrashFormula, type CrashRule, crashRule, isCrashRule } from '../../chains/crash-rule.ts';
import {
  from32Bits,
  from52Bits,
  HASH_AS_KEY,
  HASH_ITSELF,
  SALT_AS_KEY,
  withInstantBust,
} from '../../chains/formulas.ts';
import { dealWith } from '../../chains/result.ts';
import { type ChainStep, hashBefore } from '../../chains/walk.ts';
import type { SiteRules } from '../../rules.ts';
import { SHA256_OF_TEXT } from '../../schemes/commitment.ts';
import { siteRules } from '../../site-rules.ts';
import { type SharedRound, told } from '../../sittings/shared-rounds.ts';
import { BEYOND_LUCK, Fits } from '../../trust/fits.ts';
import type { FoundFormula } from './report.ts';

const EDGES = [1, 2, 3, 4, 5];
/** One round in so many ends at once: 101 in bustabit's first server, which many sites copied, and others in its forks. */
const INSTANT_BUSTS = [101, 100, 51, 50, 33, 25, 20, 15, 10];

const FORMULAS: CrashFormula[] = [
  ...INSTANT_BUSTS.map((every) => withInstantBust(1, every)),
  withInstantBust(2, 100),
  ...EDGES.flatMap((edge) => [from52Bits(edge), from32Bits(edge)]),
];
/** Copies mix one site's formula with another's digest. */
const DIGESTS = [HASH_AS_KEY, SALT_AS_KEY, { ...SALT_AS_KEY, hexMessage: undefined }, HASH_ITSELF];

const PAY = { rounding: { relative: 1e-6, amount: 1e-8, coarse: { places: 2, fromStake: 0.01 } } };
/** A formula that fits none of the first rounds is not tried on the rest. */
const [FIRST_TRIED, MOST_TRIED] = [6, 500];
const MOST_STATED_SALTS = 3;

export interface FoundRule {
  rule: CrashRule;
  /** It has fitted beyond luck. Until then it can neither match nor warn. */
  isTrusted: boolean;
}

const ruleOf = (formula: CrashFormula, step: ChainStep, salt?: string): CrashRule =>
  crashRule({
    confirmed: false,
    formula,
    pay: PAY,
    chains: [{ step }],
    salts: salt === undefined ? [] : [{ salt }],
  });

/** A found rule as plain data, from which a page makes it again. Each round brings its salt. */
export const formulaOf = ({ variants, crash }: CrashRule): FoundFormula => ({
  formula: variants[0].spec({}) as CrashFormula,
  step: crash.chains[0]?.step ?? 'text',
});

export const ruleOfFound = ({ formula, step }: FoundFormula): CrashRule => ruleOf(formula, step);

/** The rules of a site with only the games of one sitting. */
export const sittingRules = (
  site: string,
  listed: SiteRules | undefined,
  games: SiteRules['games'],
): SiteRules =>
  siteRules({
    ...{ id: site, name: site, seeding: 'per-bet', firstNonces: [0], commitments: [SHA256_OF_TEXT] },
    ...listed,
    games,
  });

/** Tries the known formulas on a site's rounds, with the salts that it stated and those of the `known` sites. */
export function findRule(rounds: readonly SharedRound[], known: readonly SiteRules[]): FoundRule {
  const shown = new Map<string, number>();
  for (const round of rounds) {
    const [hash, result] = [told(round, 'revealed'), told(round, 'result')];
    if (hash?.length === 64 && result !== undefined && shown.size < MOST_TRIED) shown.set(hash, result);
  }
  const step = [...shown.keys()].some((hash) => shown.has(hashBefore(hash, 'bytes'))) ? 'bytes' : 'text';
  const stated = [...new Set(rounds.flatMap((round) => told(round, 'salt') ?? []))];
  const others = known
    .flatMap(({ games }) => Object.values(games).filter(isCrashRule))
    .flatMap(({ crash }) => crash.salts);
  const salts = new Set([...stated.slice(0, MOST_STATED_SALTS), ...others.flatMap(({ salt }) => salt || [])]);

  const tried = DIGESTS.length * FORMULAS.length * salts.size;
  for (const digest of DIGESTS) {
    const formulas = FORMULAS.map((formula) => ({ ...formula, digest }));
    const best = bestFit(formulas, digest === HASH_ITSELF ? [''] : [...salts], [...shown]);
    if (best && best.fits.chanceBeside(shown.size - best.fits.count) * tried < BEYOND_LUCK)
      return { rule: ruleOf(best.formula, step, best.salt), isTrusted: true };
  }
  return { rule: ruleOf(from52Bits(1), step), isTrusted: false };
}

function bestFit(formulas: CrashFormula[], salts: string[], shown: [hash: string, result: number][]) {
  let best: { formula: CrashFormula; salt: string; fits: Fits } | undefined;
  for (const formula of formulas) {
    const rule = ruleOf(formula, 'text');
    for (const salt of salts) {
      const fits = new Fits();
      for (const [at, [serverSeed, result]] of shown.entries()) {
        if (at >= FIRST_TRIED && fits.count * 3 < at) break;
        const { state } = dealWith(rule, { serverSeed, params: {}, outcome: { result } }, salt);
        if (state === 'match') fits.add(rule.luck({}, { result }));
      }
      if (fits.count > (best?.fits.count ?? 0)) best = { formula, salt, fits };
    }
  }
  return best;
}
