import type { StatedRound } from '../core/check-round.ts';
import { SITE_RULES } from '../sites/rules.ts';
import { BareResults } from './bare-results.ts';
import { CarriedRuns } from './carried-runs.ts';
import { completeCrashRound, readCrashMultiplier } from './crash-rounds.ts';
import { InputError } from './input-error.ts';
import { MisreadPayouts } from './misread-payouts.ts';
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
  /** Its columns mean whatever their writer meant. */
  isTable?: boolean | undefined;
}

/** What a file's values mean is told from at least this many rounds, however small its pieces are. */
const FIRST_ROUNDS = 100;

async function* withFullStart(pieces: AsyncIterable<StatedRound[]>): AsyncGenerator<StatedRound[]> {
  let start: StatedRound[] | undefined = [];
  for await (const piece of pieces) {
    const rounds: StatedRound[] = start ? start.concat(piece) : piece;
    start = start && rounds.length < FIRST_ROUNDS ? rounds : undefined;
    if (!start) yield rounds;
  }
  if (start) yield start;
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
  { hasShownRolls, isRecord, isTable }: Provenance = {},
): AsyncGenerator<StatedRound[]> {
  const notices = new NoticeTally();
  const fillSeed = seedFiller(supplied?.serverSeeds, notices);
  const habits = new SiteHabits(notices, hasShownRolls);
  const bareResults = new BareResults(notices);
  const payouts = isTable && !isRecord ? new MisreadPayouts(notices) : undefined;
  const carried = new CarriedRuns(notices, fillSeed);
  for await (const some of withFullStart(rounds)) {
    for (const round of some) {
      fillSeed(round);
      refuseGarbledSeed(round);
      // One bet of a record that we cannot place is unchecked, and costs the others nothing.
      if (!round.readByGuess) completeCrashRound(round);
      if (!isRecord) readCrashMultiplier(round, notices);
    }
    for (const round of some) {
      const rule = SITE_RULES[round.site]?.games[round.game];
      if (rule) habits.apply(round, rule, some);
    }
    bareResults.dropPayouts(some);
    for (const round of isRecord ? [] : some) {
      const rules = SITE_RULES[round.site];
      const rule = rules?.games[round.game];
      if (rules && rule) refuseImpossible(rules, rule, round);
    }
    payouts?.review(some);
    const decided = carried.take(some);
    if (decided.length > 0) yield decided;
  }
  const last = carried.end();
  if (last.length > 0) yield last;
  for (const notice of notices.notices()) onNotice?.(notice);
}
