/** What copying or a spreadsheet does to a seed, each with its undoing. */
export const SEED_SLIPS = {
  'copy-button': (seed: string) => seed.replace(/\s*(Copy|Copied!?|COPY)$|\s+copy$/, ''),
  'letter-case': (seed: string) => (seed === seed.toUpperCase() ? seed.toLowerCase() : seed),
  'lost-zeros': (seed: string) => (/^[\da-f]+$/.test(seed) ? seed.padStart(64, '0') : seed),
} as const;

export type SeedSlip = keyof typeof SEED_SLIPS;
