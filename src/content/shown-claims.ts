import { wordsOf } from '../core/key-words.ts';
import type { Fact } from '../core/observation.ts';
import { offerFact } from '../core/offer.ts';
import { GAMES, gameIn } from '../sites/toolkit/game-words.ts';
import { type ClaimLabel, claimOfLabel, findClaimLabels } from '../sites/toolkit/labels/claim-labels.ts';

/** Searching takes at most this share of the time, but for the first bet on a game and a label that has changed. */
const SEARCH_SHARE = 1 / 500;
const SEARCH_EVERY_MS = 500;

const address = (): string => {
  const { pathname, search, hash } = new URL(document.URL);
  return wordsOf(pathname + search + hash);
};

/**
 * Reads the return that the page advertises. A label counts for the game that is bet on while it shows, so a lobby
 * gives none. One that shows at another time, as in a dialog of rules, counts if it or the address names that game.
 */
export class ShownClaims {
  #url = '';
  /** The game that was last bet on at this address. */
  #game: string | undefined;
  #labels: ClaimLabel[] = [];
  /** The last that were found at this address, if none is there now. */
  #gone: ClaimLabel[] = [];
  /** What the labels gave at the last bet, unless they have been searched for since. */
  #facts: Fact[] | undefined;
  /** Those that gave a claim then. Only they are looked at with every bet. */
  #claiming: ClaimLabel[] = [];
  #nextSearch = 0;

  atBet(game: string): Fact[] {
    this.#followAddress();
    const hasChanged = this.#claiming.some(
      ({ element, shown }) => !element.isConnected || element.textContent !== shown,
    );
    if (game !== this.#game || hasChanged) this.#search();
    this.#game = game;
    if (this.#facts) return this.#facts;
    this.#claiming = this.#labels.filter((label) => claimOfLabel(label, game));
    this.#facts = this.#read(game, true);
    return this.#facts;
  }

  poll(): Fact[] {
    this.#followAddress();
    const isGamePage = this.#game !== undefined || GAMES.test(address());
    if (!isGamePage || performance.now() < this.#nextSearch) return [];
    this.#search();
    return this.#game === undefined ? [] : this.#read(this.#game, false);
  }

  #followAddress(): void {
    if (document.URL === this.#url) return;
    this.#url = document.URL;
    [this.#game, this.#labels, this.#gone] = [undefined, [], []];
  }

  #search(): void {
    const start = performance.now();
    const found = document.body ? findClaimLabels(document.body) : [];
    this.#gone = found.length > 0 ? [] : this.#labels.length > 0 ? this.#labels : this.#gone;
    [this.#labels, this.#facts] = [found, undefined];
    this.#nextSearch = start + Math.max(SEARCH_EVERY_MS, (performance.now() - start) / SEARCH_SHARE);
  }

  /** Where labels disagree, those that name the game decide, or else none does. */
  #read(game: string, isAtBet: boolean): Fact[] {
    const page = gameIn(address(), game);
    const read = (labels: ClaimLabel[], isBeside: boolean) =>
      labels
        .flatMap((label) => claimOfLabel(label, game) ?? [])
        .filter(({ isNamed }) => isNamed || page === 'this' || (isBeside && page === 'none'));
    const all = [...read(this.#labels, isAtBet), ...read(this.#gone, false)];
    const named = all.filter(({ isNamed }) => isNamed);
    const [first, ...others] = (named.length > 0 ? named : all).map(({ claim }) => claim);
    return first && others.every(({ percent }) => Number(percent) === Number(first.percent))
      ? [offerFact(first)]
      : [];
  }
}
