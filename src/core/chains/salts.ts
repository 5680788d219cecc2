import { BEYOND_LUCK, Fits } from '../trust/fits.ts';
import type { CrashRule } from './crash-rule.ts';
import { checkCrashResult, dealWith, ownSalt } from './result.ts';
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

/** Judges the results of a strand again, knowing one another. */
export function rejudge(rule: CrashRule, strand: Strand): void {
  const { members } = strand;
  const [first] = members;
  if (members.length === 1 && first?.number === first?.round.round) return;
  const shown = saltShownBy(rule, strand);
  // Rounds that are linked and miss the known chain are of another one, which their numbers say nothing about.
  const isElsewhere = strand.meetsKnown === false && members.some(({ hash }) => hash !== first?.hash);
  const isNumberVoid = isElsewhere && (shown !== undefined || !hasMatch(strand));
  for (const member of members) {
    if (member.result.state === 'match' && member.result.saltFrom === 'confirmed') continue;
    member.result = checkCrashResult(
      rule,
      { ...member.round, round: isNumberVoid ? undefined : member.number },
      shown,
    );
  }
  // A chain has one salt. With a choice of two for each round, a site has a choice of results.
  const fitting = members.filter(({ result }) => result.state === 'match');
  if (new Set(fitting.map(({ result }) => result.salt)).size < 2) return;
  for (const { result } of fitting) {
    if (result.saltFrom !== 'confirmed')
      result.state = result.saltFrom === 'own' ? 'salt-differs' : 'salt-unknown';
  }
}
