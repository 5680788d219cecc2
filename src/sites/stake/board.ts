import { createLRU } from 'lru.min';
import type { Fact } from '../../core/observation.ts';

const TILES = 25;
const TILE = '[data-game-tile-index],[data-testid^="mines-tile-"],[data-testid^="game-tile-"]';
/** A board that has not appeared this long after its reply is no longer waited for. */
const MAX_LOOKS = 100;

/** The three known forms of the markup number their tiles from 0, from 0 and from 1. */
function indexOf(tile: Element): number {
  const index = tile.getAttribute('data-game-tile-index');
  if (index !== null) return Number(index);
  const [, kind, number] = /^(mines|game)-tile-(\d+)$/.exec(tile.getAttribute('data-testid') ?? '') ?? [];
  return Number(number) - (kind === 'game' ? 1 : 0);
}

const isMine = (tile: Element) =>
  tile.hasAttribute('data-game-tile-status')
    ? tile.getAttribute('data-game-tile-status') === 'mine'
    : tile.classList.contains('mine');

/** The mines that are drawn, in order, if a whole board is on the page. */
export function readBoard(document: Document): number[] | undefined {
  const tiles = [...document.querySelectorAll(TILE)].filter((tile) => !Number.isNaN(indexOf(tile)));
  const indexes = new Set(tiles.map(indexOf).filter((index) => index >= 0 && index < TILES));
  if (tiles.length !== TILES || indexes.size !== TILES) return undefined;
  return tiles
    .filter(isMine)
    .map(indexOf)
    .sort((a, b) => a - b);
}

/** Reads the board of a settled mines round, but only when it cannot be an earlier round's. */
export class BoardWatch {
  /** Boards of earlier rounds, as replied and as drawn. A page may be slow to draw them. */
  readonly #earlier = createLRU<string, true>({ max: 64 });
  #awaited: { id: string; account?: string; replied: string; count: number; looks: number } | undefined;
  #lastDrawn: string | undefined;

  /** A new mines bet has left, and the board is about to be its own. */
  betSent(): void {
    this.#stop();
  }

  follow(facts: Fact[]): void {
    for (const fact of facts) {
      if (fact.kind !== 'round' || fact.game !== 'mines') continue;
      this.#stop();
      const mines = fact.outcome?.mines;
      if (fact.open || !mines) continue;
      const replied = mines.toSorted((a, b) => a - b).join();
      this.#awaited = { id: fact.id, account: fact.account, replied, count: mines.length, looks: 0 };
    }
  }

  look(document: Document): Fact[] {
    const awaited = this.#awaited;
    if (!awaited) return [];
    const mines = readBoard(document);
    const drawn = mines?.join();
    const isSteady = drawn === this.#lastDrawn;
    this.#lastDrawn = drawn;
    if (++awaited.looks > MAX_LOOKS) this.#stop();
    if (!mines || drawn === undefined || mines.length !== awaited.count) return [];
    if (drawn !== awaited.replied && (!isSteady || this.#earlier.has(drawn))) return [];
    this.#stop();
    this.#earlier.set(drawn, true);
    return [{ kind: 'screen', id: awaited.id, account: awaited.account, outcome: { mines } }];
  }

  #stop(): void {
    if (this.#awaited) this.#earlier.set(this.#awaited.replied, true);
    this.#awaited = this.#lastDrawn = undefined;
  }
}
