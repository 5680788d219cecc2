import type { StatedRound } from '../core/check-round.ts';
import { SITE_RULES } from '../sites/rules.ts';
import { InputError } from './input-error.ts';
import { NoticeTally } from './notice-tally.ts';
import { refuseImpossible } from './possible.ts';
import { SiteHabits } from './site-habits.ts';
import { type ReadOptions, seedFiller } from './supplied.ts';

/** What is known of a file beyond its rounds. */
export interface Provenance {
  /** It writes rolls as the site shows them. */
  hasShownRolls?: boolean | undefined;
  /** The casino or the log wrote it, so an impossible result is no slip of the player's. */
  isRecord?: boolean | undefined;
}

function refuseGarbledSeed({ serverSeed, clientSeed, line }: StatedRound): void {
  if (clientSeed?.includes('\uFFFD') || serverSeed?.includes('\uFFFD')) {
    throw new InputError(
      'A seed holds a character that is not UTF-8. Save the file as UTF-8 or "CSV UTF-8".',
      line,
    );
  }
}

/** The last step of every reader: adds what the player supplied, and asks whether each value is possible. */
export async function* completeRounds(
  rounds: AsyncIterable<StatedRound[]>,
  { supplied, onNotice }: ReadOptions,
  { hasShownRolls, isRecord }: Provenance = {},
): AsyncGenerator<StatedRound[]> {
  const notices = new NoticeTally();
  const fillSeed = seedFiller(supplied?.serverSeeds, notices);
  const habits = new SiteHabits(notices, hasShownRolls);
  for await (const some of rounds) {
    for (const round of some) {
      fillSeed(round);
      refuseGarbledSeed(round);
    }
    for (const round of some) {
      const rules = SITE_RULES[round.site];
      const rule = rules?.games[round.game];
      if (!rules || !rule) continue;
      habits.apply(round, rule, some);
      if (!isRecord) refuseImpossible(rules, rule, round);
    }
    if (some.length > 0) yield some;
  }
  for (const notice of notices.notices()) onNotice?.(notice);
}
