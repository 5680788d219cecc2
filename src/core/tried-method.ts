import { findFit } from './checks/result.ts';
import type { DiagnosedRound, Diagnosis } from './diagnose.ts';
import { groupBy } from './group-by.ts';
import type { Sample } from './method-search/samples.ts';
import { type GameSearch, searchGame } from './method-search/search.ts';
import type { SiteRules } from './rules.ts';
import { digestFormula } from './schemes/digest-formula.ts';

const sampleOf = (
  { seeds: { serverSeed, clientSeed, nonce }, play }: DiagnosedRound,
  seq: number,
): Sample => ({
  round: { ...play, kind: 'round', id: String(seq), nonce, seq, at: 0, source: 'typed' },
  serverSeed,
  clientSeed,
  place: nonce,
});

/**
 * Where the player only tried a scheme, and it fails most rounds of a game, looks for the method that dealt them.
 * Yields the share of the work done. Undefined for a casino's own rules, or where the scheme fits most rounds.
 */
export function* searchInPlaceOfTried(
  rules: SiteRules,
  rounds: readonly DiagnosedRound[],
  known: readonly SiteRules[],
): Generator<number, GameSearch | undefined> {
  if (!rules.isScheme) return undefined;
  let first: GameSearch | undefined;
  for (const [game, all] of groupBy(rounds, ({ play }) => play.game)) {
    const rule = rules.games[game];
    if (!rule) continue;
    const judged = all.filter(({ play }) => !rule.problem(play.params) && rule.shows(play.outcome ?? {}));
    const fitting = judged.filter(({ seeds, play }) => findFit(rule, seeds, play.params, play.outcome ?? {}));
    if (fitting.length * 2 >= judged.length) continue;
    const search = yield* searchGame(game, judged.map(sampleOf), known);
    if (search.status === 'found') return search;
    first ??= search;
  }
  return first;
}

/** The method that a search found, as a likely cause. */
export function diagnosisOf(search: GameSearch | undefined): Diagnosis | undefined {
  if (search?.status !== 'found') return undefined;
  const { spec, field, chance } = search.method;
  return {
    cause: 'other-method',
    chance,
    game: field.game,
    formula: digestFormula(spec.digest),
    method: JSON.stringify(spec),
    ...(field.nonceShift && { shift: field.nonceShift }),
  };
}
