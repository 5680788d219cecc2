import { ruleOf } from '../checks/result.ts';
import type { TimedObservation } from '../moment.ts';
import { type AuditContext, type JudgedRounds, roundRef } from './context.ts';
import { COUNTED } from './round-columns.ts';
import type { SeedlessChecks } from './seedless-checks.ts';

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
