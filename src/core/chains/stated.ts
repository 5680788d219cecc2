import type { StatedRound } from '../check-round.ts';
import { groupBy } from '../group-by.ts';
import type { SiteRules } from '../rules.ts';
import type { FindingData } from '../verdict.ts';
import { withSignatures } from './beacon-signatures.ts';
import { type CrashRule, crashRuleOf } from './crash-rule.ts';
import { type CrashAnswers, judgeCrashRound, judgeCrashRounds } from './judge.ts';
import type { CrashRound } from './result.ts';
import type { Walking } from './walk.ts';

/** A hash that the player supplied, with its game number if they know it. */
export interface LaterHash {
  hash: string;
  round?: number;
}

export interface HeldRound {
  rule: CrashRule;
  round: StatedRound;
  /** Its place among all the rounds of the tally. */
  index: number;
}

export interface JudgedRound extends HeldRound {
  answers: CrashAnswers;
  broken?: FindingData['chain-broken'];
}

export type ResultAnswer = 'follows' | 'differs' | 'not-checked';

/** The first answer in a word. */
export function resultAnswer({ result: { state } }: CrashAnswers): ResultAnswer {
  if (state === 'match') return 'follows';
  return state === 'mismatch' ? 'differs' : 'not-checked';
}

/** How many stated rounds got each of the three answers, and each word on a beacon. */
export interface CrashSummary {
  results: Partial<Record<ResultAnswer, number>>;
  links: Partial<Record<CrashAnswers['link'], number>>;
  ends: Partial<Record<CrashAnswers['end'], number>>;
  beacons: Partial<Record<NonNullable<CrashAnswers['beacon']>, number>>;
}

export function addToSummary(summary: CrashSummary | undefined, answers: CrashAnswers): CrashSummary {
  const all = summary ?? { results: {}, links: {}, ends: {}, beacons: {} };
  const count = <K extends string>(counts: Partial<Record<K, number>>, key: K) => {
    counts[key] = (counts[key] ?? 0) + 1;
  };
  count(all.results, resultAnswer(answers));
  count(all.links, answers.link);
  count(all.ends, answers.end);
  if (answers.beacon) count(all.beacons, answers.beacon);
  return all;
}

function brokenLink(game: string, one: CrashAnswers, other: CrashAnswers): FindingData['chain-broken'] {
  const [earlier, later] = (one.round ?? 0) <= (other.round ?? 0) ? [one, other] : [other, one];
  const [first, number] = [earlier.round ?? 0, later.round ?? 0];
  return { game, earlier: earlier.hash ?? '', later: later.hash ?? '', steps: number - first, number };
}

/** A crash round by itself, with its beacon's signature and without any long walk. Undefined for other games. */
export function answersAlone(rules: SiteRules | undefined, round: StatedRound): CrashAnswers | undefined {
  const rule = crashRuleOf(rules, round.game);
  return rule && withSignatures([round], [judgeCrashRound(rule, round)])[0];
}

export interface JudgedRecord {
  /** In the order held. */
  rounds: JudgedRound[];
  /** The supplied hashes that led to a round. */
  used: Set<string>;
}

/** Judges the crash rounds of files, each game of each site together. */
export function* judgeHeld(held: readonly HeldRound[], later: readonly LaterHash[]): Walking<JudgedRecord> {
  const judged: JudgedRound[] = [];
  const used = new Set<string>();
  for (const [rule, own] of groupBy(held, ({ rule }) => rule)) {
    const waiting = own.find(({ round }) => !round.serverSeed && round.round !== undefined)?.round;
    const supplied = (waiting && rule.crash.kind === 'chain' ? later : []).map(
      ({ hash, round }): CrashRound => ({
        serverSeed: hash,
        round,
        host: waiting?.host,
        params: { salt: waiting?.params.salt },
        isSupplied: true,
      }),
    );
    const rounds = [...own.map(({ round }) => round), ...supplied];
    const all = withSignatures(rounds, yield* judgeCrashRounds(rule, rounds));
    for (const { hash, isUsed } of all.slice(own.length)) if (hash && isUsed) used.add(hash);
    for (const [at, one] of own.entries()) {
      const answers = all[at] as CrashAnswers;
      const other = all[answers.brokenFrom ?? -1];
      judged.push({ ...one, answers, broken: other && brokenLink(one.round.game, answers, other) });
    }
  }
  return { rounds: judged.sort((a, b) => a.index - b.index), used };
}
