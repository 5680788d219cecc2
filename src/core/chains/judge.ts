import { checkPayout } from '../checks/payout.ts';
import { groupBy } from '../group-by.ts';
import { numberOf } from '../money.ts';
import { NOT_CHECKED } from '../payouts/payout-rule.ts';
import type { PayoutCheck } from '../rules.ts';
import { SeedTrial } from '../typed-seeds.ts';
import type { CrashRule } from './crash-rule.ts';
import { type Derived, deriveHashes, suppliedMember } from './derive.ts';
import { type EndAnswer, endAnswer, type LinkAnswer, linkAnswers, linkRounds, memberOf } from './links.ts';
import { type CrashResult, type CrashRound, checkCrashResult } from './result.ts';
import { rejudge } from './salts.ts';
import type { ChainLink } from './source.ts';
import { type Member, strandsOf } from './strands.ts';
import { type Walking, withWalksDone } from './walk.ts';

/** The three answers about one round, kept apart, and what its bet was paid. */
export interface CrashAnswers {
  result: CrashResult;
  link: LinkAnswer;
  end: EndAnswer;
  payout: PayoutCheck;
  /** Its game number and hash, as stated or as found from another round's. */
  round?: number;
  hash?: string;
  /** The same for rounds whose hashes lead to one another. */
  strand?: number;
  /** Of a supplied hash: whether any round got its own hash from it. */
  isUsed?: boolean;
  /** With `broken`: the index of its neighbour by number, to which it is not linked. */
  brokenFrom?: number;
  /** With `reached` or `missed`: the end that the site published. */
  publishedEnd?: ChainLink;
  /** Whether drand signed its beacon. Only `withSignatures` looks. */
  beacon?: 'signed' | 'unsigned' | 'not-verified';
}

type Settled = Pick<CrashAnswers, 'result' | 'payout'>;

/**
 * A bet is paid by the result that was shown. Where none was, as in an archive, it is held against the one that the
 * hash gives, and matches if it won or lost as that says.
 */
function settle(rule: CrashRule, round: CrashRound, result: CrashResult): Settled {
  const isUnshown = result.state === 'outcome-not-seen';
  const outcome = isUnshown ? { result: result.dealt?.result } : round.outcome;
  const payout = outcome ? checkPayout(rule, { ...round, game: 'crash', outcome }) : NOT_CHECKED;
  if (!isUnshown || payout.status === 'not-checked') return { result, payout };
  if (result.saltFrom === 'tried')
    return { result: { ...result, state: 'salt-unknown' }, payout: NOT_CHECKED };
  return { result: payout.status === 'match' ? { ...result, state: 'match' } : result, payout };
}

/** The hash does not bear the round out. A win that was paid short is so whichever round it was in. */
function fails({ payout: paid }: CrashRound, { result, payout }: Settled): boolean {
  if (result.state !== 'outcome-not-seen') return result.state === 'mismatch';
  return payout.status === 'over' || (payout.status === 'short' && !(numberOf(paid) > 0));
}

/** The chance that an unrelated hash fits the round's result or, without one, its win or loss. */
function falseFitChance(rule: CrashRule, { params, outcome, payout }: CrashRound): number {
  if (outcome && rule.shows(outcome)) return rule.luck(params, outcome);
  const chance = rule.payout?.winChance(params);
  if (chance === undefined) return 1;
  return numberOf(payout) > 0 ? chance : 1 - chance;
}

/**
 * A derived hash is the wrong one if the later hash or a game number is. Unless its strand's derived rounds fit beyond
 * luck, a doubtful one leaves its round waiting, and one that is likely or rests on a guessed number cannot accuse.
 */
function settleDerived(rule: CrashRule, derived: readonly Derived[]): Map<Member, Settled> {
  const settled = new Map<Member, Settled>();
  for (const group of groupBy(derived, ({ member }) => member.strand).values()) {
    const trial = new SeedTrial();
    const tried = new Set<string>();
    for (const { member } of group) {
      const own = settle(rule, member.round, member.result);
      settled.set(member, own);
      const state =
        fails(member.round, own) || own.result.state === 'salt-unknown' ? 'mismatch' : own.result.state;
      if (!tried.has(member.hash)) trial.add(state, () => falseFitChance(rule, member.round));
      tried.add(member.hash);
    }
    for (const { member, standing } of trial.isProven ? [] : group) {
      const own = settled.get(member) as Settled;
      if (standing === 'doubtful') settled.delete(member);
      else if (fails(member.round, own) && (standing === 'likely' || member.round.readByGuess))
        settled.set(member, { result: { ...own.result, state: 'round-guessed' }, payout: NOT_CHECKED });
    }
  }
  return settled;
}

/** Judges the rounds of one game at one site together. Drive it with a `Walker`, or with `withWalksDone`. */
export function* judgeCrashRounds(rule: CrashRule, rounds: readonly CrashRound[]): Walking<CrashAnswers[]> {
  const unlinked = rule.crash.kind === 'chain' ? 'unknown' : 'no-chain';
  const results = rounds.map((round) => checkCrashResult(rule, round));
  const answers = rounds.map((round, index): CrashAnswers => {
    const own = settle(rule, round, results[index] as CrashResult);
    const beacon = rule.crash.kind === 'beacon' ? { beacon: 'not-verified' as const } : undefined;
    return { ...own, link: unlinked, end: unlinked, round: round.round, ...beacon };
  });
  if (rule.crash.kind !== 'chain') return answers;

  const members: Member[] = [];
  const supplied: Member[] = [];
  const hashless: [number, CrashRound][] = [];
  for (const [index, round] of rounds.entries()) {
    const result = results[index] as CrashResult;
    if (result.problem) continue;
    if (!round.serverSeed) {
      if (round.round !== undefined) hashless.push([index, round]);
    } else if (round.isSupplied) supplied.push(yield* suppliedMember(rule, round, index));
    else members.push(memberOf(rule, round, index, result));
  }
  yield* linkRounds(rule, members);
  const links = linkAnswers(members);
  for (const strand of strandsOf(members)) rejudge(rule, strand);
  const withHash = [...members, ...supplied];
  const ends = new Map([...strandsOf(withHash)].map((strand) => [strand, endAnswer(rule, strand)]));

  const derived = yield* deriveHashes(rule, hashless, withHash);
  for (const [strand, own] of groupBy(derived, ({ member }) => member.strand)) {
    // They may show the salt to hold, but only to one another: their hashes are not the site's word.
    rejudge(rule, {
      ...strand,
      members: [...own.map(({ member }) => member), ...strand.members.map((one) => ({ ...one }))],
    });
  }
  const settled = settleDerived(rule, derived);
  const used = new Set([...settled.keys()].map(({ strand }) => strand));
  for (const member of withHash) settled.set(member, settle(rule, member.round, member.result));

  for (const [member, own] of settled) {
    const end = ends.get(member.strand) ?? 'unknown';
    answers[member.index] = {
      ...own,
      link: links.get(member) ?? 'alone',
      end,
      round: member.number,
      hash: member.hash,
      strand: member.strand.members[0]?.index,
      isUsed: member.round.isSupplied && used.has(member.strand),
      brokenFrom: member.brokenFrom?.index,
      publishedEnd: end === 'reached' || end === 'missed' ? member.strand.chain?.end : undefined,
    };
  }
  return answers;
}

/** One round by itself, without any long walk. */
export const judgeCrashRound = (rule: CrashRule, round: CrashRound): CrashAnswers =>
  withWalksDone(judgeCrashRounds(rule, [round])).value[0] as CrashAnswers;
