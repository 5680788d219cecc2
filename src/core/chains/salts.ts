import { BEYOND_LUCK, Fits } from '../trust/fits.ts';
import type { CrashRule } from './crash-rule.ts';
import { type CrashRound, checkCrashResult, dealWith, ownSalt } from './result.ts';
import { hasMatch, type Member, type Strand } from './strands.ts';

/** A right salt shows within a few rounds, and a wrong one need not be tried on a million. */
const ROUNDS_TRIED = 200;
const OWN_SALTS_TRIED = 4;

function holds(rule: CrashRule, members: readonly Member[], salt: string): boolean {
  const fits = new Fits();
  let failing = 0;
  for (const { round } of members) {
    if (dealWith(rule, round, salt).state !== 'match') failing++;
    else fits.add(rule.luck({}, round.outcome ?? {}));
    if (fits.count > 1 && fits.chanceBeside(failing) < BEYOND_LUCK) return true;
  }
  return false;
}

/** The salt that a strand's rounds fit beyond luck, if there is just one. */
function saltShownBy(rule: CrashRule, { members }: Strand): string | undefined {
  const withResult = members.filter(({ round }) => round.outcome?.result !== undefined);
  const tried = [...new Map(withResult.slice(0, ROUNDS_TRIED).map((one) => [one.hash, one])).values()];
  const own = new Set(members.flatMap(({ round }) => ownSalt(rule, round) ?? []));
  const listed = rule.crash.salts.flatMap(({ salt }) => salt ?? []);
  const salts = new Set([...[...own].slice(0, OWN_SALTS_TRIED), ...listed]);
  const shown = [...salts].filter((salt) => holds(rule, tried, salt));
  return shown.length === 1 ? shown[0] : undefined;
}

function fitsOwnSalt(rule: CrashRule, round: CrashRound): boolean {
  const own = ownSalt(rule, round);
  return own !== undefined && dealWith(rule, round, own).state === 'match';
}

/** Judges the results of a strand again, knowing one another. */
export function rejudge(rule: CrashRule, strand: Strand): void {
  const { members } = strand;
  const [first] = members;
  // Rounds that miss the known chain are of another one, which their numbers say nothing about. A lone one may only be
  // mistyped, unless it fits a salt of its own.
  const isElsewhere =
    strand.meetsKnown === false &&
    members.some(({ hash, round }) => hash !== first?.hash || fitsOwnSalt(rule, round));
  if (members.length === 1 && first?.number === first?.round.round && !isElsewhere) return;
  const shown = saltShownBy(rule, strand);
  const isNumberVoid = isElsewhere && (shown !== undefined || !hasMatch(strand));
  for (const member of members) {
    if (member.result.state === 'match' && member.result.saltFrom === 'confirmed') continue;
    member.result = checkCrashResult(
      rule,
      { ...member.round, round: isNumberVoid ? undefined : member.number },
      shown,
    );
  }
  const fitting = members.filter(({ result }) => result.state === 'match');
  // A wrong salt fits a few low results by luck.
  if (
    members.filter(({ result }) => result.state === 'salt-unknown' && result.dealt).length >
    2 * fitting.length
  ) {
    for (const { result } of fitting) if (result.saltFrom === 'tried') result.state = 'salt-unknown';
  }
  // A chain has one salt. With a choice of two for each round, a site has a choice of results.
  if (new Set(fitting.map(({ result }) => result.salt)).size < 2) return;
  for (const { result } of fitting) {
    if (result.saltFrom !== 'confirmed')
      result.state = result.saltFrom === 'own' ? 'salt-differs' : 'salt-unknown';
  }
}
