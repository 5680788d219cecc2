// What a site's own words show against it, though no round can be dealt with a salt that is known.
import type { CrashRule } from '../../chains/crash-rule.ts';
import { dealWith } from '../../chains/result.ts';
import { groupBy } from '../../group-by.ts';
import { type Part, type SharedRound, told } from '../../sittings/shared-rounds.ts';
import type { Entry } from './game.ts';

/** The part that gives a round another result than it had. One may be cut, and the other a 32-bit float. */
export function otherResult(round: SharedRound | undefined): Part | undefined {
  const first = told(round, 'result') ?? 0;
  return round?.parts.find(({ item: { result = first } }) => Math.abs(result - first) > 0.01 + first * 1e-6);
}

/**
 * The hashes whose result comes from a salt of their own, and from that of neither neighbour on their chain. Where a
 * site changes its salt once, each round shares it with the one before or after.
 */
export function pickedSalts(rule: CrashRule, entries: readonly Entry[]): Set<string | undefined> {
  if (!entries.some(({ answers }) => answers.result.state === 'salt-differs')) return new Set();
  const fits = ({ stated }: Entry, { answers: { result } }: Entry): boolean =>
    result.salt !== undefined && dealWith(rule, stated, result.salt).state === 'match';
  const fitting = entries.filter((one) => one.stated.serverSeed && one.answers.round && fits(one, one));
  const rounds = [...new Map(fitting.map((one) => [one.answers.hash, one])).values()];
  rounds.sort((a, b) => (a.answers.round ?? 0) - (b.answers.round ?? 0));
  const picked = [...groupBy(rounds, ({ answers }) => answers.strand).values()].flatMap((strand) =>
    strand.filter((one, at) => [strand[at - 1], strand[at + 1]].every((next) => next && !fits(one, next))),
  );
  return new Set(picked.map(({ answers }) => answers.hash));
}
