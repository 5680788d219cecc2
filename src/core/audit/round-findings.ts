import { biasOf } from '../bias/bias-of.ts';
import { ruleOf } from '../checks/result.ts';
import { type Diagnosis, diagnose, mayBeHash } from '../diagnose.ts';
import type { TimedObservation } from '../moment.ts';
import { diagnosisOf, searchInPlaceOfTried } from '../tried-method.ts';
import { Fits } from '../trust/fits.ts';
import { fits as fitsSeeds } from '../trust/recheck.ts';
import { undescribedDeal } from '../versions.ts';
import { type AuditContext, type JudgedRounds, roundRef } from './context.ts';
import { reportChangedSeed } from './findings.ts';
import { uncheckSlips } from './imported-rounds.ts';
import { disagree } from './merge.ts';
import { NEGLIGIBLE } from './nonces/constraints.ts';
import { COUNTED, IMPORTED, READ_BY_GUESS, TYPED } from './round-columns.ts';
import type { SeedlessChecks } from './seedless-checks.ts';
import { fromOtherSessions, isDocumented, isOtherVariant, neverPlaced, trustOf } from './trusted.ts';

const DIAGNOSED_ROUNDS = 20;
/** A method is one of thousands, so it takes more rounds to single out. */
const SEARCHED_ROUNDS = 200;

/** Reports what single rounds show, and withdraws the mismatches that rest on an unconfirmed method. */
export function reportRounds(
  context: AuditContext,
  judged: JudgedRounds,
  cause: Diagnosis | undefined,
): void {
  const { columns, merged, findings } = context;
  const { rounds, roundStates, checker } = judged;
  // A method that fits shows the seeds to be right.
  if (cause?.cause !== 'other-method') uncheckSlips(context, judged);
  const doubted = neverPlaced(context, judged);
  const canMismatch = (round: number): boolean =>
    columns.has(round, IMPORTED)
      ? !columns.has(round, READ_BY_GUESS)
      : isDocumented(context, judged, round) || columns.has(round, TYPED);
  const nonceOf = (round: number) => (roundStates.nonce(round) >= 0 ? roundStates.nonce(round) : undefined);
  // The words for a board that the player marked ask for a second look, and accuse nobody.
  const marked =
    !roundStates.some('mismatch') ||
    rounds.every(
      (round) => columns.has(round, TYPED) || roundStates.state(round) !== 'mismatch' || !canMismatch(round),
    ) ||
    undefined;
  const tried = context.rules?.isScheme || undefined;
  rounds.forEach((round) => {
    if (
      roundStates.state(round) === 'match' &&
      !columns.has(round, IMPORTED | TYPED) &&
      isOtherVariant(context, judged, round)
    ) {
      roundStates.set(round, 'method-unconfirmed');
      doubted.push(round);
    }
    const state = roundStates.state(round);
    const { game, params, clientSeed, sentClientSeed } = checker.terms(round);
    const rule = checker.rule(round);
    if (state === 'mismatch') {
      if (canMismatch(round)) {
        findings.add('outcome-mismatch', { game, nonce: nonceOf(round), marked, tried }, [
          roundRef(context, round),
        ]);
      } else {
        roundStates.set(round, 'method-unconfirmed');
        doubted.push(round);
      }
    }
    // Where the method and the reading are sure, a roll of 150 must not be a quiet way to take a win.
    if (
      state === 'impossible-result' &&
      (rule?.confirmed || trustOf(context, round)) &&
      !rule?.guessedReading &&
      !columns.has(round, IMPORTED | TYPED)
    )
      findings.add('impossible-result', { game, nonce: nonceOf(round) }, [roundRef(context, round)]);
    const undescribed = state === 'match' && undescribedDeal(rule, checker.terms(round));
    if (undescribed) findings.add('deal-not-described', undescribed, [roundRef(context, round)]);
    const variant = state === 'match' ? checker.variantsUsed.get(round)?.variant : undefined;
    if (variant) {
      findings.add('method-variant', { game, variant: rule?.variants[variant]?.name }, [
        roundRef(context, round),
      ]);
    }
    const bias = rule && biasOf(rule, game, params);
    if (bias) findings.add('biased-scheme', bias, []);
    if (sentClientSeed !== undefined && clientSeed !== undefined && sentClientSeed !== clientSeed) {
      reportChangedSeed(findings, sentClientSeed, clientSeed, [roundRef(context, round)]);
    }
  });
  if (doubted.length > 0) reportDisagreement(context, judged, doubted);
  for (const screen of columns.observations('screen')) {
    const round = columns.ids.find(screen.item.id);
    if (round === undefined || !disagree(screen.item.outcome, merged.outcome(round) ?? {})) continue;
    findings.add('screen-differs', { subject: 'board' }, [roundRef(context, round), screen]);
  }
}

/** An unconfirmed method that fits rounds beyond luck, here or in its proof, and fails others is worth a warning. */
function reportDisagreement(context: AuditContext, judged: JudgedRounds, doubted: number[]): void {
  const { rounds, roundStates, checker } = judged;
  const games = new Set(doubted.map((round) => context.merged.terms(round).game));
  const fits = new Fits();
  for (const round of rounds) {
    if (roundStates.state(round) === 'match' && games.has(context.merged.terms(round).game))
      fits.add(Number(checker.falseFitChance(round)));
  }
  const isShownHere = fits.chanceBeside(doubted.length) < NEGLIGIBLE;
  const failing = doubted.filter((round) => isShownHere || trustOf(context, round));
  if (failing.length === 0) return;
  const trusts = [...new Set(failing.map((round) => trustOf(context, round)))];
  const elsewhere = trusts.flatMap((trust) => fromOtherSessions(trust, judged)).filter(fitsSeeds);
  const data = { fitting: fits.count + elsewhere.length, failing: failing.length };
  const refs = failing.map((round) => roundRef(context, round));
  context.findings.add('method-disagrees', data, refs, failing.length);
}

/** Where most rounds fail, an innocent cause may explain them all. It is named, and changes no verdict. */
export function* reportLikelyCause(
  { rules, otherSchemes, columns, merged, findings }: AuditContext,
  judged: JudgedRounds,
): Generator<number, Diagnosis | undefined> {
  const { roundStates, checker } = judged;
  const size = rules?.isScheme ? SEARCHED_ROUNDS : DIAGNOSED_ROUNDS;
  const sample: number[] = [];
  for (const round of judged.rounds) {
    const state = roundStates.state(round);
    if ((state === 'match' || state === 'mismatch') && sample.push(round) === size) break;
  }
  const failing = sample.filter((round) => roundStates.state(round) === 'mismatch');
  if (!rules || failing.length * 2 <= sample.length) return undefined;
  const cases = sample.map((round) => {
    const own = judged.seeds.get(round);
    const seeds = {
      serverSeed: own?.serverSeed ?? judged.facts.serverSeed ?? '',
      clientSeed: checker.clientSeeds(round)[0] ?? '',
      nonce: roundStates.nonce(round) || 0,
    };
    return {
      seeds,
      play: { ...merged.terms(round), outcome: merged.outcome(round) },
    };
  });
  const isUnvouched =
    !rules.isScheme && judged.withoutHash > 0 && sample.every((round) => columns.has(round, IMPORTED));
  const found =
    diagnose(rules, cases, otherSchemes) ??
    diagnosisOf(yield* searchInPlaceOfTried(rules, cases, otherSchemes)) ??
    (isUnvouched ? mayBeHash(rules, cases) : undefined);
  if (found) findings.add('likely-cause', { ...found }, []);
  return found;
}

/** Reports the bets that were answered with something other than a new bet of their game and account. */
export function reportUnaccounted(
  context: AuditContext,
  { rounds }: JudgedRounds,
  checks: SeedlessChecks,
): void {
  const { columns, merged, rules, findings } = context;
  for (const { game, ...ref } of columns.replays)
    findings.add('bet-unaccounted', { game, answer: 'earlier-bet' }, [ref]);
  for (const [round, game] of checks.otherGames) {
    findings.add('bet-unaccounted', { game, answer: 'other-game' }, [roundRef(context, round)]);
  }

  const answered = columns
    .observations('unanswered')
    .filter(({ item }) => item.answer && item.answer !== 'refusal');
  if (answered.length === 0) return;
  const games = new Set<string>();
  const lastSeqs = new Map<string | undefined, number>();
  for (const { recorder, seq, item } of columns.observations('pair', 'rotation')) {
    if (item.source === 'traffic') lastSeqs.set(recorder, seq);
  }
  for (const round of rounds) {
    if (!columns.has(round, COUNTED)) continue;
    const { recorder, seq } = columns.moment(round);
    games.add(merged.terms(round).game);
    lastSeqs.set(recorder, Math.max(seq, lastSeqs.get(recorder) ?? 0));
  }
  // Where no bet can be read the site has changed. A tab that stays with the other account was signed in to it.
  const stands = ({ item, recorder, seq }: TimedObservation<'unanswered'>): boolean =>
    item.answer === 'other-account'
      ? seq < (lastSeqs.get(recorder) ?? 0)
      : games.has(item.game) || (games.size > 0 && !!ruleOf(rules, item.game));
  for (const timed of answered.filter(stands)) {
    const answer = timed.item.answer === 'other-account' ? 'other-account' : 'no-bet';
    findings.add('bet-unaccounted', { game: timed.item.game, answer }, [timed]);
  }
}
