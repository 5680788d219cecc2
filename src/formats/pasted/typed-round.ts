import type { StatedRound } from '../../core/check-round.ts';
import { GAMES } from '../../core/games/catalogue.ts';
import type { Params, SettingName } from '../../core/play.ts';
import { printedResult } from '../printed-result.ts';

/** A round as a player types it: every field is text, and blank where it is unknown. */
export interface TypedRound {
  site: string;
  game: string;
  serverSeed: string;
  serverSeedHash: string;
  clientSeed: string;
  nonce: string;
  /** Crash: the game number. */
  round?: string;
  /** What the casino showed. */
  shown: string;
  amount: string;
  payout: string;
  settings: Partial<Record<SettingName, string>>;
}

/** Whether a game's result is a list of numbers, for which the multiplier paid may stand. */
export function isListOrPay(name: string): boolean {
  const { notation, result, alsoShows } = GAMES.get(name) ?? {};
  const isList = notation?.holds === 'list' || notation?.holds === 'lists' || notation?.holds === 'decimals';
  return isList && result !== 'multiplier' && Boolean(alsoShows?.includes('multiplier'));
}

export function asTyped(round: StatedRound, params: Params): TypedRound {
  const text = (value: unknown) => (Array.isArray(value) ? value.join(' ') : String(value ?? ''));
  const shown = text(printedResult(round, round.outcome));
  // A list of one is put in brackets, or it could be taken for the multiplier.
  const isLone = /^[\d.]+$/.test(shown) && round.outcome?.multiplier === undefined && isListOrPay(round.game);
  return {
    site: round.site,
    game: round.game,
    serverSeed: text(round.serverSeed),
    serverSeedHash: text(round.serverSeedHash),
    clientSeed: text(round.clientSeed),
    nonce: text(round.nonce),
    ...(round.round !== undefined && { round: text(round.round) }),
    shown: isLone ? `[${shown}]` : shown,
    amount: text(round.amount),
    payout: text(round.payout),
    settings: Object.fromEntries(Object.entries(params).map(([name, value]) => [name, text(value)])),
  };
}
