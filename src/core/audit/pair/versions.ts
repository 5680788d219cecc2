import type { Version } from '../../rules.ts';
import { bestVersion, DECISIVE_FITS, isChanging, versionAt, versionedGames } from '../../versions.ts';
import type { AuditContext } from '../context.ts';
import { type Numbering, numberRounds, type PairRounds } from './numbering.ts';

/**
 * Where the site has dealt a game in several ways, takes the one that its rounds and their date show. Gives the games
 * for which neither is sure, since the site may by now deal them in a way that we do not know.
 */
export function* settleVersions(
  context: AuditContext,
  pairRounds: PairRounds,
): Generator<number, Set<string>> {
  const { columns, merged, rules } = context;
  const { checker, serverSeed } = pairRounds;
  const unproven = new Set<string>();
  for (const [game, versions] of versionedGames(rules)) {
    const rounds = pairRounds.rounds.filter((round) => {
      const terms = merged.terms(round);
      return terms.game === game && terms.params.version === undefined;
    });
    if (rounds.length === 0) continue;
    const at = columns.shownTime(rounds.at(-1) ?? 0);
    const dated = versionAt(versions, at);
    const fits = new Map<Version, number>();
    for (const version of serverSeed === undefined ? [] : new Set([dated ?? versions[0], ...versions])) {
      checker.dealAs(game, version.name);
      const { roundStates } = yield* numberRounds(context, pairRounds);
      fits.set(version, rounds.filter((round) => roundStates.state(round) === 'match').length);
      if (fits.get(version) === rounds.length) break;
    }
    const best = bestVersion(versions, at, (version) => fits.get(version) ?? 0);
    checker.dealAs(game, best.name);
    const lead = 2 * (fits.get(best) ?? 0) - rounds.length;
    if (isChanging(versions, at) || (best !== dated && lead < DECISIVE_FITS)) unproven.add(game);
  }
  return unproven;
}

/** A round that fails accuses only under a version that is sure. */
export function uncheckUnprovenVersions(
  { merged }: AuditContext,
  { rounds }: PairRounds,
  { roundStates }: Numbering,
  unproven: ReadonlySet<string>,
): void {
  for (const round of unproven.size > 0 ? rounds : []) {
    if (roundStates.state(round) === 'mismatch' && unproven.has(merged.terms(round).game))
      roundStates.set(round, 'method-unconfirmed');
  }
}
