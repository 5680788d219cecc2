import { chanceOfAtLeast } from '../../chance.ts';
import { ruleOf } from '../../checks/result.ts';
import type { TimedObservation } from '../../moment.ts';
import type { Play } from '../../play.ts';
import type { Ref } from '../../verdict.ts';
import { type AuditContext, roundRef } from '../context.ts';
import { findGaps, type Hole } from './gaps.ts';
import type { Numbering, PairRounds } from './numbering.ts';
import { resumedRounds } from './resumed.ts';

const SUSPICIOUS = 1e-4;
/** A longer hole is play elsewhere, and would only drown a few skipped wins. */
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
  context.findings.add(
    'nonce-gap',
    { missing: unexplained, cause: pause && 'paused' },
    [...refs, pause],
    unexplained,
  );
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
  { columns, findings }: AuditContext,
  { timeline }: PairRounds,
  { missing, holes }: { missing: number; holes: Hole[] },
  wouldPay: WouldPay,
): number {
  const unanswered = columns.observations('unanswered').filter(({ item }) => !item.answer && !item.step);
  const isPlaced = holes.reduce((sum, { length }) => sum + length, 0) >= missing;
  let explained = 0;
  for (const timed of unanswered) {
    const [before, after] = [timeline.before(timed), timeline.after(timed)];
    const hole = holes.find(({ nextBet, length }) => length > 0 && nextBet >= before && nextBet <= after);
    if (explained === missing || (!hole && (isPlaced || missing > unanswered.length))) continue;
    const { game, amount, currency } = timed.item;
    const multiplier = hole && wouldPay(timed.item, hole.nonce);
    findings.add('unanswered-bet', { game, amount, currency, nonce: hole?.nonce, multiplier }, [timed]);
    explained++;
    if (!hole) continue;
    hole.nonce++;
    hole.length--;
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
    if (round === undefined || length > LONGEST_SKIP || typeof checker.falseFitChance(round) === 'string')
      continue;
    const terms = context.merged.terms(round);
    const chance = checker.rule(round)?.payout?.winChance(terms.params);
    for (let skipped = nonce; chance !== undefined && skipped < nonce + length; skipped++) {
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
