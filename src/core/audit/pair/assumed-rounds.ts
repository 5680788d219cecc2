import { checkResult } from '../../checks/result.ts';
import { precedes } from '../../moment.ts';
import type { Hearing } from '../hearing.ts';
import { COUNTED, ID_ASSUMED, IMPORTED } from '../ledger.ts';
import type { Numbering, Table } from './numbering.ts';
import { closedAsPromised, closedWithSeed, type Story } from './story.ts';

const MAX_TRIES = 50;

/**
 * A pick's reply that names no round is taken for the round that its tab had open. If another device has ended
 * that and begun the next, the reply is the next one's. So it convicts only where no such round can have been dealt.
 */
export function excuseAssumedRounds(
  { ledger, claims }: Hearing,
  table: Table,
  { outcomes, firstNonce }: Numbering,
): void {
  if (!outcomes.some('mismatch')) return;
  const { timeline, counts, dealer, serverSeed } = table;
  timeline.rounds.forEach((round, bet) => {
    if (outcomes.state(round) !== 'mismatch' || !ledger.has(round, ID_ASSUMED)) return;
    const nonce = outcomes.nonce(round);
    const next = timeline.rounds[bet + 1];
    const counter = counts.findLast(({ before, counter }) => before > bet && counter !== undefined)?.counter;
    const ended = counts.some(({ time }) => time > ledger.time.get(round) + ledger.lasted.get(round))
      ? counter
      : undefined;
    const limit =
      next === undefined ? firstNonce + (ended ?? Number.POSITIVE_INFINITY) : outcomes.nonce(next);
    const rule = dealer.rule(round);
    const [clientSeed] = dealer.clientSeeds(round);
    const { mines } = claims.outcome(round) ?? {};
    if (!rule || serverSeed === undefined || clientSeed === undefined) return;
    const isDealtAt = (later: number): boolean =>
      !mines ||
      checkResult(rule, { serverSeed, clientSeed, nonce: later }, claims.terms(round).params, { mines })
        .state === 'match';
    const unseen = Array.from(
      { length: Math.max(0, Math.min(limit - nonce - 1, MAX_TRIES)) },
      (_, step) => nonce + 1 + step,
    );
    if (unseen.some(isDealtAt)) outcomes.set(round, 'end-not-seen');
  });
}

/**
 * A resumed round began unseen, and a reply that names no round may be any later round's. Either may then be another
 * pair's, so it convicts only if this pair was seen in use before it and after its last reply.
 */
export function excuseUnwitnessedRounds(
  { ledger, claims }: Hearing,
  story: Story,
  { rounds }: Table,
  { outcomes }: Numbering,
): void {
  if (!outcomes.some('mismatch')) return;
  const before = story.opening ?? story.readings[0];
  const after = closedAsPromised(story) || closedWithSeed(story) ? story.closing : story.fresh.at(-1);
  for (const round of rounds) {
    if (outcomes.state(round) !== 'mismatch' || ledger.has(round, IMPORTED)) continue;
    const [isResumed, isAssumed] = [!ledger.has(round, COUNTED), ledger.has(round, ID_ASSUMED)];
    // A look-up tells of the round with that id, which an assumed reply may not be.
    const { hash, serverSeed } = (isAssumed ? ledger.terms.get(round) : claims.terms(round)) ?? {};
    if (!(isAssumed || isResumed) || (hash ?? serverSeed) !== undefined) continue;
    const moment = ledger.moment(round);
    const isBegunHere = !isResumed || (!isAssumed && before && precedes(before, moment));
    const isEndedHere = after && after.time >= moment.time + ledger.lasted.get(round);
    if (!isBegunHere || !isEndedHere) outcomes.set(round, isAssumed ? 'end-not-seen' : 'nonce-undecidable');
  }
}
