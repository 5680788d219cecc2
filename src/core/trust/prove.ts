import { ruleOf } from '../checks/result.ts';
import { groupBy } from '../group-by.ts';
import { readValues } from '../kept-values.ts';
import { RESULT_GAMES, type ResultField } from '../result-fields.ts';
import type { SiteRules } from '../rules.ts';
import { isNamedPath, isSentPath } from '../value-paths.ts';
import { nameOf } from './cases.ts';
import { nearMethodsOf } from './near-methods.ts';
import { MAX_PROOF_ROUNDS, type Proof, type ProofRound } from './proof.ts';
import type { Reading } from './reading.ts';
import {
  caseOfRedealt,
  fits,
  lengthBeyondLuck,
  playedOf,
  type Redealt,
  redeal,
  tableOfRedealt,
} from './recheck.ts';

export const FULL_PROOF = 40;
/** Each change of a proof has the site's sessions checked again, so it grows only to these lengths. */
const LENGTHS = [5, 10, 20, FULL_PROOF];

/** The first rounds of a record that fit beyond luck, and when they had come to. */
interface Stretch {
  proof: Proof;
  provenAt: number;
}

/** Without the numbers that were kept only for the search. */
export const withReadValues = (
  recordedAs: string,
  round: ProofRound,
  fields: Reading['fields'],
): ProofRound => ({
  ...round,
  values: round.values && readValues(recordedAs, round.values, fields),
});

function firstStretch(proof: Proof, reading: Reading, tries: number): Stretch | undefined {
  const all = redeal(proof, reading);
  for (const [start, first] of all.entries()) {
    const rounds = fits(first) ? all.slice(start, start + MAX_PROOF_ROUNDS) : [];
    // Every later start is another chance to fit by luck.
    const length = lengthBeyondLuck(rounds, tries * (start + 1) ** 2);
    if (length === undefined) continue;
    // What a guessed reading gets wrong tells as much as what it gets right.
    const kept = ruleOf(reading.rules, first.game)?.guessedReading
      ? rounds
      : withLaterCases(withLaterFits(rounds, length), all.slice(start), proof.recordedAs, reading);
    const shown = kept.map(({ round }) => withReadValues(proof.recordedAs, round, reading.fields));
    return { proof: { ...proof, rounds: shown }, provenAt: rounds[length - 1]?.round.at ?? 0 };
  }
  return undefined;
}

function withLaterFits(rounds: Redealt[], length: number): Redealt[] {
  const kept = rounds.filter((round, index) => index < length || fits(round));
  return kept.slice(0, Math.max(length, ...LENGTHS.filter((one) => one <= kept.length)));
}

/** With the rounds that show each case that was first played later, and each field that first came later. */
function withLaterCases(
  kept: Redealt[],
  all: Redealt[],
  recordedAs: string,
  { rules, fields }: Reading,
): Redealt[] {
  const cases = groupBy(all, (round) => {
    const own = caseOfRedealt(round, rules);
    const paths = Object.keys(withReadValues(recordedAs, round.round, fields).values ?? {});
    return own && `${nameOf(own)} ${tableOfRedealt(round)} ${paths}`;
  });
  const later = [...cases.values()].flatMap((rounds) =>
    rounds.some((round) => fits(round) && kept.includes(round))
      ? []
      : rounds.slice(0, lengthBeyondLuck(rounds) ?? 0).filter(fits),
  );
  return [...new Set([...kept, ...later, ...firstNearFits(all, rules)])].slice(0, MAX_PROOF_ROUNDS);
}

/** At each table, the first failure that a near method gives. It binds the casino to that one in other sessions. */
function firstNearFits(all: Redealt[], rules: SiteRules | undefined): Redealt[] {
  const failing = all.filter((round) => !fits(round));
  return [...groupBy(failing, tableOfRedealt).values()].flatMap((rounds) => {
    const [first] = rounds;
    const rule = first && ruleOf(rules, first.game);
    const near = rule ? nearMethodsOf(first.game, rule, first.params) : [];
    return rounds.slice(0, FULL_PROOF).find((round) => near.some((gives) => gives(playedOf(round)))) ?? [];
  });
}

function earliest<T extends Stretch>(stretches: (T | undefined)[]): T | undefined {
  return stretches.filter((one) => one !== undefined).sort((a, b) => a.provenAt - b.provenAt)[0];
}

/** The proof that a game's record gives for a reading, if it gives one. */
export function prove(
  recordedAs: string,
  rounds: ProofRound[],
  reading: Reading,
  firstNonces: readonly Proof['firstNonce'][],
): Proof | undefined {
  const from = (firstNonce: Proof['firstNonce']) =>
    firstStretch({ recordedAs, firstNonce, rounds }, reading, 1);
  return earliest(firstNonces.map(from))?.proof;
}

/** The ways in which the result of a listed site's game could lie among the values of its replies. */
function fieldsToTry(recordedAs: string, rounds: readonly ProofRound[]): ResultField[] {
  const game = RESULT_GAMES.find((name) => name === recordedAs);
  const paths = new Set(rounds.flatMap(({ values = {} }) => Object.keys(values)));
  const answered = [...paths].filter((path) => !isSentPath(path) && !isNamedPath(path));
  return game ? answered.map((path) => ({ recordedAs, game, path, isFinal: true })) : [];
}

/** Where a listed site's rule is known and its replies are not: the first field to fit the seeds beyond luck. */
export function findField(
  recordedAs: string,
  rounds: ProofRound[],
  rules: SiteRules,
): ResultField | undefined {
  const fields = fieldsToTry(recordedAs, rounds);
  // A round whose result the adapter reads itself would fit under any field.
  const unread = rounds.map((round) => ({ ...round, outcome: undefined }));
  const stretches = fields.map((field) => {
    const proof: Proof = { recordedAs, firstNonce: 0, rounds: unread };
    const stretch = firstStretch(proof, { rules, fields: [field] }, fields.length);
    return stretch && { ...stretch, field };
  });
  return earliest(stretches)?.field;
}
