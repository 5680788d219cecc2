import { constant, literal } from '../../core/games/shapes/code.ts';
import type { HashCheck } from '../../core/schemes/working.ts';
import { printHash } from '../../formats/recheck/digests.ts';

/** A Python program that only hashes a seed in the site's way. */
export function hashProgram(check: HashCheck, serverSeed: string): string {
  const seed = constant('server_seed', 'serverSeed', literal(serverSeed));
  return `import hashlib\n\n${seed.python}\n\n${printHash(check).python}\n`;
}
