import type { TimedObservation } from '../moment.ts';
import type { ObservationOf } from '../observation.ts';

/** So many results in a row place a bet on a chain beyond luck, even if its own was changed. */
export const RUN_OF_RESULTS = 5;
/** No round lasts this long, so a hash that is seen so long after a bet is of its round or a later one. */
export const LONGEST_ROUND = 10 * 60_000;

export type RoundName = NonNullable<ObservationOf<'round'>['inRound']>;
export type Part = TimedObservation<'shared-round'>;

/** A round that all players share, with each part of it that was seen. */
export interface SharedRound extends RoundName {
  game: string;
  parts: Part[];
}

type Told = Exclude<keyof Part['item'], 'kind'>;

/** The first part that tells this of the round. */
export const partWith = (round: SharedRound | undefined, field: Told): Part | undefined =>
  round?.parts.find(({ item }) => item[field] !== undefined);

export const told = <F extends Told>(round: SharedRound | undefined, field: F): Part['item'][F] | undefined =>
  partWith(round, field)?.item[field];

/** When the page had it, on the journal's clock. */
export const seenTime = ({ time, item: { at, seenAt = at } }: Pick<Part, 'time' | 'item'>): number =>
  time - Math.max(0, at - seenAt);

/** Joins the parts of shared rounds, which name them by id, by number or by both. */
export class SharedRounds {
  readonly all = new Set<SharedRound>();
  private readonly byName = new Map<string, SharedRound>();

  find(game: string, { roundId, number }: RoundName): SharedRound | undefined {
    const byId = roundId === undefined ? undefined : this.byName.get(`${game} id ${roundId}`);
    return byId ?? this.withNumber(game, { roundId, number });
  }

  /** The round of that name, which is new if none has it yet. A name with both id and number makes their rounds one. */
  named(game: string, name: RoundName): SharedRound {
    const round = this.find(game, name) ?? { game, parts: [] };
    const twin = this.withNumber(game, name);
    if (twin && twin !== round && round.number === undefined) {
      round.parts = [...round.parts, ...twin.parts].sort((a, b) => a.position - b.position);
      this.all.delete(twin);
    }
    round.roundId ??= name.roundId;
    round.number ??= name.number;
    if (round.roundId !== undefined) this.byName.set(`${game} id ${round.roundId}`, round);
    if (round.number !== undefined) this.byName.set(`${game} number ${round.number}`, round);
    this.all.add(round);
    return round;
  }

  add(part: Part): SharedRound {
    const { game, number, source } = part.item;
    // What the player types may be a slip, so it joins nothing that the site has said.
    const round: SharedRound = source === 'typed' ? { game, number, parts: [] } : this.named(game, part.item);
    this.all.add(round);
    round.parts.push(part);
    return round;
  }

  /** The round just before, by its number or by the site's word. A list that holds hashes outranks a socket. */
  before(round: SharedRound): SharedRound | undefined {
    const { game, number, parts } = round;
    const listed = parts.find(({ item }) => item.after !== undefined && item.revealed !== undefined);
    const roundId = listed?.item.after ?? told(round, 'after');
    const byNumber = number ? this.find(game, { number: number - 1 }) : undefined;
    const found = byNumber ?? this.find(game, { roundId });
    return found === round ? undefined : found;
  }

  /** A new chain may count from 1 again, so a number is not that of a round with another id. */
  private withNumber(game: string, { roundId, number }: RoundName): SharedRound | undefined {
    const round = number === undefined ? undefined : this.byName.get(`${game} number ${number}`);
    return roundId === undefined || round?.roundId === undefined || round.roundId === roundId
      ? round
      : undefined;
  }
}
