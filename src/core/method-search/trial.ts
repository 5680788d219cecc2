import { GAMES } from '../games/catalogue.ts';
import type { Outcome } from '../play.ts';
import type { ResultField } from '../result-fields.ts';
import type { GameRule } from '../rules.ts';
import { usesPlaceholder } from '../schemes/digest.ts';
import type { Draw, MethodSpec } from '../schemes/spec.ts';
import { type Column, type Shift, type Shown, seedsOf, statesNonces } from './columns.ts';
import { chanceOf, type TriedRound } from './evidence.ts';

/** How well one rule explains the rounds of one game. */
export interface Fit {
  field: ResultField;
  fitting: number;
  tried: number;
  /** That an unrelated rule would fit as well. */
  chance: number;
}

export interface Trial extends Fit {
  /** It misses too many rounds by their last digit. */
  roundsOtherwise: boolean;
  /** False if its misses look like those of a formula that is only nearly the site's. */
  isSound: boolean;
}

/** A rule that misses more than this share of rounds by their last digit rounds in another way than the site. */
const FEW_NEAR_MISSES = 0.05;
/** A wrong size of wheel, or another way to draw two mines, fits about half the rounds, though seldom many in a row. */
const MOST_ROUNDS = 2 / 3;
const LONG_RUN = 10;
const SOME_ROUNDS = 0.4;
/** These have so many results that a wrong formula does not fit some rounds, unless it only rounds otherwise. */
const FINE_GAMES = /^(dice|limbo|solo-crash|keno)$/;

function isNearMiss(draw: Draw, dealt: Outcome, shown: Outcome): boolean {
  const isFineRoll = draw.kind === 'roll' && draw.range >= 100;
  const step = isFineRoll ? 1 / draw.divisor : draw.kind === 'limbo' ? 10 ** -draw.places : 0;
  const figure = ({ roll, result }: Outcome) => roll ?? result ?? Number.NaN;
  return Math.abs(figure(dealt) - figure(shown)) < 1.5 * step;
}

function longestRun(fits: readonly boolean[]): number {
  let [longest, run] = [0, 0];
  for (const doesFit of fits) {
    run = doesFit ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}

/** The share of a round's luck that one more value brings, such as one bounce of sixteen. */
function shareOfOneValue({ draw }: MethodSpec, { params, outcome }: Shown): number {
  if (draw.kind === 'sample' && draw.by === 'sort') return 0;
  const { mines, drawn, cards, flips, rows } = outcome;
  return 1 / (params.mines ?? params.rows ?? (mines ?? drawn ?? cards ?? flips ?? rows)?.length ?? 1);
}

/** Deals every round of a column by a rule's first method. */
export function tryRule(rule: GameRule, { field, shown }: Column, shift: Shift): Trial {
  const [method] = rule.variants;
  const verdicts: boolean[] = [];
  const rounds: TriedRound[] = [];
  const hashed = new Set<string>();
  let nearMisses = 0;
  for (const round of shown) {
    const { sample, params, outcome } = round;
    if (rule.problem(params) !== undefined) continue;
    const { spec, digests, outcome: dealt } = method.explain(seedsOf(sample, shift), params, outcome);
    const fits = rule.fits(dealt, outcome, params);
    if (!fits && GAMES.get(field.game)?.doubt?.(dealt, outcome, params, spec.draw)) continue;
    verdicts.push(fits);
    nearMisses += Number(!fits && isNearMiss(spec.draw, dealt, outcome));
    // Rounds of the same digests fit by the same stroke of luck. With `{nonce+cursor}` only a round's last is new.
    const unseen = digests.filter(({ digest }) => hashed.size < hashed.add(digest).size).length;
    const share = Math.max(unseen / digests.length, shareOfOneValue(spec, round));
    if (unseen > 0) rounds.push({ fits, luck: rule.luck(params, outcome) ** share });
  }
  const [fitting, tried] = [verdicts.filter(Boolean).length, verdicts.length];
  const roundsOtherwise = nearMisses > FEW_NEAR_MISSES * tried;
  const mayMissMany = FINE_GAMES.test(field.game) || longestRun(verdicts) >= LONG_RUN;
  // Where no nonce is stated, the audit itself finds whether the count starts at 0 or 1.
  const isShifted =
    statesNonces(shown.map(({ sample }) => sample)) && usesPlaceholder(method.spec({}).digest, '{nonce}');
  return {
    field: shift !== 0 && isShifted ? { ...field, nonceShift: shift } : field,
    fitting,
    tried,
    chance: chanceOf(rounds),
    roundsOtherwise,
    isSound: !roundsOtherwise && fitting >= tried * (mayMissMany ? SOME_ROUNDS : MOST_ROUNDS),
  };
}
