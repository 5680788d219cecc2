import type { Fact } from '../../core/observation.ts';
import { cutHash } from '../../core/schemes/commitment.ts';
import type { Field } from '../toolkit/labels/fields.ts';
import type { SeedPanel } from '../toolkit/labels/read-labels.ts';
import { hashIn } from '../toolkit/seed-text.ts';
import { type Selectors, withPointed } from './pointed.ts';
import { cutIn, isShortFor, WholeHashes } from './short-hashes.ts';

export interface ScreenSetup {
  pointed: Selectors;
  cutsHashes?: boolean;
}

/** The pair on screen: by its labels, by what the player pointed at or pasted, and with a shortened hash made whole. */
export class ShownPair {
  fields: SeedPanel['pair'] = {};
  /** The hash as the page shortens it, while the whole is not known. */
  shortHash: string | undefined;
  /** A hash that the player pasted while the page showed none. */
  pasted: string | undefined;
  readonly wholeHashes = new WholeHashes();
  #toRecord: Fact[] = [];

  read(panel: SeedPanel, document: Document, { pointed, cutsHashes }: ScreenSetup): SeedPanel {
    const shown = withPointed(panel.shortened ?? panel.pair, document, pointed);
    const kept = (field: Field | undefined, text = field?.value ?? '') => {
      const value = cutsHashes ? cutIn(text) : hashIn(text);
      return field && value ? { ...field, value } : undefined;
    };
    const hash =
      shown.hash &&
      (kept(shown.hash) ?? kept(shown.hash, this.wholeHashes.wholeOf(shown.hash.value, document)));
    this.shortHash = hash ? undefined : shown.hash?.value;
    this.fields = { ...shown, hash, nextHash: kept(shown.nextHash) };
    return { ...panel, pair: hash ? this.fields : {} };
  }

  /** Returns whether the text is a hash, and the one that the page shortens if it does. */
  paste(text: string, { cutsHashes }: ScreenSetup): boolean {
    const hash = hashIn(text);
    if (!hash || !isShortFor(this.shortHash ?? '', hash)) return false;
    this.wholeHashes.note(hash);
    if (this.shortHash) return true;
    this.pasted = cutsHashes ? cutHash(hash) : hash;
    this.#toRecord = [{ kind: 'pair', hash: this.pasted }];
    return true;
  }

  takePasted(): Fact[] {
    return this.#toRecord.splice(0);
  }
}
