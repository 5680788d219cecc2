import { ruleOf } from '../checks/result.ts';
import { type CrashDraw, type CrashPay, chanceOfReaching, crash, crashPayout } from '../games/crash.ts';
import { gameRule } from '../games/game-rule.ts';
import type { Params } from '../play.ts';
import type { GameRule, Setting, SiteRules } from '../rules.ts';
import type { MethodSpec } from '../schemes/spec.ts';
import type { CrashSource } from './source.ts';

/** Its method takes the round's hash as the server seed, and its salt as the client seed. */
export type CrashRule = GameRule & { crash: CrashSource };

export const isCrashRule = (rule: GameRule | undefined): rule is CrashRule => rule?.crash !== undefined;

export function crashRuleOf(rules: SiteRules | undefined, game: string): CrashRule | undefined {
  const rule = ruleOf(rules, game);
  return isCrashRule(rule) ? rule : undefined;
}

export type CrashFormula = MethodSpec<CrashDraw>;

interface CrashOptions extends Partial<CrashSource> {
  confirmed: boolean;
  formula: CrashFormula | ((params: Params) => CrashFormula);
  /** Absent where nothing is known of how the site pays. */
  pay?: CrashPay;
}

const SALT: Setting[] = [{ name: 'salt', kind: 'text', decides: 'outcome' }];
const BEACON: Setting[] = [
  { name: 'beacon', kind: 'text', decides: 'outcome' },
  { name: 'drandRound', kind: 'number', min: 1, decides: 'outcome' },
];

/** Crash as one site deals and pays it. */
export function crashRule({ confirmed, formula, pay, ...source }: CrashOptions): CrashRule {
  const { draw } = typeof formula === 'function' ? formula({}) : formula;
  const rule = gameRule(crash, {
    confirmed,
    methods: { standard: formula },
    settings: source.kind === 'beacon' ? BEACON : SALT,
    payout: pay && crashPayout(draw, pay),
  });
  const reachChance = ({ target }: Params) =>
    target === undefined ? undefined : chanceOfReaching(target, draw);
  return { ...rule, reachChance, crash: { kind: 'chain', chains: [], salts: [], ...source } };
}
