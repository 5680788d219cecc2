import { crashRuleOf } from '../../core/chains/crash-rule.ts';
import type { StatedRound } from '../../core/check-round.ts';
import { fingerprint } from '../../core/fingerprint.ts';
import { SITTING, sessionKey } from '../../core/journal/names.ts';
import { MAX_SESSION_BETS } from '../../core/seedings/per-bet.ts';
import { SITE_RULES } from '../../sites/rules.ts';
import { type Destination, hashOf, standInId } from './round-batches.ts';

export const isSharedRow = ({ site, game }: StatedRound): boolean =>
  crashRuleOf(SITE_RULES[site], game) !== undefined;

/** The same bet gets the same id from any file. Several bets may share a round, so their terms count too. */
export function sharedRowId({
  game,
  round,
  serverSeed,
  params,
  outcome,
  amount,
  payout,
}: StatedRound): string {
  const content = fingerprint(
    JSON.stringify([game, outcome?.result, params.target, params.cashOut, amount, payout]),
  );
  return `~${serverSeed?.slice(0, 16) ?? round}-${content.toString(36)}`;
}

/** Earlier releases stored such a row without its result, in a session under its hash. This was its id there. */
export const earlierRowId = (round: StatedRound): string =>
  standInId({ ...round, outcome: undefined }, hashOf(round));

/** Gives a file's rows of shared rounds their sittings: one for each site and game, named after its first row. */
export class ImportedSittings {
  private readonly open = new Map<string, { destination: Destination; size: number }>();

  destinationOf({ site, game, host, id }: StatedRound): Destination {
    const kind = `${site} ${game} ${host}`;
    const key = sessionKey(site, `${SITTING}imported.${fingerprint(`${kind} ${id}`).toString(36)}`);
    const sitting = this.open.get(kind) ?? { destination: { site, key }, size: 0 };
    if (++sitting.size < MAX_SESSION_BETS) this.open.set(kind, sitting);
    else this.open.delete(kind);
    return sitting.destination;
  }
}
