// What the messages of both games come to, whatever their form.
import type { Fact } from '../../core/observation.ts';
import type { Play, Sent } from '../../core/play.ts';
import type { Pair } from '../toolkit/facts.ts';
import type { GameState } from '../toolkit/game-state.ts';

export interface Seeds {
  type: 'seeds';
  /** Each game has a pair of its own. */
  scope: string;
  active: Partial<Pick<Pair, 'hash' | 'nextHash' | 'clientSeed' | 'counter'>>;
  previous?: Partial<Pick<Pair, 'hash' | 'clientSeed' | 'counter'>> & { serverSeed?: string };
}

export interface Result extends Omit<Play, keyof GameState> {
  type: 'result';
  id?: string;
  state?: GameState;
}

export type Message =
  | { type: 'bet'; sent: Sent }
  | { type: 'rotate'; scope: string; clientSeed?: string }
  | Result
  | Seeds
  /** `isRefusal`: it names a reason why nothing was done. After any other the bet may have been taken. */
  | { type: 'error'; isRefusal: boolean }
  /** `currency`: the wallet in use, where a bet names none. */
  | { type: 'settings'; tables: Fact[]; currency?: string };
