import { commitmentsOf } from '../../core/schemes/commitment.ts';
import type { Message } from './message.ts';

const OTHER_SECRET = /^([cx]srf|api|client|session|auth|app) /;

export const commitsTo = (seed: string, hash: string | undefined): boolean =>
  hash !== undefined && commitmentsOf(seed).includes(hash);

/** Some sites hash the seed together with a salt or the other seeds. We cannot judge that, so we must not accuse it. */
export function commitsWithOthers(seed: string, hash: string, ...messages: Message[]): boolean {
  const leaves = messages
    .flatMap((message) => message.leaves)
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
