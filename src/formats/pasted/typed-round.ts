import type { StatedRound } from '../../core/check-round.ts';
import { resultText } from '../../core/games/catalogue.ts';
import type { Params, SettingName } from '../../core/play.ts';

/** A round as a player types it: every field is text, and blank where it is unknown. */
export interface TypedRound {
  site: string;
  game: string;
  serverSeed: string;
  serverSeedHash: string;
  clientSeed: string;
  nonce: string;
  /** What the casino showed. */
  shown: string;
  amount: string;
  payout: string;
  settings: Partial<Record<SettingName, string>>;
}

export function asTyped(round: StatedRound, params: Params): TypedRound {
  const text = (value: unknown) => (Array.isArray(value) ? value.join(' ') : String(value ?? ''));
  return {
    site: round.site,
    game: round.game,
    serverSeed: text(round.serverSeed),
    serverSeedHash: text(round.serverSeedHash),
    clientSeed: text(round.clientSeed),
    nonce: text(round.nonce),
    shown: text(resultText(round.game, round.outcome)),
    amount: text(round.amount),
    payout: text(round.payout),
    settings: Object.fromEntries(Object.entries(params).map(([name, value]) => [name, text(value)])),
  };
}
