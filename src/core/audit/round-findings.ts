import { diagnose } from '../diagnose.ts';
import { type Hearing, type Ruling, roundRef } from './hearing.ts';
import { IMPORTED, TYPED } from './ledger.ts';
import { disagree } from './merge.ts';
import { NEGLIGIBLE } from './nonces/course.ts';
import { reportChangedSeed } from './sent-seed.ts';

const DIAGNOSED_ROUNDS = 20;

/** Reports what single rounds show, and withdraws the mismatches that rest on an unconfirmed method. */
export function reportRounds(hearing: Hearing, ruling: Ruling): void {
  const { ledger, claims, findings } = hearing;
  const { rounds, outcomes, dealer } = ruling;
  reportLikelyCause(hearing, ruling);
  const doubted: number[] = [];
  const isAnswerable = (round: number): boolean =>
    dealer.rule(round)?.confirmed || ledger.has(round, IMPORTED | TYPED);
  // The words for a board that the player marked ask for a second look, and accuse nobody.
  const marked =
    !outcomes.some('mismatch') ||
    rounds.every(
      (round) => ledger.has(round, TYPED) || outcomes.state(round) !== 'mismatch' || !isAnswerable(round),
    ) ||
    undefined;
  rounds.forEach((round) => {
    const state = outcomes.state(round);
    const { game, clientSeed, sentClientSeed } = dealer.terms(round);
    const rule = dealer.rule(round);
    if (state === 'mismatch') {
      const nonce = outcomes.nonce(round);
      if (isAnswerable(round)) {
        findings.add('outcome-mismatch', { game, nonce: nonce >= 0 ? nonce : undefined, marked }, [
          roundRef(hearing, round),
        ]);
      } else {
        outcomes.set(round, 'method-unconfirmed');
        doubted.push(round);
      }
    }
    const variant = state === 'match' ? dealer.detours.get(round)?.variant : undefined;
    if (variant) {
      findings.add('method-variant', { game, variant: rule?.variants[variant]?.name }, [
        roundRef(hearing, round),
      ]);
    }
    if (rule?.bias) findings.add('biased-scheme', rule.bias, []);
    if (sentClientSeed !== undefined && clientSeed !== undefined && sentClientSeed !== clientSeed) {
      reportChangedSeed(findings, sentClientSeed, clientSeed, [roundRef(hearing, round)]);
    }
  });
  if (doubted.length > 0) reportDisagreement(hearing, ruling, doubted);
  for (const screen of ledger.entries('screen')) {
    const round = ledger.ids.find(screen.item.id);
    if (round === undefined || !disagree(screen.item.outcome, claims.outcome(round) ?? {})) continue;
    findings.add('screen-differs', { subject: 'board' }, [roundRef(hearing, round), screen]);
  }
}

/** An unconfirmed method that fits some rounds beyond luck and fails others is worth a warning. */
function reportDisagreement(hearing: Hearing, { rounds, outcomes, dealer }: Ruling, doubted: number[]): void {
  const games = new Set(doubted.map((round) => hearing.claims.terms(round).game));
  let fitting = 0;
  let logLuck = 0;
  for (const round of rounds) {
    if (outcomes.state(round) !== 'match' || !games.has(hearing.claims.terms(round).game)) continue;
    fitting++;
    // The second factor builds up the number of ways to choose which rounds fit.
    logLuck += Math.log((Number(dealer.luck(round)) * (doubted.length + fitting)) / fitting);
  }
  if (logLuck >= Math.log(NEGLIGIBLE)) return;
  const refs = doubted.map((round) => roundRef(hearing, round));
  hearing.findings.add('method-disagrees', { fitting, failing: doubted.length }, refs, doubted.length);
}

/** Where most rounds fail, an innocent cause may explain them all. It is named, and changes no verdict. */
function reportLikelyCause({ rules, otherSchemes, claims, findings }: Hearing, ruling: Ruling): void {
  const { outcomes, dealer } = ruling;
  const sample: number[] = [];
  for (const round of ruling.rounds) {
    const state = outcomes.state(round);
    if ((state === 'match' || state === 'mismatch') && sample.push(round) === DIAGNOSED_ROUNDS) break;
  }
  const failing = sample.filter((round) => outcomes.state(round) === 'mismatch');
  if (!rules || failing.length * 2 <= sample.length) return;
  const cases = sample.map((round) => {
    const own = ruling.seeds.get(round);
    const seeds = {
      serverSeed: own?.serverSeed ?? ruling.facts.serverSeed ?? '',
      clientSeed: dealer.clientSeeds(round)[0] ?? '',
      nonce: outcomes.nonce(round) || 0,
    };
    return {
      seeds,
      play: { ...claims.terms(round), outcome: claims.outcome(round) },
    };
  });
  const found = diagnose(rules, cases, otherSchemes);
  if (found) findings.add('likely-cause', { ...found }, []);
}
