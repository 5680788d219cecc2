import { ruleOf } from '../checks/result.ts';
import type { Entry } from '../moment.ts';
import { type Hearing, type Ruling, roundRef } from './hearing.ts';
import { COUNTED } from './ledger.ts';
import type { RoundChecks } from './round-checks.ts';

/** Reports the bets that were answered with something other than a new bet of their game and account. */
export function reportUnaccounted(hearing: Hearing, { rounds }: Ruling, checks: RoundChecks): void {
  const { ledger, claims, rules, findings } = hearing;
  for (const { game, ...ref } of ledger.replays)
    findings.add('bet-unaccounted', { game, answer: 'earlier-bet' }, [ref]);
  for (const [round, game] of checks.otherGames) {
    findings.add('bet-unaccounted', { game, answer: 'other-game' }, [roundRef(hearing, round)]);
  }

  const answered = ledger
    .entries('unanswered')
    .filter(({ item }) => item.answer && item.answer !== 'refusal');
  if (answered.length === 0) return;
  const games = new Set<string>();
  const lastSeqs = new Map<string | undefined, number>();
  for (const { recorder, seq, item } of ledger.entries('pair', 'rotation')) {
    if (item.source === 'traffic') lastSeqs.set(recorder, seq);
  }
  for (const round of rounds) {
    if (!ledger.has(round, COUNTED)) continue;
    const { recorder, seq } = ledger.moment(round);
    games.add(claims.terms(round).game);
    lastSeqs.set(recorder, Math.max(seq, lastSeqs.get(recorder) ?? 0));
  }
  // Where no bet can be read the site has changed. A tab that stays with the other account was signed in to it.
  const stands = ({ item, recorder, seq }: Entry<'unanswered'>): boolean =>
    item.answer === 'other-account'
      ? seq < (lastSeqs.get(recorder) ?? 0)
      : games.has(item.game) || (games.size > 0 && !!ruleOf(rules, item.game));
  for (const entry of answered.filter(stands)) {
    const answer = entry.item.answer === 'other-account' ? 'other-account' : 'no-bet';
    findings.add('bet-unaccounted', { game: entry.item.game, answer }, [entry]);
  }
}
