import type { ChainStep } from '../../core/chains/walk.ts';
import { code, literal } from '../../core/games/shapes/code.ts';
import type { FindingData } from '../../core/verdict.ts';
import { plainHash } from '../../formats/recheck/digests.ts';

/** A Python program that walks from the later of two hashes, and prints where it arrives and where it should. */
export function linkProgram({ earlier, later, steps }: FindingData['chain-broken'], step: ChainStep): string {
  return `import hashlib

earlier = ${literal(earlier).python}
link = ${literal(later).python}

for _ in range(${steps}):
    link = ${plainHash('sha256', code('link', 'link'), step === 'bytes').python}

print("leads to:", link)
print("shown:   ", earlier)
print("linked:", link == earlier)
`;
}
