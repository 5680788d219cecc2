import { momentOf, type TimedObservation } from '../../moment.ts';
import type { Batch } from '../../observation.ts';
import { type RoundName, type SharedRound, SharedRounds } from '../../sittings/shared-rounds.ts';

export type Sighting = TimedObservation<'round'>;

/** One bet of the player's, with each observation of it. */
export interface Bet {
  id: string;
  game: string;
  sightings: Sighting[];
  /** The reply to the request that placed it, if that was sent from here. */
  placed?: Sighting;
  /** Absent for a row of a file, which states its round itself. */
  round?: SharedRound;
  /** The player asked to cash out, and was not refused. */
  askedToCashOut: boolean;
  /** The first such request, refused or not. */
  cashOutRequest?: TimedObservation;
}

/** A sitting's observations, joined by bet and by round. */
export interface SittingRecord {
  bets: Bet[];
  rounds: SharedRounds;
  gaps: TimedObservation<'gap'>[];
  /** Where it was played, if a page said so. */
  host?: string;
}

export const isRow = ({ sightings }: Bet): boolean =>
  sightings.every(({ item }) => item.source === 'imported');

export function recordOf(batches: readonly Batch[]): SittingRecord {
  const rounds = new SharedRounds();
  const bets = new Map<string, Bet>();
  const lostCashOuts: TimedObservation<'unanswered'>[] = [];
  const gaps: SittingRecord['gaps'] = [];
  let host: string | undefined;
  let position = 0;
  for (const batch of batches) {
    for (const item of batch.items) {
      const timed = { ...momentOf(batch, item), position: position++ };
      if (item.kind === 'shared-round') rounds.add({ ...timed, item });
      if (item.kind === 'unanswered' && item.step === 'cash-out') lostCashOuts.push({ ...timed, item });
      if (item.kind === 'gap') gaps.push({ ...timed, item });
      if (item.kind !== 'round') continue;
      const bet = bets.get(item.id) ?? { id: item.id, game: item.game, sightings: [], askedToCashOut: false };
      bets.set(item.id, bet);
      bet.sightings.push({ ...timed, item });
      if (item.sent && !item.sent.step) bet.placed ??= { ...timed, item };
      if (item.sent?.step === 'cash-out') noteCashOut(bet, { ...timed, item });
      host ??= item.host;
      host ??= batch.origin.replace(/^https?:\/\/(www\.)?/, '') || undefined;
    }
  }
  const recorded = [...bets.values()].filter((bet) => !isRow(bet));
  // A name with both id and number may make two rounds one, so each bet finds its round after all have named theirs.
  for (const bet of recorded) rounds.named(bet.game, nameOf(bet));
  for (const bet of recorded) bet.round = rounds.named(bet.game, nameOf(bet));
  for (const request of lostCashOuts) {
    const { item, time } = request;
    const round = item.inRound && rounds.find(item.game, item.inRound);
    const isIts = (bet: Bet): boolean =>
      round ? bet.round === round : (bet.sightings[0]?.time ?? 0) <= time;
    const bet = recorded.findLast(isIts);
    if (bet) noteCashOut(bet, request);
  }
  return { bets: [...bets.values()], rounds, gaps, host };
}

function noteCashOut(bet: Bet, request: TimedObservation): void {
  const { item, time, took } = request;
  bet.askedToCashOut ||= item.kind !== 'unanswered' || item.answer !== 'refusal';
  const earlier = bet.cashOutRequest;
  if (!earlier || time - took < earlier.time - earlier.took) bet.cashOutRequest = request;
}

/** An archive's game number is a guess, so only the page's own words name a recorded bet's round. */
function nameOf({ sightings }: Bet): RoundName {
  const names = sightings.flatMap(({ item }) => (item.source === 'imported' ? [] : (item.inRound ?? [])));
  return {
    roundId: names.find(({ roundId }) => roundId !== undefined)?.roundId,
    number: names.find(({ number }) => number !== undefined)?.number,
  };
}
