import { groupBy } from '../../group-by.ts';
import { LONGEST_ROUND, partWith, seenTime } from '../../sittings/shared-rounds.ts';
import type { Ref } from '../../verdict.ts';
import type { Findings } from '../findings.ts';
import { otherResult, pickedSalts } from './contradictions.ts';
import type { Entry } from './game.ts';
import type { JudgedBet, JudgedGame, JudgedSitting } from './judge.ts';
import { breaksIn } from './links.ts';
import type { Bet } from './record.ts';
import {
  beaconAges,
  endHeardBy,
  exposedBefore,
  fixedOnChain,
  isCommittedInTime,
  ranOnAfterCashOut,
} from './timing.ts';

export interface Reporting {
  findings: Findings;
  refOf(bet: Bet): Ref;
  sitting: JudgedSitting;
}

/** Reports what one game's results, links and timing show. */
export function reportGame(reporting: Reporting, game: JudgedGame): void {
  reportResults(reporting, game);
  reportIgnoredCashOuts(reporting, game);
  reportUntoldWins(reporting, game);
  if (game.rule.confirmed) reportContradictions(reporting, game);
  if (game.rule.crash.kind !== 'chain') reportCommitments(reporting, game);
  else {
    reportBreaks(reporting, game);
    reportUnanchored(reporting, game);
  }
}

function reportResults(
  { findings, refOf, sitting }: Reporting,
  { game, isTrusted, entries, bets }: JudgedGame,
): void {
  const fitting = new Set(
    entries.flatMap(({ answers }) => (answers.result.state === 'match' ? answers.hash : [])),
  ).size;
  const failing = bets.filter(({ state }) => isTrusted && state === 'method-unconfirmed');
  if (failing.length > 0 && fitting > 0) {
    const refs = failing.map(({ bet }) => refOf(bet));
    findings.add('method-disagrees', { fitting, failing: failing.length }, refs, failing.length);
  }
  for (const { bet, state, seeds } of bets) {
    const refs = [refOf(bet), partWith(bet.round, 'result'), partWith(bet.round, 'revealed')];
    const { hash, serverSeed = '' } = seeds;
    if (state === 'mismatch') findings.add('outcome-mismatch', { game }, refs);
    if (state === 'impossible-result' && bet.round) findings.add('impossible-result', { game }, refs);
    if (state === 'seed-mismatch')
      findings.add(
        'seed-mismatch',
        { hash, serverSeed, seedHash: sitting.rules.commit(serverSeed)[0] },
        refs,
      );
    const exposed = exposedBefore(bet);
    if (exposed) findings.add('seed-exposed-early', {}, [exposed, refOf(bet)]);
  }
}

function reportIgnoredCashOuts({ findings, refOf }: Reporting, { game, bets }: JudgedGame): void {
  for (const { bet, entry, ending } of bets) {
    const ranOn = ranOnAfterCashOut(bet);
    const isLost =
      !bet.sightings.some(({ item }) => item.cashOut) &&
      Number(entry.stated.payout ?? ending.impliedPayout) === 0;
    if (ranOn !== undefined && isLost && Number(entry.stated.amount) !== 0)
      findings.add('cash-out-ignored', { game, seconds: Math.round(ranOn / 1000) }, [
        refOf(bet),
        bet.cashOutRequest,
      ]);
  }
}

/** Silence tells only where the site has announced another win while its round ran. */
function reportUntoldWins({ findings, refOf, sitting }: Reporting, { game, rule, bets }: JudgedGame): void {
  const announces = bets.some(({ bet }) => {
    const end = endHeardBy(bet, sitting.record);
    return (
      end &&
      bet.sightings.some(
        ({ item, time }) => (item.cashOut || Number(item.payout) > 0) && time <= seenTime(end),
      )
    );
  });
  // Of two bets in a round, a cash-out may have been told of either.
  for (const [judged, another] of announces ? groupBy(bets, ({ bet }) => bet.round).values() : []) {
    if (!judged || another) continue;
    const { bet, ending } = judged;
    const { target } = ending.exit.params;
    const isUntold = !bet.askedToCashOut && bet.sightings.every(({ item }) => item.open);
    const end = isUntold ? endHeardBy(bet, sitting.record) : undefined;
    if (end && target !== undefined && rule.wins?.({ target }, { result: end.item.result }))
      findings.add('win-untold', { game, target }, [refOf(bet), end]);
  }
}

function reportContradictions(
  { findings, refOf }: Reporting,
  { game, rule, entries, bets }: JudgedGame,
): void {
  const picked = pickedSalts(rule, entries);
  for (const { bet, entry, state } of bets) {
    const [first, second] = [partWith(bet.round, 'result'), otherResult(bet.round)];
    if (second && state !== 'mismatch')
      findings.add('result-changed', { game, first: first?.item.result, second: second.item.result }, [
        refOf(bet),
        first,
        second,
      ]);
    if (picked.has(entry.answers.hash))
      findings.add('salt-changed', { game }, [refOf(bet), partWith(bet.round, 'salt')]);
  }
}

function reportUnfixed({ findings, refOf }: Reporting, { bet }: JudgedBet, hasCommitment: boolean): void {
  const cause = !hasCommitment ? 'never' : bet.round ? 'late' : 'imported';
  findings.add('no-prior-commitment', { cause }, [refOf(bet)]);
}

const refsOf = ({ refOf }: Reporting, { bet, round }: Entry) => [
  bet && refOf(bet),
  partWith(round, 'revealed'),
];

function reportBreaks(reporting: Reporting, { game, rule, entries, bets }: JudgedGame): void {
  const { findings, sitting } = reporting;
  const times = bets.flatMap(({ bet }) => (bet.round ? bet.sightings.map(({ time }) => time) : []));
  const from = times.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
  const to = times.reduce((a, b) => Math.max(a, b), 0) + LONGEST_ROUND;
  // A break between two rounds of a neighbouring sitting is that one's to tell.
  const isOwn = ({ bet, round }: Entry): boolean =>
    bet !== undefined || !!round?.parts.some((part) => seenTime(part) >= from && seenTime(part) <= to);
  const breaks = breaksIn(rule, entries, sitting.record.rounds).filter(
    ({ earlier, later }) => isOwn(later) || earlier.bet !== undefined,
  );
  const told = new Set<string>();
  for (const { earlier, later, steps } of breaks) {
    const [before = '', after = ''] = [earlier.answers.hash, later.answers.hash];
    if (told.has(before + after)) continue;
    told.add(before + after);
    const data = { game, earlier: before, later: after, steps, number: later.answers.round };
    findings.add('chain-broken', data, [...refsOf(reporting, later), ...refsOf(reporting, earlier)]);
  }
}

function reportUnanchored(reporting: Reporting, { game, entries, bets }: JudgedGame): void {
  const { findings, sitting } = reporting;
  const isFixed = fixedOnChain(entries);
  for (const judged of bets) {
    const { hash, end, round: number, publishedEnd } = judged.entry.answers;
    if (hash === undefined) continue;
    const data = { game, hash, number, end: publishedEnd?.hash };
    if (end === 'missed') findings.add('chain-unanchored', data, refsOf(reporting, judged.entry));
    if (!isFixed(judged.entry) && !sitting.walks.pending) reportUnfixed(reporting, judged, true);
  }
}

function reportCommitments(reporting: Reporting, { bets }: JudgedGame): void {
  const { findings, refOf } = reporting;
  const ages = beaconAges(bets.map(({ bet }) => bet));
  for (const judged of bets) {
    const { bet, seeds } = judged;
    if (seeds.serverSeed !== undefined && !isCommittedInTime(bet))
      reportUnfixed(reporting, judged, seeds.hash !== undefined);
    const [age, drandRound = 0] = [ages.get(bet), seeds.shared?.drandRound];
    if (judged.entry.answers.beacon === 'unsigned')
      findings.add('beacon-unsigned', { drandRound }, [refOf(bet)]);
    if (age !== undefined)
      findings.add('beacon-before-bet', { drandRound, seconds: Math.round(age / 1000) }, [refOf(bet)]);
  }
}
