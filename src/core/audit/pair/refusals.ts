import type { Hearing } from '../hearing.ts';
import { refusalsIn, reportRefusedWins } from '../refused-wins.ts';
import type { Numbering, Table } from './numbering.ts';

/** A bet that was refused would have taken the nonce after that of the bet before it. */
export function reportRefusals(
  hearing: Hearing,
  { timeline, counts, dealer, serverSeed }: Table,
  { outcomes, firstNonce }: Numbering,
  mainClientSeed?: string,
): void {
  if (serverSeed === undefined) return;
  const nonceOf = (bet: number): number =>
    bet < timeline.rounds.length ? outcomes.nonce(timeline.round(bet)) : Number.NaN;
  const refusals = refusalsIn(hearing).flatMap((entry) => {
    const bet = timeline.before(entry);
    const count = counts.find(({ after, counter }) => after === 0 && counter !== undefined)?.counter;
    const nonce = bet > 0 ? nonceOf(bet - 1) + 1 : count === undefined ? nonceOf(0) : firstNonce + count;
    const near = timeline.rounds[bet] ?? timeline.rounds.at(-1);
    const clientSeed =
      entry.item.sentClientSeed ?? (near === undefined ? mainClientSeed : dealer.clientSeeds(near)[0]);
    // A lost bet that did take its nonce was played, and is reported as unanswered.
    const wasTaken = !entry.item.answer && nonceOf(bet) > nonce;
    return Number.isNaN(nonce) || clientSeed === undefined || wasTaken
      ? []
      : { entry, seeds: { serverSeed, clientSeed, nonce } };
  });
  reportRefusedWins(hearing, refusals);
}
