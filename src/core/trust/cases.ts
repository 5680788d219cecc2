// A method that fits boards of three mines says nothing of how the site goes on once its first digest is used up, and
// one that fits a game's "classic" mode says nothing of its others. So trust reaches only the cases that have fitted.
import type { Outcome, Params } from '../play.ts';
import { numberAt, type Values } from '../result-fields.ts';
import type { GameRule, Seeds } from '../rules.ts';

export interface Case {
  /** The `$mode` that the player asked for. */
  mode: number | undefined;
  /** It takes more than one digest. */
  isLong: boolean;
}

export function caseOf(
  { variants: [method] }: GameRule,
  seeds: Seeds,
  { params, outcome, values = {} }: { params: Params; outcome: Outcome; values?: Values | undefined },
): Case {
  return {
    mode: numberAt(values, '$mode'),
    isLong: method.explain(seeds, params, outcome).digests.length > 1,
  };
}

export const nameOf = ({ mode, isLong }: Case): string => `${mode} ${isLong}`;

/** A round of an earlier release states no mode, and so stands for all. */
export const isNewMode = ({ mode }: Case, shown: readonly Case[]): boolean =>
  mode !== undefined && shown.every((one) => one.mode !== undefined && one.mode !== mode);

export const isNewLength = ({ isLong }: Case, shown: readonly Case[]): boolean =>
  isLong && !shown.some((one) => one.isLong);
