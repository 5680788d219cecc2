import type { GenericSchema } from 'valibot';
import type { Params, Sent } from '../../core/play.ts';
import type { GameState } from '../toolkit/game-state.ts';
import type { JsonObject } from '../toolkit/json.ts';
import type { Chips } from './chips.ts';

/** What is known of a round besides its state. */
export interface Progress {
  open: boolean;
  /** All the picks came with the bet, so none had an answer of its own. */
  atOnce: boolean;
  /** The state is from the bet archive, and has the shape that its game's `archive` asks for. */
  archived?: boolean;
}

/** How one game is written in Stake's requests, replies and archive. */
export interface StakeGame {
  /** As in `/casino/games/dragon-tower`. Fields and replies spell it in other cases, such as `dragonTower`. */
  name: string;
  /** Other names under which its bets travel. */
  aliases?: string[];
  /** From a bet's request or from its state. */
  settings?(from: JsonObject): Params;
  /** A table game's chips, from either too. They add up to the stake where the request names none. */
  chips?(from: JsonObject): Chips;
  /** Undefined if the state cannot be read. */
  state(state: JsonObject, params: Params, progress: Progress): GameState | undefined;
  /** What a `next` request asks for. Without this, it picks the tiles in `fields` or `egg`. */
  step?(request: JsonObject): Omit<Sent, 'game'>;
  /** Gives the fields of an archived state that are read, named as in a reply. Without this, none is. */
  archive?: GenericSchema<unknown, JsonObject>;
}
