import type { RoundCheck, StatedRound } from '../core/check-round.ts';
import { SeedTrial } from '../core/typed-seeds.ts';
import { addToTrial } from '../formats/pair-seeds.ts';
import type { Supplied } from '../formats/supplied.ts';
import { say } from './words.ts';

/** Watches what becomes of the seeds that flags supply. The command reads a file once, so it warns and changes no verdict. */
export class SuppliedSeeds {
  private readonly unused: Set<string>;
  private trial = new SeedTrial();
  private lastNonce = Number.NaN;
  private direction = 0;
  private hasSlip = false;

  constructor(private readonly supplied: Supplied) {
    this.unused = new Set(supplied.serverSeeds);
  }

  add(round: StatedRound, check: RoundCheck): void {
    const { serverSeed = '', serverSeedHash, clientSeed, nonce = Number.NaN } = round;
    if (this.unused.size > 0) this.unused.delete(serverSeed);
    const isUnvouched = serverSeedHash === undefined && this.supplied.serverSeeds?.includes(serverSeed);
    if (!isUnvouched && (clientSeed === undefined || clientSeed !== this.supplied.clientSeed)) return;
    // Where the nonces turn round, another pair may begin, whose seeds these are not.
    const direction = Math.sign(nonce - this.lastNonce) || 0;
    if (direction * this.direction < 0) {
      this.hasSlip ||= this.trial.isLikelySlip;
      [this.trial, this.direction] = [new SeedTrial(), 0];
    } else this.direction = direction;
    this.lastNonce = nonce;
    addToTrial(this.trial, round, check);
  }

  warnings(): string[] {
    const unused = [...this.unused].map((seed) => say('cliSeedUnused', seed));
    return this.hasSlip || this.trial.isLikelySlip ? [...unused, say('cliSeedSlip')] : unused;
  }
}
