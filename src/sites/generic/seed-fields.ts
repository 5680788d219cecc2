import { type FlatJson, type Leaf, wholeIn } from '../toolkit/flat-json.ts';
import { hashIn, isSeedLike, MAX_CLIENT_SEED } from '../toolkit/seed-text.ts';

type Tense = 'previous' | 'new' | 'next' | 'plain';
type ByTense<T> = Partial<Record<Tense, T>>;

/** What a request or reply says of the seeds, by the names of its fields. */
export interface SeedFields {
  hash: ByTense<string>;
  serverSeed: ByTense<string>;
  clientSeed: ByTense<string>;
  nonce: ByTense<number>;
  /** A nonce that is too large to be a count. */
  largeNonce?: number;
}

/** Larger numbers under that name are timestamps or one-time tokens, and count no bets. */
const MAX_NONCE = 1e9;

function tenseIn(words: string): Tense | undefined {
  if (/\b(prev|previous|old|last|past|revealed|retired|used)\b/.test(words)) return 'previous';
  if (/\b(next|upcoming)\b/.test(words)) return 'next';
  if (/\bnew\b/.test(words)) return 'new';
  return /\b(current|active)\b/.test(words) ? 'plain' : undefined;
}

/** A bare `hash` in a bet's reply is usually the digest of that bet, and commits to nothing. */
function isCommitment({ name, context }: Leaf, aboutSeeds: boolean): boolean {
  if (/\b(client|result|roll|combined|tx|block|hmac)\b/.test(name)) return false;
  if (/\bcommit(ment)?\b/.test(name)) return true;
  if (!/\b(hash|hashed|sha256)\b/.test(name)) return false;
  return (
    /\bserver\b/.test(`${context} ${name}`) ||
    aboutSeeds ||
    (/\b(seed|next|new)\b/.test(name) && tenseIn(name) !== undefined)
  );
}

export function seedFieldsOf(
  { leaves }: FlatJson,
  aboutSeeds: boolean,
  hashPaths?: ReadonlySet<string>,
): SeedFields {
  const fields: SeedFields = { hash: {}, serverSeed: {}, clientSeed: {}, nonce: {} };
  for (const leaf of leaves) {
    const { name, context, value, path } = leaf;
    const tense = tenseIn(name) ?? tenseIn(context) ?? 'plain';
    const text = typeof value === 'string' ? value : '';
    if (/\bnonce\b/.test(name)) {
      const nonce = wholeIn(value);
      if (nonce === undefined || /\b(action|step|move)\b/.test(name)) continue;
      if (nonce < MAX_NONCE) fields.nonce[tense] ??= nonce;
      else fields.largeNonce ??= nonce;
    } else if (isCommitment(leaf, aboutSeeds) || hashPaths?.has(path)) {
      fields.hash[tense] ??= hashIn(text);
    } else if (!/\bseed\b/.test(name) || /\b(hash|hashed|id)\b/.test(name)) {
    } else if (/\b(client|player|user)\b/.test(name)) {
      const seed = typeof value === 'number' ? String(value) : text;
      if (seed && seed.length <= MAX_CLIENT_SEED) fields.clientSeed[tense] ??= seed;
    } else if ((/\bserver\b/.test(name) || tense === 'previous') && isSeedLike(text)) {
      fields.serverSeed[tense] ??= text;
    }
  }
  return fields;
}
