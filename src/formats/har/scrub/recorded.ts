import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { BetIndex } from '../../../core/journal/bet-index.ts';
import { hashIn } from '../../../sites/toolkit/seed-text.ts';
import type { ReplayedHar } from '../sessions.ts';

export const DECIMAL = /^-?\d+(\.\d+)?(e[+-]?\d+)?$/i;

/** Numbers texts as they are met, in 64 bits each. */
export class Numbering {
  readonly #index = new BetIndex();
  #size = 0;

  has(text: string): boolean {
    return this.#index.find(text) !== undefined;
  }

  of(text: string): number {
    const known = this.#index.find(text);
    if (known === undefined) this.#index.add(text, this.#size);
    return known ?? this.#size++;
  }
}

/** An unlisted site's id may lie within one of ours, as 7 does in `~7~k3x`. */
export const piecesOf = (id: string): string[] => id.split('~');

/** The ids and texts that a HAR's journals hold, and the stand-ins for what is not to be shown. */
export class Recorded {
  readonly #ids = new Numbering();
  readonly #texts = new Numbering();
  readonly #keyed: ReturnType<typeof hmac.create>;

  /** `secret` keys the stand-ins, or a short id could be found by trying them all. */
  constructor({ journals }: ReplayedHar, secret: Uint8Array) {
    this.#keyed = hmac.create(sha256, secret);
    for (const journal of journals) {
      for (const account of journal.accounts) this.#addId(account);
      for (const { batch } of journal.read({ from: 0, to: journal.outline.length })) {
        for (const item of batch.items) {
          if ('id' in item)
            for (const id of [item.id, 'otherId' in item && item.otherId]) if (id) this.#addId(id);
          for (const [key, value] of Object.entries(item))
            if (typeof value === 'string' && /seed|hash/i.test(key)) this.#texts.of(value);
        }
      }
    }
  }

  /** Also for the stand-in of one. */
  hasId(text: string): boolean {
    return this.#ids.has(text);
  }

  hasText(text: string): boolean {
    return this.#texts.has(text) || this.#texts.has(hashIn(text) ?? text);
  }

  /** A number stays a number, and a UUID a UUID. */
  standIn(text: string): string {
    const hex = bytesToHex(this.#keyed.clone().update(utf8ToBytes(text)).digest());
    if (DECIMAL.test(text)) return String(1e14 + Number.parseInt(hex.slice(0, 12), 16));
    const isUuid = /^[\da-f]{8}(-[\da-f]{4}){4}[\da-f]{8}$/i.test(text);
    return isUuid
      ? hex.replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5')
      : `id-${hex.slice(0, 12)}`;
  }

  #addId(id: string): void {
    for (const piece of piecesOf(id)) {
      if (piece === '' || this.#ids.has(piece)) continue;
      this.#ids.of(piece);
      this.#ids.of(this.standIn(piece));
    }
  }
}
