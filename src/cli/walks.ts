import type { LaterHash } from '../core/chains/stated.ts';
import { isChainHash, type Walking } from '../core/chains/walk.ts';
import { Walker } from '../core/chains/walker.ts';
import { whyNoHash } from '../formats/crash-rounds.ts';
import type { Arguments } from './arguments.ts';
import { Progress } from './progress.ts';
import type { Terminal } from './terminal.ts';
import { UsageError } from './usage-error.ts';
import { say } from './words.ts';

/** `--round`: the game number of a supplied crash hash. */
export function roundGiven(args: Arguments): number | undefined {
  const text = args.text('round')?.replaceAll(',', '');
  if (text !== undefined && !/^\d{1,9}$/.test(text)) throw new UsageError(say('cliRoundUsage', text));
  return text === undefined ? undefined : Number(text);
}

/** The supplied seeds that may be hashes of later crash rounds. */
export const laterHashes = (seeds: Iterable<string>, round: number | undefined): LaterHash[] =>
  [...seeds]
    .map((seed) => ({ hash: seed.trim().toLowerCase(), round }))
    .filter(({ hash }) => isChainHash(hash));

export function refuseNonHashes(seeds: Iterable<string>): void {
  for (const seed of seeds)
    if (!isChainHash(seed.trim().toLowerCase())) throw new UsageError(whyNoHash(seed));
}

/** Does the work's long walks, with a bar for each. */
export async function withProgress<T>(terminal: Terminal, work: Walking<T>): Promise<T> {
  const progress = new Progress(terminal);
  try {
    return await new Walker({ onSlice: (steps, limit) => progress.show(steps, limit) }).finish(work);
  } finally {
    progress.clear();
  }
}
