import { Fits } from './trust/fits.ts';

/** The seeds of a round that the player supplied, and that no hash vouches for. */
export const TYPED_SEEDS = ['clientSeed', 'serverSeed', 'both'] as const;
export type TypedSeeds = (typeof TYPED_SEEDS)[number];

export const typedSeedsOf = (client: boolean, server: boolean): TypedSeeds | undefined =>
  client ? (server ? 'both' : 'clientSeed') : server ? 'serverSeed' : undefined;

const SURE = 1e-3;

/** One wrong character makes every result fail, so typed seeds are doubted until rounds fit them beyond luck. */
export class SeedTrial {
  private readonly fits = new Fits();
  private failing = 0;

  /** `falseFitChance` is asked only of a round that fits. */
  add(state: string, falseFitChance: () => number): void {
    if (state === 'match') this.fits.add(falseFitChance());
    if (state === 'mismatch') this.failing++;
  }

  get isProven(): boolean {
    return this.fits.chanceBeside(this.failing) < SURE;
  }

  get isLikelySlip(): boolean {
    return this.failing > 0 && !this.isProven;
  }
}

/** By name. */
export class SeedTrials extends Map<string, SeedTrial> {
  of(name: string): SeedTrial {
    const trial = this.get(name) ?? new SeedTrial();
    this.set(name, trial);
    return trial;
  }
}
