import { checkPayout } from '../checks/payout.ts';
import { NOT_CHECKED } from '../payouts/payout-rule.ts';
import type { PayoutCheck } from '../rules.ts';
import type { CrashRule } from './crash-rule.ts';
import {
  type EndAnswer,
  endAnswer,
  type LinkAnswer,
  linkAnswer,
  linkRounds,
  type Member,
  type Strand,
} from './links.ts';
import { type CrashResult, type CrashRound, checkCrashResult, dealWith, ownSalt } from './result.ts';
import type { ChainLink } from './source.ts';
import { type Walking, walked, withWalksDone } from './walk.ts';

/** The three answers about one round, kept apart, and what its bet was paid. */
export interface CrashAnswers {
  result: CrashResult;
  link: LinkAnswer;
  end: EndAnswer;
  payout: PayoutCheck;
  /** Its game number and hash, as stated or as found from another round's. */
  round?: number;
  hash?: string;
  /** With `broken`: the index of the earlier round that it does not lead to. */
  brokenFrom?: number;
  /** With `reached` or `missed`: the end that the site published. */
  publishedEnd?: ChainLink;
}

/** A wrong salt fits so many rounds less often than this. */
const BEYOND_LUCK = 1e-6;

/** The salt that a strand's rounds fit beyond luck, if there is just one. */
function saltShownBy(rule: CrashRule, { members }: Strand): string | undefined {
  const distinct = [...new Map(members.map((member) => [member.hash, member])).values()];
  const own = new Set(distinct.flatMap(({ round }) => ownSalt(rule, round) ?? []));
  const salts = new Set([...[...own].slice(0, 4), ...rule.crash.salts.flatMap(({ salt }) => salt ?? [])]);
  const shown = [...salts].filter((salt) => {
    let [chance, tried] = [1, 0];
    for (const { round } of distinct) {
      if (round.outcome?.result === undefined) continue;
      tried++;
      // The rounds that fit could be any of those tried, which multiplies the chance of each fit.
      if (dealWith(rule, round, salt).state === 'match')
        chance *= Math.min(1, rule.luck({}, round.outcome) * tried--);
      if (chance < BEYOND_LUCK) return true;
    }
    return false;
  });
  return shown.length === 1 ? shown[0] : undefined;
}

/** Judges the rounds of a strand again, knowing one another. A chain has one salt, so two that differ give no match. */
function rejudge(rule: CrashRule, strand: Strand): string | undefined {
  if (strand.members.length === 1 && strand.members[0]?.number === strand.members[0]?.round.round)
    return undefined;
  const shown = saltShownBy(rule, strand);
  for (const member of strand.members) {
    member.result = checkCrashResult(rule, { ...member.round, round: member.number }, shown);
  }
  const fitting = strand.members.filter(
    ({ result }) => result.state === 'match' && result.saltFrom !== 'confirmed',
  );
  if (new Set(fitting.map(({ result }) => result.salt)).size > 1) {
    for (const { result } of fitting)
      result.state = result.saltFrom === 'own' ? 'salt-differs' : 'salt-unknown';
  }
  return shown;
}

/** A bet is paid by the result that was shown or, where none was, by the one that a known salt gives. */
export function checkCrashPayout(rule: CrashRule, round: CrashRound, result: CrashResult): PayoutCheck {
  const isDealt = result.state === 'outcome-not-seen' && result.saltFrom !== 'tried';
  const outcome = isDealt ? { result: result.dealt?.result } : round.outcome;
  return outcome ? checkPayout(rule, { ...round, game: 'crash', outcome }) : NOT_CHECKED;
}

/** Gives each numbered round without a hash the one that a later round leads to. */
function* withDerivedHashes(rounds: readonly CrashRound[], members: readonly Member[]): Walking<Member[]> {
  const sources = members.filter(
    ({ number, strand }) => number !== undefined && strand.meetsKnown !== false && !strand.isPending,
  );
  const waiting = [...rounds.entries()].filter(
    ([, { serverSeed, round }]) => !serverSeed && round !== undefined,
  );
  const all = [
    ...sources.map((source) => ({ number: source.number as number, source, index: -1 })),
    ...waiting.map(([index, { round }]) => ({ number: round as number, source: undefined, index })),
  ].sort((a, b) => b.number - a.number || a.index - b.index);
  const derived: Member[] = [];
  let later: Member | undefined;
  for (const { number, source, index } of all) {
    if (source) later = source;
    if (source || !later || number < (later.strand.chain?.rounds?.[0] ?? 0)) continue;
    const { strand } = later;
    const end = yield* walked({
      from: later.hash,
      step: strand.step,
      limit: (later.number as number) - number,
      targets: [],
    });
    if (!end) {
      later = undefined;
      continue;
    }
    const round = { ...(rounds[index] as CrashRound), serverSeed: end.hash };
    later = { index, hash: end.hash, round, number, strand, result: { state: 'waiting' } };
    strand.members.push(later);
    derived.push(later);
  }
  return derived;
}

/** Judges the rounds of one game at one site together. Drive it with a `Walker`, or with `withWalksDone`. */
export function* judgeCrashRounds(rule: CrashRule, rounds: readonly CrashRound[]): Walking<CrashAnswers[]> {
  const isChained = rule.crash.kind === 'chain';
  const results = rounds.map((round) => checkCrashResult(rule, round));
  const members = isChained ? yield* linkRounds(rule, rounds, results) : [];
  members.push(...(yield* withDerivedHashes(rounds, members)));
  for (const strand of new Set(members.map(({ strand }) => strand))) rejudge(rule, strand);
  const byIndex = new Map(members.map((member) => [member.index, member]));
  return rounds.map((round, index) => {
    const member = byIndex.get(index);
    const result = member?.result ?? (results[index] as CrashResult);
    const payout = checkCrashPayout(rule, round, result);
    const unlinked = isChained ? 'unknown' : 'no-chain';
    if (!member) return { result, link: unlinked, end: unlinked, payout, round: round.round };
    const end = endAnswer(member);
    return {
      result,
      link: linkAnswer(member, members),
      end,
      payout,
      round: member.number,
      hash: member.hash,
      brokenFrom: member.brokenFrom?.index,
      publishedEnd: end === 'unknown' ? undefined : member.strand.chain?.end,
    };
  });
}

/** One round by itself, without any long walk. */
export const judgeCrashRound = (rule: CrashRule, round: CrashRound): CrashAnswers =>
  withWalksDone(judgeCrashRounds(rule, [round])).value[0] as CrashAnswers;
