// The calculator's question as text, from the command's flags or the verifier's fields.
import { type OddsAnswer, type OddsGame, type OddsProblem, workOutOdds } from './calculator.ts';
import type { OfferSource } from './offer.ts';
import { readChances, readClaim, readPays } from './read.ts';

const FIGURES = [
  'rows',
  'segments',
  'picks',
  'numbers',
  'drawn',
  'target',
  'mines',
  'tiles',
  'moles',
] as const;
export const TYPED_FIELDS = ['table', 'chance', 'advertised', 'condition', 'difficulty', ...FIGURES] as const;

export type TypedField = (typeof TYPED_FIELDS)[number];
export type TypedOdds = Partial<Record<TypedField, string | undefined>>;

export const SETTINGS_OF: Record<OddsGame, readonly TypedField[]> = {
  plinko: ['rows'],
  keno: ['picks', 'numbers', 'drawn'],
  wheel: ['segments'],
  dice: ['condition', 'target'],
  mines: ['mines', 'tiles'],
  tower: ['difficulty'],
  pump: ['difficulty'],
  chicken: ['difficulty'],
  flip: [],
  moles: ['moles'],
  threshold: [],
  ladder: [],
};

function fieldOf(problem: OddsProblem): TypedField {
  if (problem.code === 'setting') return TYPED_FIELDS.find((name) => name === problem.name) ?? 'table';
  return problem.code.includes('chance') ? 'chance' : 'table';
}

/** The answer, or what is wrong and in which field. `source` is who gave the claim. */
export function answerTyped(
  game: OddsGame,
  typed: TypedOdds,
  source: OfferSource,
): OddsAnswer | { problem: OddsProblem; field: TypedField } {
  const claim = typed.advertised === undefined ? undefined : readClaim(typed.advertised);
  if (claim && 'problem' in claim) return { ...claim, field: 'advertised' };
  const chances = typed.chance === undefined ? undefined : readChances(typed.chance);
  if (chances && 'problem' in chances) return { ...chances, field: 'chance' };
  const table = readPays(typed.table ?? '');
  if ('problem' in table) return { ...table, field: 'table' };

  const figureOf = (text: string | undefined) =>
    text === undefined ? undefined : Number(text.replace(',', '.') || Number.NaN);
  const { picks, numbers, drawn, ...figures } = Object.fromEntries(
    FIGURES.map((name) => [name, figureOf(typed[name])]),
  );
  const condition = (['over', 'under'] as const).find((word) => word === typed.condition?.toLowerCase());
  const params = { ...figures, condition, difficulty: typed.difficulty?.toLowerCase() };
  const answer = workOutOdds({
    game,
    params,
    picks,
    numbers,
    drawn,
    ...table,
    ...chances,
    claim: claim && { ...claim, source },
  });
  return 'problem' in answer ? { ...answer, field: fieldOf(answer.problem) } : answer;
}
