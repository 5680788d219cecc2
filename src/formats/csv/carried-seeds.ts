import type { StatedRound } from '../../core/check-round.ts';
import { seedingOf } from '../../core/seedings/catalogue.ts';
import { rulesFor } from '../../sites/rules.ts';
import { fitBeyondLuck } from '../pair-seeds.ts';
import { isProven } from '../proven.ts';
import type { Cells } from './cells.ts';

const PAIR = ['serverSeed', 'serverSeedHash', 'clientSeed'] as const;

const differ = (own: string | undefined, above: string | undefined) => own !== undefined && own !== above;
const lacks = (own: string | undefined, above: string | undefined) =>
  own === undefined && above !== undefined;

/** A seed that the player supplied goes to each row by itself, and is marked there. */
const asWritten = ({ site, nonce, serverSeed, serverSeedHash, clientSeed, typed }: StatedRound) => ({
  site,
  nonce,
  serverSeedHash,
  serverSeed: typed && typed !== 'clientSeed' ? undefined : serverSeed,
  clientSeed: typed && typed !== 'serverSeed' ? undefined : clientSeed,
});

/**
 * People write a pair's seeds on its first row only. A blank may also be a later pair's seed that is not out yet, and
 * the wrong seed would accuse. So a row takes the seeds above only if it shows itself to be of that pair.
 */
export class CarriedSeeds {
  #above: StatedRound | undefined;
  /** Whether the pair's nonces rise or fall, or 0 after its first row. */
  #direction = 0;
  /** Where the pair's server seed is written, once a second row shows it. */
  #written: 'each-row' | 'first-row' | undefined;

  /** Only an empty cell is filled: one that says "not revealed" stays without a seed. */
  fill(round: StatedRound, cells: Cells): void {
    const above = this.#above && asWritten(this.#above);
    this.#above = round;
    const isOwn =
      above?.site === round.site &&
      !differ(round.serverSeed, above.serverSeed) &&
      !differ(round.serverSeedHash, above.serverSeedHash);
    if (!isOwn || (round.serverSeedHash === undefined && differ(round.clientSeed, above.clientSeed))) {
      this.#direction = 0;
      this.#written = undefined;
      return;
    }
    const step = (round.nonce ?? Number.NaN) - (above.nonce ?? Number.NaN);
    const isOnward = Math.sign(step) === (this.#direction || Math.sign(step)) && step !== 0;
    this.#direction ||= Math.sign(step);
    if (round.serverSeed !== undefined) this.#written ??= 'each-row';
    if (
      !lacks(round.serverSeed, above.serverSeed) &&
      !lacks(round.serverSeedHash, above.serverSeedHash) &&
      !lacks(round.clientSeed, above.clientSeed)
    )
      return;
    const blanks = PAIR.filter((field) => lacks(round[field], above[field]) && cells.isBlank(field));
    if (blanks.length === 0) return;

    const seeds = Object.fromEntries(blanks.map((field) => [field, above[field]]));
    const isNamed = round.serverSeed !== undefined || round.serverSeedHash !== undefined;
    const isNext = Math.abs(step) === 1 || (step > 0 && !round.clientSeed);
    const goesOn =
      isOnward &&
      (this.#written ? this.#written === 'first-row' : isNext) &&
      !seedingOf(rulesFor(round.site)).hasSeedPerRound;
    // A plinko slot fits any seed now and then, and the rows below would take that seed too.
    const fits = () => (isOnward ? isProven({ ...round, ...seeds }) : fitBeyondLuck([round], seeds));
    if (!isNamed && !goesOn && !fits()) return;
    if (round.serverSeed === undefined) this.#written = 'first-row';
    if (!isNamed && blanks.some((field) => field !== 'clientSeed' && cells.raw(field).trim() === ''))
      round.isSeedCarried = true;
    Object.assign(round, seeds);
  }
}
