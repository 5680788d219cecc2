import type { AuditContext } from '../context.ts';
import { refusalsIn, reportRefusedWins } from '../refused-wins.ts';
import type { Numbering, PairRounds } from './numbering.ts';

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
    const nonce = bet > 0 ? nonceOf(bet - 1) + 1 : count === undefined ? nonceOf(0) : firstNonce + count;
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
