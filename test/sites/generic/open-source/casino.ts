import { type House, head, hmac, type Seeds } from '../house.ts';
import type { Visit } from '../visit.ts';

/**
 * The addresses, field names and derivations of open-source casinos, each under the name of its GitHub
 * repository. They were read from the source; an address that the files read did not give is a guess.
 */
export interface Casino {
  name: string;
  form?: ConstructorParameters<typeof House>[1];
  open?(tab: Visit, house: House): void;
  bet(tab: Visit, house: House): void;
  /** Absent where every bet has its own seed. */
  rotate?(tab: Visit, house: House): void;
  /** It deals in a way that the search does not cover. */
  hasOwnMethod?: true;
  /** Its method has a nonce that no reply states, so an altered round is only unchecked. */
  hidesNonce?: true;
  /** How many of twelve bets have their seed given, if not all. */
  revealed?: number;
  /** What is amiss even in honest play. */
  warnings?: string[];
}

export const float = (hex: string, at = 0) => head(hex, 8, at) / 2 ** 32;
export const paired = ({ server, client, nonce }: Seeds) => hmac(server, `${client}:${nonce}`);
export const streamed = ({ server, client, nonce }: Seeds, cursor = 0) =>
  hmac(server, `${client}:${nonce}:${cursor}`);
export const board = () => Array.from({ length: 25 }, (_, tile) => tile);

/** A safe tile, and then a mine in every second round. */
export function playMines(house: House, mines: number[], pick: (tile: number, isMine: boolean) => void, end) {
  pick(
    board().find((tile) => !mines.includes(tile)),
    false,
  );
  if (house.bets % 2 === 0) pick(mines[0], true);
  else end();
}

export const wrapped = (data: unknown) => ({ success: true, statusCode: 200, data });

/** What an even bet pays. */
export const paid = (isWin: boolean, stake = 1) => (isWin ? 1.98 * stake : 0);
