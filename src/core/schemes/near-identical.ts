import { GAMES } from '../games/catalogue.ts';
import { gameRule } from '../games/game-rule.ts';
import type { Params } from '../play.ts';
import type { GameRule, Method } from '../rules.ts';
import type { MethodSpec, NumberSpec } from './spec.ts';

type Width = Pick<NumberSpec, 'digits' | 'overMax'>;

/** Ways to make a float of a digest's first characters. Any two give floats within 2^-32 of each other. */
const WIDTHS: Record<string, Width> = {
  '32-bit': { digits: 8, overMax: false },
  '0xFFFFFFFF': { digits: 8, overMax: true },
  '48-bit': { digits: 12, overMax: false },
  '52-bit': { digits: 13, overMax: false },
};

/** Another width moves each end of a step by less than 2^-32. These bound what that adds to one step and to many. */
const ONE_STEP = 2 ** -31;
const MANY_STEPS = 1.0001;

function isNearIdentical({ numbers, draw }: MethodSpec, { digits, overMax }: Width): boolean {
  if (!numbers.reduce.startsWith('scale') || numbers.digits < 8 || numbers.modulus) return false;
  if (draw.kind === 'sliding-roll' || (draw.kind === 'sample' && draw.by === 'rotate-sort')) return false;
  if (digits === numbers.digits) return overMax !== (numbers.overMax ?? false);
  // Where floats follow each other in one digest, another width reads other characters.
  return draw.kind === 'roll' || draw.kind === 'limbo' || numbers.fresh === true;
}

function otherWidthsOf(method: Method) {
  return Object.entries(WIDTHS)
    .filter(([, width]) => isNearIdentical(method.spec({}), width))
    .map(([name, width]) => {
      const widened = (params: Params): MethodSpec => {
        const spec = method.spec(params);
        return { ...spec, numbers: { ...spec.numbers, ...width } };
      };
      return [`${method.name}, ${name}`, widened] as const;
    });
}

/**
 * A player's rule with the methods that a few rounds cannot tell from it. They part from it only where a float
 * lies at a step's very edge, and without them that round would accuse an honest site.
 */
export function withNearIdenticalMethods(name: string, rule: GameRule): GameRule {
  const game = GAMES.get(name);
  const methods = rule.variants.flatMap(otherWidthsOf);
  if (!game || methods.length === 0) return rule;
  const others = gameRule(game, { confirmed: rule.confirmed, methods: Object.fromEntries(methods) });
  const slack = ONE_STEP * rule.variants.length;
  return {
    ...rule,
    variants: [...rule.variants, ...others.variants],
    luck: (params, shown) => Math.min(1, rule.luck(params, shown) * MANY_STEPS + slack),
  };
}
