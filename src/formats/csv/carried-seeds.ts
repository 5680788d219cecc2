import type { StatedRound } from '../../core/check-round.ts';
import { seedingOf } from '../../core/seedings/catalogue.ts';
import { rulesFor } from '../../sites/rules.ts';
import { isProven } from '../proven.ts';

const PAIR = ['serverSeed', 'serverSeedHash', 'clientSeed'] as const;
export type PairField = (typeof PAIR)[number];

/**
 * People write a pair's seeds on its first row only. A blank may also be a later pair's seed that is not out yet, and
 * the wrong seed would accuse. So a row takes the seeds above only if it shows itself to be of that pair.
 */
export class CarriedSeeds {
  #above: StatedRound | undefined;
  /** Whether the pair's nonces rise or fall, or 0 after its first row. */
  #direction = 0;

  /** `isBlank`: the file has that column, and this row's cell says nothing, not even "not revealed". */
  fill(round: StatedRound, isBlank: (field: PairField) => boolean): void {
    const above = this.#above;
    this.#above = round;
    if (
      round.serverSeedHash !== undefined &&
      round.serverSeedHash === above?.serverSeedHash &&
      isBlank('serverSeed')
    )
      round.serverSeed ??= above.serverSeed;
    const isOther = (field: PairField) => round[field] !== undefined && round[field] !== above?.[field];
    if (above?.site !== round.site || PAIR.some(isOther)) {
      this.#direction = 0;
      return;
    }
    const step = (round.nonce ?? Number.NaN) - (above.nonce ?? Number.NaN);
    const direction = this.#direction;
    this.#direction ||= Math.sign(step);
    const blanks = PAIR.filter(
      (field) => round[field] === undefined && above[field] !== undefined && isBlank(field),
    );
    if (blanks.length === 0) return;

    const seeds = Object.fromEntries(blanks.map((field) => [field, above[field]]));
    const isNamed = round.serverSeed !== undefined || round.serverSeedHash !== undefined;
    const goesOn =
      Math.abs(step) === 1 ? step !== -direction : step > 0 && direction >= 0 && !round.clientSeed;
    const isOfPair =
      isNamed ||
      (goesOn && !seedingOf(rulesFor(round.site)).hasSeedPerRound) ||
      isProven({ ...round, ...seeds });
    if (isOfPair) Object.assign(round, seeds);
  }
}
