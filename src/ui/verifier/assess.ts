import { checkRound, type RoundCheck, type StatedRound, seedsOf } from '../../core/check-round.ts';
import { type Cost, costOfStated } from '../../core/cost.ts';
import { type DiagnosedRound, type Diagnosis, diagnose } from '../../core/diagnose.ts';
import { invisibleIn } from '../../core/invisible.ts';
import type { SiteRules } from '../../core/rules.ts';
import { SEED_SLIPS } from '../../core/seed-slips.ts';
import type { RoundVerdict } from '../../core/verdict.ts';
import { SITE_RULES } from '../../sites/rules.ts';
import { type Form, rulesOf } from './form.ts';
import { type LikelySlip, slipInRounds, slipInSeed } from './likely-slip.ts';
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
  slip?: LikelySlip;
  /** The scheme that the player tried fails most rounds, so the casino may use another. */
  isTried: boolean;
  /** The rounds fail, and nothing that we know of explains it. Only then is the answer red. */
  accuses: boolean;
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

export const countOf = (checks: RoundCheck[], state: RoundCheck['state']): number =>
  checks.filter((check) => check.state === state).length;

function statusOf({ rounds, slips }: Reading, checks: RoundCheck[]): Status {
  const [round] = rounds;
  const some = (state: RoundCheck['state']) => checks.some((check) => check.state === state);
  if (some('seed-mismatch')) return 'seed-mismatch';
  // "Not revealed" beside a hash is only a seed that is yet to come.
  const isAwaited = (field: string) => field === 'serverSeed' && round.serverSeedHash !== undefined;
  if (!Object.keys(slips).every(isAwaited)) return 'needs-mending';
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

export const dealtRounds = (rules: SiteRules, rounds: StatedRound[]): DiagnosedRound[] =>
  rounds.flatMap((play) => {
    const seeds = seedsOf(rules, play);
    return seeds ? [{ seeds, play, hash: play.serverSeedHash }] : [];
  });

function diagnosisOf(rules: SiteRules, rounds: Reading['rounds'], fitting: number): Diagnosis | undefined {
  const [{ serverSeed = '', clientSeed = '' }] = rounds;
  const cause = causeInSeeds(rules, rounds[0]);
  const found: Diagnosis | undefined = cause
    ? { cause, chance: 0 }
    : diagnose(rules, dealtRounds(rules, rounds), Object.values(SITE_RULES));
  // The form finds these slips itself, and offers to mend them.
  if (found && found.cause in SEED_SLIPS) return undefined;
  const character = invisibleIn(serverSeed + clientSeed);
  // An invisible character is the likeliest cause even where too little is shown to prove it.
  const isInvisible = character !== undefined && (found ? found.cause === 'stray-spaces' : fitting === 0);
  return isInvisible ? { cause: 'invisible-character', character, chance: found?.chance ?? 1 } : found;
}

export function assess(form: Form): Assessment {
  const { rules } = rulesOf(form);
  const reading = readForm(form);
  const checks = reading.rounds.map((round) => checkRound(rules, round));
  const [[round], [check]] = [reading.rounds, checks];
  const found = statusOf(reading, checks);
  const fitting = countOf(checks, 'match');
  const failing = countOf(checks, 'mismatch') + countOf(checks, 'impossible-result');

  const fails = VERDICTS[found] !== undefined && found !== 'match' && found !== 'payout-mismatch';
  const diagnosis = fails ? diagnosisOf(rules, reading.rounds, fitting) : undefined;
  let slip: LikelySlip | undefined;
  if (!diagnosis && found === 'outcome-mismatch') slip = slipInRounds(form, reading, checks);
  if (!diagnosis && found === 'seed-mismatch')
    slip = slipInSeed(rules, form.serverSeed, round.serverSeedHash ?? '');
  const isProvenInvisible = diagnosis?.cause === 'invisible-character' && diagnosis.chance < 1;
  const status = found === 'outcome-mismatch' && (slip || isProvenInvisible) ? 'needs-mending' : found;

  const isUnexplained = fails && !diagnosis && !slip;
  const isTried = isUnexplained && rules.isScheme === true && failing > fitting;
  const accuses =
    status === 'payout-mismatch' || (status === 'outcome-mismatch' && isUnexplained && !isTried);
  const hasAmounts = round.amount !== undefined && round.payout !== undefined;
  const cost = accuses && hasAmounts && check ? costOfStated(rules, round, check) : undefined;
  return { ...reading, checks, status, verdict: VERDICTS[status], diagnosis, slip, isTried, accuses, cost };
}

/** Where in the range the open nonce is, or -1. */
export const openedPlace = ({ opened }: Form, { rounds, isRange }: Assessment): number =>
  isRange ? rounds.findIndex(({ nonce }) => String(nonce) === opened) : -1;
