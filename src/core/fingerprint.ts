import MurmurHash3 from 'imurmurhash';

const murmur = new MurmurHash3();

/** A quick 32-bit digest for look-ups and damage checks. It proves nothing against a forger. */
export function fingerprint(text: string, seed = 0): number {
  return murmur.reset(seed).hash(text).result();
}
