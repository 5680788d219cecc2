import type { OddsGame, OddsProblem } from '../core/returns/calculator.ts';
import { isTableGame } from '../core/returns/offer.ts';
import { formatPercent } from './format.ts';
import { pascalCase } from './keys.ts';
import { plural, t } from './t.ts';

function whatIsListed(game: OddsGame): string {
  if (isTableGame(game)) return t(`calcLength${pascalCase(game)}`);
  return t(game === 'dice' || game === 'threshold' ? 'calcLengthThreshold' : 'calcLengthLadder');
}

/** What is wrong with a table, a chance or a claim, in a sentence or two. */
export function oddsProblem(problem: OddsProblem): string {
  switch (problem.code) {
    case 'empty':
    case 'no-chances':
    case 'bad-chance':
      return t(`calcProblem${pascalCase(problem.code)}`);
    case 'ambiguous':
      return t('calcAmbiguous', problem.text, ...problem.readings);
    case 'length': {
      const { found, least, most, game } = problem;
      return plural(
        'calcLength',
        found,
        least === most ? least : t('calcLengthBetween', least, most),
        whatIsListed(game),
      );
    }
    case 'chances-length':
      return t('calcChancesLength', problem.found, problem.wanted);
    case 'chances-sum':
      return t('calcChancesSum', formatPercent(problem.percent / 100));
    case 'setting':
      return t('calcSetting', problem.name);
    default:
      return t(`calcProblem${pascalCase(problem.code)}`, problem.text);
  }
}
