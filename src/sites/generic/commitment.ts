import { commitmentsOf } from '../../core/schemes/commitment.ts';
import type { FlatJson } from '../toolkit/flat-json.ts';
import { hashIn, isSeedLike } from '../toolkit/seed-text.ts';
import type { ParsedExchange } from './exchange.ts';

const MAX_HASHED = 20;
const OTHER_SECRET = /^([cx]srf|api|client|session|auth|app) /;

export const commitsTo = (seed: string, hash: string | undefined): boolean =>
  hash !== undefined && commitmentsOf(seed).includes(hash);

/** Some sites commit to `seed:salt` or `seed:clientSeed:nonce`. We cannot judge that, so we must not accuse it. */
export function commitsWithOthers(seed: string, hash: string, ...bodies: FlatJson[]): boolean {
  const leaves = bodies
    .flatMap((body) => body.leaves)
    .filter(({ value }) => /string|number/.test(typeof value) && value !== seed);
  // There are too many ways to mix a salt in to try them all.
  if (leaves.some(({ name }) => /\b(salt|pepper|secret)$/.test(name) && !OTHER_SECRET.test(name)))
    return true;
  const others = leaves
    .filter(({ name }) => /seed|nonce|^((round|game|bet) )?id$/.test(name))
    .map(({ value }) => String(value))
    .slice(0, 6);
  const lists = others.flatMap((one) => [[seed, one], [one, seed], ...others.map((two) => [seed, one, two])]);
  return lists.some((parts) => ['', ':', '-', '|', '_'].some((joint) => commitsTo(parts.join(joint), hash)));
}

/** Whether any string of the reply, whatever its field is called, is the seed of this hash. */
export function revealsSeedOf({ reply }: ParsedExchange, hash: string | undefined): boolean {
  return reply.texts
    .filter(isSeedLike)
    .slice(0, MAX_HASHED)
    .some((seed) => commitsTo(seed, hash));
}

/** What a site shows in place of a seed that is still secret: its hash, `xxxxxxxxxxxxxxxx` or `hidden_until_rotation`. */
export const isStandIn = (seed: string, hashes: (string | undefined)[]): boolean =>
  hashes.includes(hashIn(seed) ?? seed) ||
  /^(.)\1+$/.test(seed) ||
  (!/\d/.test(seed) && /hidden|secret|reveal/i.test(seed));
