import type { ResultField } from '../result-fields.ts';
import type { MethodChoice } from '../schemes/method-choice.ts';
import type { MethodSpec } from '../schemes/spec.ts';

interface GameMethod {
  field: ResultField;
  spec: MethodSpec;
}

/** A choice holds one method for each game, so two recorded games that are both dice must share theirs. */
export function displaces({ field, spec }: GameMethod, choice: MethodChoice | undefined): boolean {
  const isShared = choice?.results?.some(
    ({ game, recordedAs }) => game === field.game && recordedAs !== field.recordedAs,
  );
  return isShared === true && JSON.stringify(choice?.games?.[field.game]) !== JSON.stringify(spec);
}

/** The earlier choice with these methods in place of its own for the same games. */
export function choiceOf(found: readonly GameMethod[], earlier?: MethodChoice): MethodChoice {
  const fields = found.map(({ field }) => field);
  const kept = earlier?.results?.filter(
    ({ recordedAs }) => !fields.some((field) => field.recordedAs === recordedAs),
  );
  return {
    ...earlier,
    published: false,
    games: { ...earlier?.games, ...Object.fromEntries(found.map(({ field, spec }) => [field.game, spec])) },
    results: [...(kept ?? []), ...fields],
  };
}
