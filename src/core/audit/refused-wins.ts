import { chanceOfAtLeast } from '../chance.ts';
import { ruleOf } from '../checks/result.ts';
import type { TimedObservation } from '../moment.ts';
import type { Params } from '../play.ts';
import { withResult } from '../result-fields.ts';
import type { GameRule, Seeds } from '../rules.ts';
import type { AuditContext } from './context.ts';

const SUSPICIOUS = 1e-3;
const MAX_REFUSALS = 10_000;
/** Where no pay rule gives a bet's chance, it is dealt this many times, for this many kinds of bet. */
const [TRIAL_DEALS, MAX_TRIALS] = [400, 200];

/** A bet that the casino did not take, with the seeds that would have dealt it. */
export interface Refusal {
  timed: TimedObservation<'unanswered'>;
  seeds: Seeds;
}

/** To leave a bet unanswered and keep its seeds is to refuse it too. */
export const refusalsIn = ({ columns }: AuditContext): TimedObservation<'unanswered'>[] =>
  columns
    .observations('unanswered')
    .filter(({ item }) => !item.step && item.answer !== 'other-account')
    .slice(0, MAX_REFUSALS);

function wouldWin(rule: GameRule, params: Params, seeds: Seeds): boolean | undefined {
  const dealt = rule.variants[0].deal(seeds, params);
  const multiplier = rule.payout?.multiplier(params, dealt);
  return multiplier === undefined ? rule.wins?.(params, dealt) : multiplier > 1;
}

/** Errs on the high side, which can only make a run of wins look likelier. */
function chanceByTrial(rule: GameRule, params: Params, { serverSeed }: Seeds): number {
  let wins = 0;
  for (let nonce = 0; nonce < TRIAL_DEALS; nonce++) {
    if (wouldWin(rule, params, { serverSeed, clientSeed: `trial ${nonce}`, nonce })) wins++;
  }
  return Math.min(1, (wins + 2 + Math.sqrt(wins)) / TRIAL_DEALS);
}

export function reportRefusedWins({ rules, method, findings }: AuditContext, refusals: Refusal[]): void {
  const chances: number[] = [];
  const won: TimedObservation[] = [];
  const tried = new Set<string>();
  const trials = new Map<string, number>();
  for (const { timed, seeds } of refusals) {
    const { game, params } = withResult(timed.item, method?.results);
    const rule = ruleOf(rules, game);
    // A bet that is sent again meets the same result, so only the first of each counts.
    const deal = JSON.stringify(seeds);
    if (!rule || rule.problem(params) || tried.has(deal)) continue;
    const kind = JSON.stringify([game, params]);
    let chance = rule.payout?.winChance(params) ?? trials.get(kind);
    if (chance === undefined && trials.size < MAX_TRIALS) {
      chance = chanceByTrial(rule, params, seeds);
      trials.set(kind, chance);
    }
    if (chance === undefined) continue;
    tried.add(deal);
    chances.push(chance);
    if (wouldWin(rule, params, seeds)) won.push(timed);
  }
  const chance = chanceOfAtLeast(won.length, chances);
  if (chance >= SUSPICIOUS) return;
  const expected = chances.reduce((sum, one) => sum + one, 0);
  const oneIn = Math.round(Math.min(1 / chance, 1e15));
  findings.add(
    'refused-wins',
    { refused: chances.length, wins: won.length, expected, oneIn },
    won,
    won.length,
  );
}
