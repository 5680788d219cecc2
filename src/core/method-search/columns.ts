import { settingsOf } from '../check-round.ts';
import { GAMES } from '../games/catalogue.ts';
import type { Outcome, Params } from '../play.ts';
import { type ResultField, withResult } from '../result-fields.ts';
import type { Seeds } from '../rules.ts';
import type { Sample } from './samples.ts';

/** One round, as a field reads it. */
export interface Shown {
  sample: Sample;
  params: Params;
  outcome: Outcome;
}

/** The rounds of one game that show a result when they are read in one way. */
export interface Column {
  field: ResultField;
  shown: Shown[];
}

/** What is added to a round's stated nonce or, without one, to its place. */
export type Shift = -1 | 0 | 1;

export function columnOf(field: ResultField, samples: readonly Sample[]): Column {
  const shown = samples.flatMap((sample) => {
    const read = withResult(sample.round, [field]);
    const { outcome } = read;
    return outcome && GAMES.get(field.game)?.shows(outcome)
      ? { sample, params: settingsOf(read), outcome }
      : [];
  });
  return { field, shown };
}

export const seedsOf = ({ serverSeed, clientSeed, round, place }: Sample, shift: Shift): Seeds => ({
  serverSeed,
  clientSeed,
  nonce: Math.max(0, (round.nonce ?? place) + shift),
});

export const statesNonces = (samples: readonly Sample[]): boolean =>
  samples.some(({ round }) => round.nonce !== undefined);

/** A reply may hold the nonce of the next bet or of the last, and a count of bets may start at 0 or at 1. */
export const shiftsFor = (samples: readonly Sample[]): readonly Shift[] =>
  statesNonces(samples) ? [0, -1, 1] : [0, 1];

/** Whether the reply itself calls it the result. Another field that fits better may only be what the casino hid. */
export const isNamed = ({ game, path }: ResultField): boolean =>
  game !== 'mines' && (path?.startsWith('$') ?? true);
