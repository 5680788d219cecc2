import { chanceOfAtLeast } from '../../chance.ts';
import { ruleOf } from '../../checks/result.ts';
import type { Entry } from '../../moment.ts';
import type { Play } from '../../play.ts';
import type { Ref } from '../../verdict.ts';
import { type Hearing, roundRef } from '../hearing.ts';
import { findGaps, type Hole } from './gaps.ts';
import type { Numbering, Table } from './numbering.ts';
import { resumedRounds } from './resumed.ts';

const SUSPICIOUS = 1e-4;
/** A longer hole is play elsewhere, and would only drown a few skipped wins. */
const LONGEST_SKIP = 100;

type WouldPay = (play: Play, nonce: number, clientSeed?: string) => number | undefined;

/** Reports nonces without a round, and what the bets around them say of those. */
export function reportMissingBets(
  hearing: Hearing,
  table: Table,
  numbering: Numbering,
  clientSeed?: string,
): void {
  const { serverSeed, timeline, counts } = table;
  const { holes, ...gaps } = findGaps(hearing, table, numbering);
  // Until the seed shows which nonce a resumed round has, any missing one may be it.
  const missing =
    gaps.missing - (gaps.missing > 0 && serverSeed === undefined ? resumedRounds(hearing, table).length : 0);
  if (missing <= 0) return;
  const wouldPay: WouldPay = ({ game, params }, nonce, seed = clientSeed) => {
    const rule = ruleOf(hearing.rules, game);
    if (!rule?.payout || serverSeed === undefined || seed === undefined || rule.problem(params))
      return undefined;
    return rule.payout.multiplier(
      params,
      rule.variants[0].deal({ serverSeed, clientSeed: seed, nonce }, params),
    );
  };
  const unexplained = missing - reportUnanswered(hearing, table, { missing, holes }, wouldPay);
  if (unexplained <= 0) return;
  const pause = pauseAt(hearing, table, holes);
  const edges = holes.map(({ nextBet }) => timeline.rounds[nextBet]).filter((round) => round !== undefined);
  const refs = [
    ...edges.slice(0, 90).map((round) => roundRef(hearing, round)),
    counts[0]?.ref,
    counts.at(-1)?.ref,
  ];
  hearing.findings.add(
    'nonce-gap',
    { missing: unexplained, cause: pause && 'paused' },
    [...refs, pause],
    unexplained,
  );
  reportSkippedWins(hearing, table, holes, wouldPay);
}

/** The pause in which nonces went missing. Until the seed shows where they lie, any since the first count. */
function pauseAt({ ledger }: Hearing, { timeline, counts }: Table, holes: Hole[]): Entry<'gap'> | undefined {
  const open = holes.filter(({ length }) => length > 0);
  return ledger.entries('gap').find((gap) => {
    if (gap.item.cause !== 'paused' || gap.time < (counts[0]?.time ?? 0)) return false;
    const [before, after] = [timeline.before(gap), timeline.after(gap)];
    return open.length === 0 || open.some(({ nextBet }) => nextBet >= before && nextBet <= after);
  });
}

/** Takes the nonces that it explains out of the holes, and returns how many there are. */
function reportUnanswered(
  { ledger, findings }: Hearing,
  { timeline }: Table,
  { missing, holes }: { missing: number; holes: Hole[] },
  wouldPay: WouldPay,
): number {
  const unanswered = ledger.entries('unanswered').filter(({ item }) => !item.answer && !item.step);
  const isPlaced = holes.reduce((sum, { length }) => sum + length, 0) >= missing;
  let explained = 0;
  for (const entry of unanswered) {
    const [before, after] = [timeline.before(entry), timeline.after(entry)];
    const hole = holes.find(({ nextBet, length }) => length > 0 && nextBet >= before && nextBet <= after);
    if (explained === missing || (!hole && (isPlaced || missing > unanswered.length))) continue;
    const { game, amount, currency } = entry.item;
    const multiplier = hole && wouldPay(entry.item, hole.nonce);
    findings.add('unanswered-bet', { game, amount, currency, nonce: hole?.nonce, multiplier }, [entry]);
    explained++;
    if (!hole) continue;
    hole.nonce++;
    hole.length--;
  }
  return explained;
}

function reportSkippedWins(
  hearing: Hearing,
  { timeline, dealer }: Table,
  holes: Hole[],
  wouldPay: WouldPay,
): void {
  const chances: number[] = [];
  const refs: Ref[] = [];
  let wins = 0;
  for (const { nonce, length, nextBet } of holes) {
    const round = timeline.rounds[nextBet];
    if (round === undefined || length > LONGEST_SKIP || typeof dealer.luck(round) === 'string') continue;
    const terms = hearing.claims.terms(round);
    const chance = dealer.rule(round)?.payout?.winChance(terms.params);
    for (let skipped = nonce; chance !== undefined && skipped < nonce + length; skipped++) {
      const multiplier = wouldPay(terms, skipped, dealer.clientSeeds(round)[0]);
      if (multiplier === undefined) continue;
      chances.push(chance);
      if (multiplier <= 1) continue;
      wins++;
      refs.push(roundRef(hearing, round));
    }
  }
  const chance = chanceOfAtLeast(wins, chances);
  if (chance >= SUSPICIOUS) return;
  const expected = chances.reduce((sum, one) => sum + one, 0);
  const oneIn = Math.round(Math.min(1 / chance, 1e15));
  hearing.findings.add('skipped-wins', { skipped: chances.length, wins, expected, oneIn }, refs, wins);
}
