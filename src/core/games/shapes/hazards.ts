import { allowForBias, drawSample } from '../../schemes/sample.ts';
import type { DrawOf } from '../../schemes/spec.ts';
import type { Game, Terms } from '../game.ts';
import { code, print } from './code.ts';
import { choose, isWholeBetween } from './counting.ts';
import { asWhole } from './notation.ts';
import { type PaidGame, withLadder } from './pay.ts';
import { type Levels, levelSetting } from './settings.ts';

type Term = 'difficulty' | 'stepCount';

const HAZARDS: Levels<number> = new Map([
  ['easy', 1],
  ['medium', 3],
  ['hard', 5],
  ['expert', 10],
]);

const hazardsOf = ({ difficulty }: Terms<Term>): number => HAZARDS.get(difficulty) ?? 0;

/** Hazards are drawn among the places of a path. With the first on place 4, counted from 0, four steps are safe. */
export function pathWithHazards(places: number): PaidGame<Term, 'safeSteps', DrawOf<'sample'>> {
  const mostSteps = (terms: Terms<Term>) => (hazardsOf(terms) > 0 ? places - hazardsOf(terms) : 0);
  const game: Game<Term, 'safeSteps', DrawOf<'sample'>> = {
    draws: ['sample'],
    result: 'safeSteps',
    settings: [
      levelSetting(HAZARDS),
      { name: 'stepCount', kind: 'number', min: 1, max: places - 1, decides: 'payout' },
    ],
    problem(terms) {
      if (!HAZARDS.has(terms.difficulty)) return 'difficulty';
      return isWholeBetween(terms.stepCount ?? 0, 0, mostSteps(terms)) ? undefined : 'stepCount';
    },
    deal: (stream, draw, terms) => ({
      safeSteps: Math.min(...drawSample(stream, draw, places, hazardsOf(terms))) - draw.first,
    }),
    shows: ({ safeSteps }) => safeSteps !== undefined,
    fits: (dealt, shown) => dealt.safeSteps === shown.safeSteps,
    canGive: ({ safeSteps = 0 }, terms) => safeSteps <= mostSteps(terms),
    falseFitChance({ safeSteps = 0 }, terms, spec) {
      const hazards = hazardsOf(terms);
      const paths = Math.max(1, choose(places - safeSteps - 1, hazards - 1));
      return allowForBias(paths / choose(places, hazards), spec, places, hazards);
    },
    notation: asWhole('safeSteps'),
    program(terms, { first }) {
      const [drawn, offset] = [`draw(${places}, ${hazardsOf(terms)})`, first ? ' - 1' : ''];
      return print('safeSteps', code(`min(${drawn})${offset}`, `Math.min(...${drawn})${offset}`));
    },
  };
  return withLadder(game, {
    height: mostSteps,
    choices: (_terms, taken) => places - taken,
    safeChoices: (terms, taken) => mostSteps(terms) - taken,
    asked: ({ stepCount }) => stepCount,
    climb: ({ stepCount }, { safeSteps }) =>
      stepCount && safeSteps !== undefined
        ? { safe: Math.min(stepCount, safeSteps), fell: safeSteps < stepCount }
        : undefined,
  });
}
