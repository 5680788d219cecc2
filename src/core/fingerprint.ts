import MurmurHash3 from 'imurmurhash';

const murmur = new MurmurHash3();

/** A quick 32-bit digest for look-ups and damage checks. It proves nothing against a forger. */
export function fingerprint(text: string): number {
  return murmur.reset().hash(text).result();
}

function stir(word: number, factor: number, shift: number): number {
  const product = Math.imul(word, factor);
  return product ^ (product >>> shift);
}

/** 64 bits in two words, to tell a million ids apart. Outlines store them, so a change needs a new `RULES_VERSION`. */
export function writeLongFingerprint(text: string, words: Int32Array): void {
  const { length } = text;
  let high = stir(length, 0xcc9e2d51, 15);
  let low = stir(~length, 0x1b873593, 13);
  // Each step can be undone, so texts of one length that differ in one character never collide.
  for (let at = 0; at < length; at += 2) {
    const pair = text.charCodeAt(at) | (at + 1 < length ? text.charCodeAt(at + 1) << 16 : 0);
    high = stir(high ^ pair, 0x85ebca6b, 15);
    low = stir(low ^ pair, 0xc2b2ae35, 13);
  }
  words[0] = stir(high, 0xcc9e2d51, 15);
  words[1] = stir(low, 0x1b873593, 16);
}
