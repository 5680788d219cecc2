import { checkRound, type RoundCheck, type StatedRound } from '../core/check-round.ts';
import { rulesOfStated } from '../core/stated-rules.ts';
import { SITE_RULES } from '../sites/rules.ts';

export const checkStated = (round: StatedRound): RoundCheck =>
  checkRound(rulesOfStated(SITE_RULES, round), round);

/** A doubtful value is cleared only by giving the very outcome that the round shows. */
export const isProven = (round: StatedRound): boolean => checkStated(round).state === 'match';
