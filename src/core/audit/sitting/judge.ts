import { type CrashRule, crashRuleOf } from '../../chains/crash-rule.ts';
import { crashSeeds } from '../../chains/result.ts';
import { checkRound } from '../../check-round.ts';
import { groupBy } from '../../group-by.ts';
import type { Batch, Observation } from '../../observation.ts';
import type { SiteRules } from '../../rules.ts';
import { partWith, told } from '../../sittings/shared-rounds.ts';
import type { RoundState } from '../../verdict.ts';
import type { RoundSeeds } from '../report.ts';
import { completed, type Ending, impliedPayout, isPayoutUnseen } from './bets.ts';
import { findRule, sittingRules } from './formula.ts';
import { type Entry, judgeGame } from './game.ts';
import { type Bet, recordOf, type SittingRecord } from './record.ts';
import { checkSignatures } from './signatures.ts';
import { AuditWalks, type WalkSource } from './walking.ts';

/** A page names the games. */
const MOST_GAMES = 4;

export interface JudgedBet {
  bet: Bet;
  /** The version of its round that fares worst. */
  entry: Entry;
  state: RoundState;
  seeds: RoundSeeds;
  ending: Ending;
  isPayoutUnseen: boolean;
  /** A fault in its terms or payout rests on a guess. */
  isUnproven: boolean;
}

export interface JudgedGame {
  game: string;
  rule: CrashRule;
  /** False for a formula that has yet to fit beyond luck. */
  isTrusted: boolean;
  entries: Entry[];
  bets: JudgedBet[];
}

export interface JudgedSitting {
  record: SittingRecord;
  /** A listed site's, or the formulas that were found. */
  rules: SiteRules;
  isListed: boolean;
  games: JudgedGame[];
  walks: AuditWalks;
  /** The same batches, each bet with its round's result. */
  completed: Batch[];
}

/** Judges the results of a sitting of shared rounds. `known` are the sites whose salts an unlisted one may use. */
export function* judgeSitting(
  batches: readonly Batch[],
  listed: SiteRules | undefined,
  known: readonly SiteRules[],
  source: WalkSource,
): Generator<void, JudgedSitting> {
  const record = recordOf(batches);
  const walks = new AuditWalks(source);
  const found = [...new Set(record.bets.map(({ game }) => game))].slice(0, MOST_GAMES).map((game) => {
    const rule = crashRuleOf(listed, game);
    const rounds = [...record.rounds.all].filter((round) => round.game === game);
    return { game, ...(rule ? { rule, isTrusted: true } : findRule(rounds, known)) };
  });
  const site = batches[0]?.site ?? '';
  const rules = sittingRules(site, listed, Object.fromEntries(found.map(({ game, rule }) => [game, rule])));
  const statesNoPayouts =
    !listed && record.bets.every(({ sightings }) => sightings.every(({ item }) => item.payout === undefined));
  const games: JudgedGame[] = [];
  for (const { game, rule, isTrusted } of found) {
    const entries = yield* judgeGame(rule, game, record, walks);
    yield* checkSignatures(entries);
    const bets = [...groupBy(entries, ({ bet }) => bet)].flatMap(([bet, versions]) =>
      bet ? judgeBet(rules, { rule, isTrusted, statesNoPayouts }, bet, versions) : [],
    );
    games.push({ game, rule, isTrusted, entries, bets });
  }
  const replaced = new Map(
    games.flatMap(({ bets }) => bets.flatMap(({ bet, ending }) => completed(bet, ending))),
  );
  let position = 0;
  const complete = (item: Observation): Observation => replaced.get(position++) ?? item;
  const whole = batches.map((batch) => ({ ...batch, items: batch.items.map(complete) }));
  return { record, rules, isListed: listed !== undefined, games, walks, completed: whole };
}

const GRAVITY: Partial<Record<RoundState, number>> = { 'seed-mismatch': 3, mismatch: 2, match: -1 };

function judgeBet(
  rules: SiteRules,
  { rule, isTrusted, statesNoPayouts }: Pick<JudgedGame, 'rule' | 'isTrusted'> & { statesNoPayouts: boolean },
  bet: Bet,
  versions: Entry[],
): JudgedBet {
  const stated =
    bet.round?.parts.map(({ item }) => item.commitment) ?? bet.sightings.map(({ item }) => item.hash);
  const commitments = [...new Set(stated.filter((hash) => hash !== undefined))];
  const tried = versions.flatMap((entry) =>
    (commitments.length > 0 ? commitments : [undefined]).map((hash) => {
      const round = { ...entry.stated, site: rules.id, game: bet.game, serverSeedHash: hash };
      return { entry, hash, state: checkRound(rules, round, entry.answers).state };
    }),
  );
  const { entry, hash, state } = tried.reduce((worst, one) =>
    (GRAVITY[one.state] ?? 0) > (GRAVITY[worst.state] ?? 0) ? one : worst,
  );
  const { answers, exit = { params: {} } } = entry;
  const { dealt, salt } = answers.result;
  const shown = entry.stated.outcome?.result;
  const isDealt = isTrusted && answers.payout.status !== 'not-checked' && state !== 'seed-mismatch';
  const { beacon, drandRound } = entry.stated.params;
  // An export takes a round's salt for the site's word, so one that was only tried, and failed, is left out.
  const isSaltSure = isTrusted && (state === 'match' || answers.result.saltFrom !== 'tried');
  const dealtFrom =
    rule.crash.kind === 'beacon' ? { beacon, drandRound } : { salt: isSaltSure ? salt : undefined };
  const round = { exit, result: shown ?? (isDealt ? dealt?.result : undefined), dealtFrom };
  const ending = { ...round, impliedPayout: bet.round && impliedPayout(bet, round, statesNoPayouts) };
  const serverSeed = answers.hash ?? entry.stated.serverSeed;
  const isDerived =
    serverSeed !== undefined && (bet.round ? !partWith(bet.round, 'revealed') : !entry.stated.serverSeed);
  const isAwaited =
    rule.crash.kind === 'beacon' && bet.round && !told(bet.round, 'beacon') && state === 'unknown-settings';
  const isKnown = serverSeed !== undefined && salt !== undefined;
  return {
    bet,
    entry,
    state: isAwaited ? 'waiting' : !isTrusted && state !== 'waiting' ? 'method-unconfirmed' : state,
    ending,
    isPayoutUnseen: bet.round !== undefined && isPayoutUnseen(bet, ending),
    isUnproven: !rule.confirmed || exit.isUnasked === true,
    seeds: {
      hash,
      serverSeed,
      // What a wrong result cost is priced by dealing it again.
      clientSeed: state === 'mismatch' && isKnown ? crashSeeds(rule, serverSeed, salt).clientSeed : undefined,
      shared: {
        ...dealtFrom,
        number: answers.round ?? entry.stated.round,
        result: shown,
        cashOut: exit.params.cashOut,
        impliedPayout: ending.impliedPayout,
        isDerived: isDerived || undefined,
      },
    },
  };
}
