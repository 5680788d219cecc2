// The terms of a bet as its request gives them. A field whose meaning is in doubt is left out.

import type { Params, Sent } from '../../core/play.ts';
import { type FlatJson, findLeaf, flagIn, type Leaf, numberIn } from '../toolkit/flat-json.ts';
import { isOtherGame } from './game-names.ts';
import { mineTermsIn } from './mines.ts';
import { stakeIn } from './stakes.ts';

type Condition = Params['condition'];

export const TARGET =
  /^((roll|dice|bet) )?(target|threshold)( (number|value|roll|multiplier))?$|^multiplier target$/;
export const CHANCE = /^(win(ning)? )?(chance|probability)( percent)?$/;
const LIMBO_TARGET = /^((payout|cash ?out) )?multiplier$|^payout$|^(auto )?cash ?out( at)?$/;
const DIRECTION =
  /^((roll|bet|dice) )?(condition|direction|mode|type|side|prediction|choice|guess|over under)$/;
const OVER = /^(is )?(roll )?(over|above|high|higher|hi|greater)$|^(gt|>)$/;
const UNDER = /^(is )?(roll )?(under|below|low|lower|lo|less)$|^(lt|<)$/;

const conditionOf = (words: string): Condition =>
  OVER.test(words) ? 'over' : UNDER.test(words) ? 'under' : undefined;

/** From `direction: "above"` or `isOver: true`. */
export function conditionIn({ name, value }: Leaf): Condition {
  if (DIRECTION.test(name))
    return conditionOf(
      String(value)
        .toLowerCase()
        .replace(/^roll.?(?=over|under)/, ''),
    );
  const [named, flag] = [conditionOf(name), flagIn(value)];
  if (!named || flag === undefined) return undefined;
  return flag === (named === 'over') ? 'over' : 'under';
}

/** From `rollUnder: 49.5`. A 0 or 1 may be a flag. */
export function boundIn({ name, value }: Leaf): Params | undefined {
  const [condition, target] = [conditionOf(name), numberIn(value)];
  return condition && target !== undefined && target > 1 ? { target, condition } : undefined;
}

/** A chance is taken for a percentage. One below 1 may be a fraction, and a larger one may be in hundredths. */
export function targetByChance(chance: number | undefined, condition: Condition): number | undefined {
  if (chance === undefined || chance < 1 || chance >= 99 || !condition) return undefined;
  return condition === 'under' ? chance : Number((100 - chance).toFixed(8));
}

function diceTermsIn(request: FlatJson): Params {
  const bounds = request.leaves.flatMap((leaf) => boundIn(leaf) ?? []);
  const conditions = new Set(request.leaves.flatMap((leaf) => conditionIn(leaf) ?? []));
  // A bet on a range has two bounds.
  if (bounds.length > 1 || conditions.size > 1) return {};
  const [condition] = conditions;
  const target =
    findLeaf(request, TARGET, numberIn) ?? targetByChance(findLeaf(request, CHANCE, numberIn), condition);
  return bounds[0] && !condition && target === undefined ? bounds[0] : { target, condition };
}

function paramsIn(game: string, request: FlatJson): Params {
  if (game === 'mines') return mineTermsIn(request);
  if (game === 'limbo')
    return { target: findLeaf(request, TARGET, numberIn) ?? findLeaf(request, LIMBO_TARGET, numberIn) };
  return game === 'dice' || isOtherGame(game) ? diceTermsIn(request) : {};
}

/** Only a short word is kept. A number may be the id of a wallet. */
export const currencyIn = (game: string, body: FlatJson): string | undefined =>
  findLeaf(
    body,
    /^(dice|limbo|mines)$/.test(game) ? /^(currency( code)?|asset|coin)$/ : /^currency$/,
    (value) => (typeof value === 'string' && /^[a-z]{2,6}$/i.test(value) ? value.toLowerCase() : undefined),
  );

export const betIn = (game: string, request: FlatJson): Sent => ({
  game,
  params: paramsIn(game, request),
  amount: stakeIn(request),
  currency: currencyIn(game, request),
});
