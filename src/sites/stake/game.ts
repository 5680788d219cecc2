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
  /** What the bet paid for each unit staked. */
  multiplier?: number;
  /** The terms as they were sent, with all steps so far. They stand where the state gives no others. */
  sent?: Params;
}

/** How a round's steps add up, where its replies do not list them. */
export interface Steps {
  term: 'stepCount' | 'picks' | 'moves';
  /** How many a state says that there were. It only confirms our own count. */
  count?(state: JsonObject): number | undefined;
}

/** How one game is written in Stake's requests, replies and archive. */
export interface StakeGame {
  /** As in `/casino/games/dragon-tower`. Fields and replies spell it in other cases, such as `dragonTower`. */
  name: string;
  /** Other names under which its bets travel. */
  aliases?: string[];
  /** From a bet's request or from its state. */
  settings?(from: JsonObject): Params;
  /** From a bet's request alone. */
  asked?(request: JsonObject): Params;
  /** A table game's chips, from either too. They add up to the stake where the request names none. */
  chips?(from: JsonObject): Chips;
  /** Undefined if the state cannot be read. */
  state(state: JsonObject, params: Params, progress: Progress): GameState | undefined;
  /** What a `next` request asks for, given the state that answered it. Without this, it picks the tiles in `fields` or `egg`. */
  step?(request: JsonObject, answered: JsonObject): Omit<Sent, 'game'>;
  steps?: Steps;
  /** The state says that more is to come, whether or not the bet is called active. */
  goesOn?(state: JsonObject): boolean;
  /** Gives the fields of an archived state that are read, named as in a reply. Without this, none is. */
  archive?: GenericSchema<unknown, JsonObject>;
}
