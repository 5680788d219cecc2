import { GAMES } from '../games/catalogue.ts';
import type { ResultField } from '../result-fields.ts';
import { isSameData } from '../same-data.ts';
import type { MethodChoice } from '../schemes/method-choice.ts';
import type { MethodSpec } from '../schemes/spec.ts';

interface GameMethod {
  field: ResultField;
  spec: MethodSpec;
}

export const isDealtBy = (spec: MethodSpec, choice: MethodChoice | undefined, game: string): boolean =>
  isSameData(choice?.games?.[game], spec);

const without = (names: readonly string[] = [], removed: readonly string[]): string[] | undefined => {
  const left = names.filter((name) => !removed.includes(name));
  return left.length > 0 ? left : undefined;
};

/**
 * With the player's word that the site does, or does not, publish the methods of these games. An older choice has
 * one word for all: it then stands for the games that the choice deals, or for any game of `like`.
 */
export function withPublished(
  choice: MethodChoice,
  games: readonly string[],
  isPublished: boolean,
): MethodChoice {
  const covered = choice.like === undefined ? Object.keys(choice.games ?? {}) : [...GAMES.keys()];
  const others = without(choice.published ? covered : choice.publishedGames, games);
  return {
    ...choice,
    published: false,
    publishedGames: isPublished ? [...(others ?? []), ...games] : others,
  };
}

/** The earlier choice with these methods in place of its own for the same games. A new method is not yet published. */
export function choiceOf(
  found: readonly GameMethod[],
  earlier: MethodChoice = { published: false },
): MethodChoice {
  const fields = found.map(({ field }) => field);
  const names = fields.map(({ recordedAs }) => recordedAs);
  const changed = found.filter(({ field, spec }) => !isDealtBy(spec, earlier, field.game));
  return {
    ...withPublished(
      earlier,
      changed.map(({ field }) => field.game),
      false,
    ),
    games: { ...earlier.games, ...Object.fromEntries(found.map(({ field, spec }) => [field.game, spec])) },
    results: [...(earlier.results ?? []).filter(({ recordedAs }) => !names.includes(recordedAs)), ...fields],
    found: without(earlier.found, names),
    dropped: without(earlier.dropped, names),
  };
}

/** The same, for a method that is applied by itself. */
export function foundChoice(method: GameMethod, earlier: MethodChoice | undefined): MethodChoice {
  const choice = choiceOf([method], earlier);
  return { ...choice, found: [...(choice.found ?? []), method.field.recordedAs] };
}

const namesOf = ({ results = [] }: MethodChoice, games: readonly string[]): string[] =>
  results.filter(({ game }) => games.includes(game)).map(({ recordedAs }) => recordedAs);

export function withoutGames(earlier: MethodChoice | undefined, games: readonly string[]): MethodChoice {
  const choice = earlier ?? { published: false };
  return {
    ...withPublished(choice, games, false),
    games: Object.fromEntries(Object.entries(choice.games ?? {}).filter(([game]) => !games.includes(game))),
    results: choice.results?.filter(({ game }) => !games.includes(game)),
    found: without(choice.found, namesOf(choice, games)),
  };
}

/** Without one game's method, which from then on is only offered. */
export const withDropped = (choice: MethodChoice, game: string): MethodChoice => ({
  ...withoutGames(choice, [game]),
  dropped: [...new Set([...(choice.dropped ?? []), ...namesOf(choice, [game])])],
});
