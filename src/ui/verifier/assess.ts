import { checkRound, type RoundCheck, type StatedRound, seedsOf } from '../../core/check-round.ts';
import { type Cost, costOfStated } from '../../core/cost.ts';
import { type Diagnosis, diagnose } from '../../core/diagnose.ts';
import type { SiteRules } from '../../core/rules.ts';
import type { RoundVerdict } from '../../core/verdict.ts';
import { SITE_RULES } from '../../sites/rules.ts';
import { type Form, rulesOf } from './form.ts';
import { type Reading, readForm } from './read-form.ts';

/** The one thing that the page says. */
export type Status =
  | 'needs-input'
  | 'needs-mending'
  | 'waiting'
  | 'hash-unknown'
  | 'not-hex'
  | 'unchecked'
  | 'needs-terms'
  | 'dealt'
  | 'match'
  | 'seed-mismatch'
  | 'outcome-mismatch'
  | 'payout-mismatch';

export interface Assessment extends Reading {
  status: Status;
  /** Absent until the input is whole. */
  verdict?: RoundVerdict;
  /** One for each round. */
  checks: RoundCheck[];
  /** An innocent cause under which every round would fit. */
  diagnosis?: Diagnosis;
  /** Of one round that does not match, once its amounts are in. */
  cost?: Cost;
}

const VERDICTS: Partial<Record<Status, RoundVerdict>> = {
  waiting: 'waiting',
  'hash-unknown': 'unchecked',
  'not-hex': 'unchecked',
  unchecked: 'unchecked',
  'needs-terms': 'unchecked',
  match: 'match',
  'seed-mismatch': 'mismatch',
  'outcome-mismatch': 'mismatch',
  'payout-mismatch': 'mismatch',
};

/** Why a result that was entered could not be held against what the seeds give. */
export const whyUnchecked = (checks: RoundCheck[]): 'impossible-result' | 'method-unconfirmed' | undefined =>
  checks
    .map(({ state }) => state)
    .find((state) => state === 'impossible-result' || state === 'method-unconfirmed');

function statusOf({ rounds, slips }: Reading, checks: RoundCheck[]): Status {
  const [round] = rounds;
  const some = (state: RoundCheck['state']) => checks.some((check) => check.state === state);
  if (some('seed-mismatch')) return 'seed-mismatch';
  if (Object.keys(slips).length > 0) return 'needs-mending';
  if (some('waiting')) return round.serverSeedHash === undefined ? 'needs-input' : 'waiting';
  if (checks.some(({ state, dealt }) => state === 'method-unconfirmed' && !dealt)) return 'hash-unknown';
  if (some('unknown-settings')) return 'not-hex';
  if (some('client-seed-unknown') || some('nonce-undecidable')) return 'needs-input';
  if (some('mismatch')) return 'outcome-mismatch';
  if (checks.some(({ payout }) => payout.status === 'short')) return 'payout-mismatch';
  if (whyUnchecked(checks)) return 'unchecked';
  const isUntold = ({ outcome }: StatedRound, place: number) =>
    outcome?.multiplier !== undefined && checks[place]?.state === 'outcome-not-seen';
  if (rounds.some(isUntold)) return 'needs-terms';
  return some('match') ? 'match' : 'dealt';
}

/** The slips that the hash gives away before any result is entered. */
function causeInSeeds(rules: SiteRules, { serverSeed = '', serverSeedHash, clientSeed = '' }: StatedRound) {
  const fits = (seed: string) => serverSeedHash !== undefined && rules.commit(seed).includes(serverSeedHash);
  if (fits(serverSeed)) return undefined;
  if (serverSeed.trim().toLowerCase() === serverSeedHash) return 'hash-as-seed';
  if (fits(serverSeed.trim())) return 'stray-spaces';
  return fits(clientSeed) ? 'seeds-swapped' : undefined;
}

function diagnosisOf(rules: SiteRules, rounds: Reading['rounds']): Diagnosis | undefined {
  const cause = causeInSeeds(rules, rounds[0]);
  if (cause) return { cause, chance: 0 };
  const dealt = rounds.flatMap((play) => {
    const seeds = seedsOf(rules, play);
    return seeds ? [{ seeds, play, hash: play.serverSeedHash }] : [];
  });
  return diagnose(rules, dealt, Object.values(SITE_RULES));
}

export function assess(form: Form): Assessment {
  const { rules } = rulesOf(form);
  const reading = readForm(form);
  const checks = reading.rounds.map((round) => checkRound(rules, round));
  const status = statusOf(reading, checks);
  const verdict = VERDICTS[status];
  const fails = verdict !== undefined && verdict !== 'match' && status !== 'payout-mismatch';
  const diagnosis = fails ? diagnosisOf(rules, reading.rounds) : undefined;
  const [[round], [check]] = [reading.rounds, checks];
  // A likely slip in the typing is no ground for a claim.
  const hasPrice = !diagnosis && (status === 'outcome-mismatch' || status === 'payout-mismatch');
  const hasAmounts = round.amount !== undefined && round.payout !== undefined;
  const cost = hasPrice && hasAmounts && check ? costOfStated(rules, round, check) : undefined;
  return { ...reading, checks, status, verdict, diagnosis, cost };
}
