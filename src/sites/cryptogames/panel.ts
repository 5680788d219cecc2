import { fieldOf } from '../toolkit/labels/fields.ts';
import { hashIn, isSeedLike } from '../toolkit/seed-text.ts';
import type { ChainLink } from './chain.ts';

/** How many looks a panel that has changed only in part is given to finish changing. */
const MAX_LOOKS = 10;

function valueOn(document: Document, id: string): string | undefined {
  const element = document.getElementById(id);
  return (element && fieldOf(element)?.value) || undefined;
}

/** The seeds that the panel shows for the bet to come. */
export const nextBetOn = (document: Document): { hash?: string; clientSeed?: string } => ({
  hash: hashIn(valueOn(document, 'txtNextServerSeed256') ?? ''),
  clientSeed: valueOn(document, 'txtNextClientSeed'),
});

function readLink(document: Document): ChainLink {
  const valueAt = (id: string) => valueOn(document, id);
  const lastSeed = valueAt('txtLastServerSeed')?.trim();
  return {
    lastHash: hashIn(valueAt('txtLastServerSeed256') ?? ''),
    lastSeed: lastSeed && isSeedLike(lastSeed) ? lastSeed : undefined,
    lastClientSeed: valueAt('txtLastClientSeed'),
    nextHash: hashIn(valueAt('txtNextServerSeed256') ?? ''),
  };
}

/** Reads the provably fair panel, whose inputs a script fills, possibly one at a time. */
export class FairnessPanel {
  #settled: ChainLink = {};
  #draft = '';
  #looks = 0;

  /** The panel's values, once for each time that they have all changed or have come to rest. */
  look(document: Document): ChainLink | undefined {
    const link = readLink(document);
    const draft = JSON.stringify(link);
    this.#looks = draft === this.#draft ? this.#looks + 1 : 0;
    this.#draft = draft;
    if (!link.nextHash || draft === JSON.stringify(this.#settled)) return undefined;
    const changed = (field: keyof ChainLink) =>
      link[field] !== undefined && link[field] !== this.#settled[field];
    const isWhole = changed('nextHash') && changed('lastHash') && changed('lastSeed');
    // A manual client seed stays the same from bet to bet.
    const wait = !this.#settled.nextHash ? 0 : isWhole ? Number(!changed('lastClientSeed')) : MAX_LOOKS;
    if (this.#looks < wait) return undefined;
    this.#settled = link;
    return link;
  }
}
