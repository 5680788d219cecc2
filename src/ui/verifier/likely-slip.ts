// The slips of copying and typing, which only a form has. `diagnose` has those that a file can hold too.

import { distance } from 'fastest-levenshtein';
import { chanceOfAtLeast } from '../../core/chance.ts';
import { checkRound, type RoundCheck } from '../../core/check-round.ts';
import { noncesTaken } from '../../core/checks/result.ts';
import type { SiteRules } from '../../core/rules.ts';
import { bareValue, withoutMarkup } from '../../formats/pasted/markup.ts';
import { type MessageKey, t } from '../../words/t.ts';
import { type Correction, type Form, rulesOf } from './form.ts';
import { type Reading, readForm } from './read-form.ts';
import { resultsOf } from './typed-outcome.ts';

export interface LikelySlip {
  cause:
    | 'mistyped-seed'
    | 'mistyped-hash'
    | 'seed-length'
    | 'stray-marks'
    | 'newest-first'
    | 'line-missing'
    | 'line-twice';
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

/** A slip that would explain the rounds from this place in the list on. */
type Mending = Required<LikelySlip> & { from: number };

function* mendingsOfList(form: Form, { rounds }: Reading, checks: RoundCheck[]): Generator<Mending> {
  const results = resultsOf(form.shownLines, form.game);
  const listed = (label: MessageKey, lines: string[], lastNonce = form.lastNonce) => ({
    label: t(label),
    change: { shownLines: lines.join('\n'), lastNonce },
  });
  // A list that is shorter than the range may end at its first nonce, or start at its last.
  for (const blanks of new Set([0, rounds.length - results.length])) {
    const correction = listed('verifierReverse', [...Array(blanks).fill(''), ...results.toReversed()]);
    yield { cause: 'newest-first', text: t('verifierNewestFirst'), correction, from: 0 };
  }
  const from = checks.findIndex(({ state }) => state === 'mismatch');
  const nonce = String(rounds[from]?.nonce);
  const step = noncesTaken(rulesOf(form).rule, rounds[0].params);
  const lastNonce = String((rounds[0].nonce ?? 0) + step * Math.max(rounds.length - 1, results.length));
  const withGap = listed('verifierLeaveGap', results.toSpliced(from, 0, ''), lastNonce);
  yield { cause: 'line-missing', text: t('verifierLineMissing', nonce), correction: withGap, from };
  const without = listed('verifierDropLine', results.toSpliced(from, 1));
  if (results[from] === results[from - 1])
    yield {
      cause: 'line-twice',
      text: t('verifierLineTwice', results[from] ?? ''),
      correction: without,
      from,
    };
}

function* mendings(form: Form, reading: Reading, checks: RoundCheck[]): Generator<Mending> {
  const { serverSeed, clientSeed } = form;
  const change = { serverSeed: withoutMarks(serverSeed), clientSeed: withoutMarks(clientSeed) };
  if (change.serverSeed !== serverSeed.trim() || change.clientSeed !== clientSeed.trim()) {
    yield {
      cause: 'stray-marks',
      text: t('verifierStrayMarks'),
      correction: { label: t('verifierMend'), change },
      from: 0,
    };
  }
  if (reading.isRange) yield* mendingsOfList(form, reading, checks);
}

const isMatch = ({ state }: RoundCheck) => state === 'match';

/** Most rounds will do, so that an altered one does not hide the slip. It shows once the slip is mended. */
function explains({ correction, from }: Mending, form: Form, checks: RoundCheck[]): boolean {
  const { rules, rule } = rulesOf(form);
  const compared = readForm({ ...form, ...correction.change })
    .rounds.slice(from)
    .filter(({ outcome }) => outcome);
  const fitting = compared.filter((round) => isMatch(checkRound(rules, round))).length;
  if (fitting <= Math.max(checks.slice(from).filter(isMatch).length, compared.length / 2)) return false;
  const chances = compared.map(({ params, outcome = {} }) => rule.luck(params, outcome));
  return chanceOfAtLeast(fitting, chances) < MAX_LUCK;
}

/** For results that do not match. */
export function slipInRounds(form: Form, reading: Reading, checks: RoundCheck[]): LikelySlip | undefined {
  const proven = [...mendings(form, reading, checks)].find((mending) => explains(mending, form, checks));
  const isVouchedFor = checks.some((check) => isMatch(check) || check.seedFits);
  return proven ?? (isVouchedFor ? undefined : oddLength(form.serverSeed));
}
