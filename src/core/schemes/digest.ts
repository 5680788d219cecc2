import { hmac } from '@noble/hashes/hmac.js';
import { sha1 } from '@noble/hashes/legacy.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Seeds } from '../rules.ts';
import { lendUtf8 } from '../utf8.ts';
import { decodeHex, HASHES } from './commitment.ts';
import type { DigestSpec } from './spec.ts';
import { encodeTemplate, fillTemplate } from './template.ts';

type Mac = ReturnType<typeof hmac.create>;

/** Keying an HMAC costs more than using it, and a session has one key, so the last keyed state is kept. */
class Hasher {
  private readonly output: Uint8Array;
  private key: string | undefined;
  private hexKey = false;
  private keyed: Mac | undefined;
  private readonly running: Mac['iHash'];

  constructor(private readonly hash: (typeof HASHES)[keyof typeof HASHES] | typeof sha1) {
    this.output = new Uint8Array(hash.outputLen);
    this.running = hash.create();
  }

  plain(message: Uint8Array): Uint8Array {
    this.output.set(this.hash(message));
    return this.output;
  }

  useKey(key: string, hexKey: boolean): void {
    if (key === this.key && hexKey === this.hexKey) return;
    const bytes = hexKey ? decodeHex(key) : lendUtf8(key);
    this.keyed = bytes && hmac.create(this.hash, bytes);
    this.key = key;
    this.hexKey = hexKey;
  }

  /**
   * The public `keyed.clone()` allocates two hashes and wipes them, which takes 2.5 times as long.
   * `_cloneInto` is an internal of the library, so package.json pins its version.
   */
  mac(message: Uint8Array): Uint8Array | undefined {
    const { keyed, running, output } = this;
    if (!keyed) return undefined;
    keyed.iHash._cloneInto(running).update(message).digestInto(output);
    keyed.oHash._cloneInto(running).update(output).digestInto(output);
    return output;
  }
}

const hashers = {
  sha256: new Hasher(HASHES.sha256),
  sha512: new Hasher(HASHES.sha512),
  sha1: new Hasher(sha1),
};

/**
 * One digest, in a buffer that the next call overwrites.
 * Undefined if the key or the message must be hex and is not.
 */
export function digestAt(spec: DigestSpec, seeds: Seeds, cursor: number, row = 0): Uint8Array | undefined {
  const hasher = spec.hash === 'sha256' ? hashers.sha256 : hashers[spec.hash];
  const { key, label } = spec;
  if (key !== undefined) hasher.useKey(fillTemplate(key, seeds, cursor, label, row), spec.hexKey === true);
  const message = spec.hexMessage
    ? decodeHex(fillTemplate(spec.message, seeds, cursor, label, row))
    : encodeTemplate(spec.message, seeds, cursor, label, row);
  if (!message || spec.unhashed) return message;
  const digest = key === undefined ? hasher.plain(message) : hasher.mac(message);
  if (spec.suffix === undefined || !digest) return digest;
  return hasher.plain(lendUtf8(bytesToHex(digest) + fillTemplate(spec.suffix, seeds, cursor, label, row)));
}

export function rehash(spec: DigestSpec, digest: Uint8Array): Uint8Array {
  return hashers[spec.hash].plain(lendUtf8(bytesToHex(digest)));
}

const holds = (spec: DigestSpec, text: string) =>
  spec.message.includes(text) || spec.key?.includes(text) === true || spec.suffix?.includes(text) === true;

/** A counter is also used by a sum that holds it, such as `{nonce+cursor}`. */
export function usesPlaceholder(spec: DigestSpec, placeholder: string): boolean {
  if (placeholder === '{nonce}') return holds(spec, '{nonce');
  if (placeholder === '{cursor}') return holds(spec, 'cursor}') || holds(spec, '{cursor');
  return holds(spec, placeholder) || (placeholder === '{row}' && holds(spec, '+row+'));
}
