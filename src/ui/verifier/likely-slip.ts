// The slips of copying and typing, which only a form has. `diagnose` has those that a file can hold too.
import { distance } from 'fastest-levenshtein';
import { chanceOfAtLeast } from '../../core/chance.ts';
import { checkRound } from '../../core/check-round.ts';
import type { SiteRules } from '../../core/rules.ts';
import { bareValue, withoutMarkup } from '../../formats/pasted/markup.ts';
import { t } from '../../words/t.ts';
import { type Correction, type Form, rulesOf } from './form.ts';
import { readForm } from './read-form.ts';
import { resultsOf, typedWhole } from './typed-outcome.ts';

export interface LikelySlip {
  cause: 'mistyped-seed' | 'mistyped-hash' | 'seed-length' | 'stray-marks' | 'newest-first';
  text: string;
  correction?: Correction;
}

const HEX = [...'0123456789abcdef'];
const USUAL_LENGTH = 64;
/** Two hashes this close are one hash. */
const HASH_SLIPS = 8;
const MAX_LUCK = 0.01;

const withoutMarks = (seed: string) => bareValue(withoutMarkup(seed));

/** The seed with one character dropped, added, changed or moved. */
function* seedsNear(seed: string): Generator<string> {
  yield* [seed.toLowerCase(), withoutMarks(seed), seed.replace(/\s/g, '')];
  for (let at = 0; at <= Math.min(seed.length, 2 * USUAL_LENGTH); at++) {
    const [head, here, tail] = [seed.slice(0, at), seed.charAt(at), seed.slice(at + 1)];
    yield* [head + tail, head + tail.charAt(0) + here + tail.slice(1)];
    yield* HEX.flatMap((digit) => [head + digit + tail, head + digit + here + tail]);
  }
}

function oddLength(seed: string): LikelySlip | undefined {
  const isOdd = /^[\da-f]{50,72}$/i.test(seed) && seed.length !== USUAL_LENGTH;
  return isOdd
    ? { cause: 'seed-length', text: t('verifierSeedLength', seed.length, USUAL_LENGTH) }
    : undefined;
}

/** For a seed that does not fit its hash. */
export function slipInSeed({ commit }: SiteRules, seed: string, hash: string): LikelySlip | undefined {
  const mended = (change: Partial<Form>) => ({ label: t('verifierMend'), change });
  const serverSeedHash = commit(seed).find((own) => distance(own, hash) <= HASH_SLIPS);
  if (serverSeedHash)
    return {
      cause: 'mistyped-hash',
      text: t('verifierMistypedHash'),
      correction: mended({ serverSeedHash }),
    };
  for (const serverSeed of seedsNear(seed)) {
    if (!commit(serverSeed).includes(hash)) continue;
    return { cause: 'mistyped-seed', text: t('verifierMistypedSeed'), correction: mended({ serverSeed }) };
  }
  return oddLength(seed);
}

function* mendings(form: Form, isRange: boolean): Generator<Required<LikelySlip>> {
  const { serverSeed, clientSeed } = form;
  const change = { serverSeed: withoutMarks(serverSeed), clientSeed: withoutMarks(clientSeed) };
  if (change.serverSeed !== serverSeed.trim() || change.clientSeed !== clientSeed.trim()) {
    yield {
      cause: 'stray-marks',
      text: t('verifierStrayMarks'),
      correction: { label: t('verifierMend'), change },
    };
  }
  if (!isRange) return;
  const results = resultsOf(form.shownLines, form.game).reverse();
  // A list that is shorter than the range may end at its first nonce, or start at its last.
  const spare = typedWhole(form.lastNonce) - typedWhole(form.nonce) + 1 - results.length;
  for (const skipped of new Set([0, spare])) {
    const shownLines = '\n'.repeat(skipped) + results.join('\n');
    yield {
      cause: 'newest-first',
      text: t('verifierNewestFirst'),
      correction: { label: t('verifierReverse'), change: { shownLines } },
    };
  }
}

/** Most will do, so that one altered round does not hide the slip. It shows once the slip is mended. */
function fitsMost(form: Form, fittingNow: number): boolean {
  const { rules, rule } = rulesOf(form);
  const compared = readForm(form).rounds.filter(({ outcome }) => outcome);
  const fitting = compared.filter((round) => checkRound(rules, round).state === 'match').length;
  if (fitting <= Math.max(fittingNow, compared.length / 2)) return false;
  return (
    chanceOfAtLeast(
      fitting,
      compared.map(({ params, outcome = {} }) => rule.luck(params, outcome)),
    ) < MAX_LUCK
  );
}

/** For results that do not match. `fitting` of them do. */
export function slipInRounds(form: Form, isRange: boolean, fitting: number): LikelySlip | undefined {
  const proven = [...mendings(form, isRange)].find(({ correction }) =>
    fitsMost({ ...form, ...correction.change }, fitting),
  );
  return (
    proven ?? (fitting === 0 && form.serverSeedHash.trim() === '' ? oddLength(form.serverSeed) : undefined)
  );
}
