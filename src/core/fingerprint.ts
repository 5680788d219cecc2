import MurmurHash3 from 'imurmurhash';

const murmur = new MurmurHash3();

/** A quick 32-bit digest for look-ups and damage checks. It proves nothing against a forger. */
export function fingerprint(text: string): number {
  return murmur.reset().hash(text).result();
}

/** Another 32 bits. Murmur collides on the same texts under any seed, so the text is shifted instead. */
export function secondFingerprint(text: string): number {
  return murmur.reset().hash('#').hash(text).result();
}
