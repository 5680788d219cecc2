import { chanceOfAtLeast } from '../../chance.ts';
import { noncesTaken, ruleOf } from '../../checks/result.ts';
import { byTime, type Moment, precedes, type TimedObservation } from '../../moment.ts';
import type { Play } from '../../play.ts';
import type { Ref } from '../../verdict.ts';
import { type AuditContext, roundRef } from '../context.ts';
import { noncesOf } from '../nonces/constraints.ts';
import { refusalsIn, reportRefusedWins } from '../refused-wins.ts';
import { findGaps, type Hole, resumedRounds } from './gaps.ts';
import type { PairHistory } from './history.ts';
import type { Numbering, PairRounds } from './numbering.ts';

const SUSPICIOUS = 1e-4;
/** In bets. A longer hole is play elsewhere, and would only drown a few skipped wins. */
const LONGEST_SKIP = 100;

type WouldPay = (play: Play, nonce: number, clientSeed?: string) => number | undefined;

/** Reports nonces without a round, and what the bets around them say of those. */
export function reportMissingBets(
  context: AuditContext,
  pairRounds: PairRounds,
  numbering: Numbering,
  clientSeed?: string,
): void {
  const { serverSeed, timeline, counts } = pairRounds;
  const { holes, ...gaps } = findGaps(context, pairRounds, numbering);
  // Until the seed shows which nonce a resumed round has, any missing one may be it.
  const missing =
    gaps.missing -
    (gaps.missing > 0 && serverSeed === undefined ? resumedRounds(context, pairRounds).length : 0);
  if (missing <= 0) return;
  const wouldPay: WouldPay = ({ game, params }, nonce, seed = clientSeed) => {
    const rule = ruleOf(context.rules, game);
    if (!rule?.payout || serverSeed === undefined || seed === undefined || rule.problem(params))
      return undefined;
    return rule.payout.multiplier(
      params,
      rule.variants[0].deal({ serverSeed, clientSeed: seed, nonce }, params),
    );
  };
  const unexplained = missing - reportUnanswered(context, pairRounds, { missing, holes }, wouldPay);
  if (unexplained <= 0) return;
  const pause = pauseAt(context, pairRounds, holes);
  const edges = holes.map(({ nextBet }) => timeline.rounds[nextBet]).filter((round) => round !== undefined);
  const refs = [
    ...edges.slice(0, 90).map((round) => roundRef(context, round)),
    counts[0]?.ref,
    counts.at(-1)?.ref,
  ];
  // Where a bet takes several nonces, the missing bets are taken to be like ours.
  const { length } = timeline.rounds;
  const bets =
    length > 0 ? Math.max(1, Math.round((unexplained * length) / timeline.offset(length))) : unexplained;
  context.findings.add('nonce-gap', { missing: bets, cause: pause && 'paused' }, [...refs, pause], bets);
  reportSkippedWins(context, pairRounds, holes, wouldPay);
}

/** The pause in which nonces went missing. Until the seed shows where they lie, any since the first count. */
function pauseAt(
  { columns }: AuditContext,
  { timeline, counts }: PairRounds,
  holes: Hole[],
): TimedObservation<'gap'> | undefined {
  const open = holes.filter(({ length }) => length > 0);
  return columns.observations('gap').find((gap) => {
    if (gap.item.cause !== 'paused' || gap.time < (counts[0]?.time ?? 0)) return false;
    const [before, after] = [timeline.before(gap), timeline.after(gap)];
    return open.length === 0 || open.some(({ nextBet }) => nextBet >= before && nextBet <= after);
  });
}

/** Takes the nonces that it explains out of the holes, and returns how many there are. */
function reportUnanswered(
  { columns, findings, rules }: AuditContext,
  { timeline }: PairRounds,
  { missing, holes }: { missing: number; holes: Hole[] },
  wouldPay: WouldPay,
): number {
  const unanswered = columns.observations('unanswered').filter(({ item }) => !item.answer && !item.step);
  const isPlaced = holes.reduce((sum, { length }) => sum + length, 0) >= missing;
  const takenBy = ({ game, params }: Play): number => noncesTaken(ruleOf(rules, game), params);
  const mayExplain = unanswered.reduce((sum, { item }) => sum + takenBy(item), 0);
  let explained = 0;
  for (const timed of unanswered) {
    const [before, after] = [timeline.before(timed), timeline.after(timed)];
    const taken = takenBy(timed.item);
    const hole = holes.find(
      ({ nextBet, length }) => length >= taken && nextBet >= before && nextBet <= after,
    );
    if (explained + taken > missing || (!hole && (isPlaced || missing > mayExplain))) continue;
    const { game, amount, currency } = timed.item;
    const multiplier = hole && wouldPay(timed.item, hole.nonce);
    findings.add('unanswered-bet', { game, amount, currency, nonce: hole?.nonce, multiplier }, [timed]);
    explained += taken;
    if (!hole) continue;
    hole.nonce += taken;
    hole.length -= taken;
  }
  return explained;
}

function reportSkippedWins(
  context: AuditContext,
  { timeline, checker }: PairRounds,
  holes: Hole[],
  wouldPay: WouldPay,
): void {
  const chances: number[] = [];
  const refs: Ref[] = [];
  let wins = 0;
  for (const { nonce, length, nextBet } of holes) {
    const round = timeline.rounds[nextBet];
    if (round === undefined || typeof checker.falseFitChance(round) === 'string') continue;
    const taken = noncesOf(timeline, nextBet);
    if (length > LONGEST_SKIP * taken) continue;
    const terms = context.merged.terms(round);
    const chance = checker.rule(round)?.payout?.winChance(terms.params);
    for (let skipped = nonce; chance !== undefined && skipped < nonce + length; skipped += taken) {
      const multiplier = wouldPay(terms, skipped, checker.clientSeeds(round)[0]);
      if (multiplier === undefined) continue;
      chances.push(chance);
      if (multiplier <= 1) continue;
      wins++;
      refs.push(roundRef(context, round));
    }
  }
  const chance = chanceOfAtLeast(wins, chances);
  if (chance >= SUSPICIOUS) return;
  const expected = chances.reduce((sum, one) => sum + one, 0);
  const oneIn = Math.round(Math.min(1 / chance, 1e15));
  context.findings.add('skipped-wins', { skipped: chances.length, wins, expected, oneIn }, refs, wins);
}

/** A bet that was refused would have taken the nonce after that of the bet before it. */
export function reportRefusals(
  context: AuditContext,
  { timeline, counts, checker, serverSeed }: PairRounds,
  { roundStates, firstNonce }: Numbering,
  mainClientSeed?: string,
): void {
  if (serverSeed === undefined) return;
  const nonceOf = (bet: number): number =>
    bet < timeline.rounds.length ? roundStates.nonce(timeline.round(bet)) : Number.NaN;
  const refusals = refusalsIn(context).flatMap((timed) => {
    const bet = timeline.before(timed);
    const count = counts.find(({ after, counter }) => after === 0 && counter !== undefined)?.counter;
    const nonce =
      bet > 0
        ? nonceOf(bet - 1) + noncesOf(timeline, bet - 1)
        : count === undefined
          ? nonceOf(0)
          : firstNonce + count;
    const near = timeline.rounds[bet] ?? timeline.rounds.at(-1);
    const clientSeed =
      timed.item.sentClientSeed ?? (near === undefined ? mainClientSeed : checker.clientSeeds(near)[0]);
    // A lost bet that did take its nonce was played, and is reported as unanswered.
    const wasTaken = !timed.item.answer && nonceOf(bet) > nonce;
    return Number.isNaN(nonce) || clientSeed === undefined || wasTaken
      ? []
      : { timed, seeds: { serverSeed, clientSeed, nonce } };
  });
  reportRefusedWins(context, refusals);
}

/** Warns of a bet that another session holds, and that may have taken this pair's next nonce or one before its first count. */
export function reportSuspects(
  { membership, columns, merged, findings }: AuditContext,
  { readings, opening }: PairHistory,
  { timeline }: PairRounds,
  { firstNonce }: Numbering,
): void {
  const round = timeline.rounds.at(-1);
  const count = readings.findLast(({ item }) => item.counter !== undefined && item.source !== 'markup');
  const isCountLast = count && (round === undefined || precedes(columns.moment(round), count));
  // Between the pair's first count and its last bet or count, a bet that is missing shows as a gap.
  const last = isCountLast ? count : round === undefined ? undefined : columns.moment(round);
  const next = isCountLast ? firstNonce + (count.item.counter ?? 0) : merged.nonce(round ?? 0) + 1;
  const first = opening ? undefined : readings.find(({ item }) => item.counter !== undefined);
  const isEarly = (suspect: Moment): boolean => !!first?.item.counter && byTime(suspect, first) < 0;
  const missing = membership.suspects.filter(
    (suspect) =>
      isEarly(suspect) ||
      (!(last && precedes(suspect, last)) && (Number.isNaN(next) || (suspect.item.nonce ?? next) === next)),
  );
  if (missing.length > 0 && !findings.has('nonce-gap')) {
    findings.add('nonce-gap', { missing: missing.length }, missing);
  }
}
