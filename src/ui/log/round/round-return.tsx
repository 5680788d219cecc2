import type { AuditedRound } from '../../../core/audit/report.ts';
import { returnOfRound } from '../../../core/audit/returns/of-round.ts';
import { ODDS_GAMES, type OddsAnswer, workOutOdds } from '../../../core/returns/calculator.ts';
import { isTableGame } from '../../../core/returns/offer.ts';
import type { ReturnSpan } from '../../../core/returns/report.ts';
import { rulesFor } from '../../../sites/rules.ts';
import type { Session } from '../../../store/session.ts';
import { formatReturn, formatSpan } from '../../../words/returns.ts';
import { t } from '../../../words/t.ts';
import { OddsTable } from '../../shared/odds-table.tsx';

/** Where the bet showed its own prices, and they give its figure. A table's working is on the session's page. */
function workingOf(round: AuditedRound['round'], { lowest }: ReturnSpan): OddsAnswer | undefined {
  const game = ODDS_GAMES.find((one) => one === round.game && !isTableGame(one));
  const { multiplier, steps = [multiplier] } = round.quote ?? round;
  const pays = steps.map(Number).filter((pay) => pay > 0);
  const answer = game && workOutOdds({ game, pays, params: round.params });
  return answer && 'rows' in answer && Math.abs(answer.lowest - lowest) < 0.01 ? answer : undefined;
}

/** One of a bet's facts. A game that the audit gave no return gets none here. */
export function RoundReturn({ session, round }: { session: Session; round: AuditedRound['round'] }) {
  const { site, report } = session;
  const known = report?.returns?.find(({ game }) => game === round.game);
  const span =
    known && returnOfRound(rulesFor(site, report?.method), round, known, report?.games[round.game]);
  if (!span) return null;
  const working = workingOf(round, span);
  // The report has only the claim of the game's last bet, and an earlier bet may have had another.
  const { claim } = known;
  const isInForce = claim && (claim.source === 'player' || (claim.at ?? 0) <= round.at);
  return (
    <div data-return={round.game} data-lowest={span.lowest} data-highest={span.highest}>
      <dt>{t('oddsOfBet')}</dt>
      <dd>
        {isInForce ? t('oddsOfBetAgainst', formatSpan(span), formatReturn(claim.percent)) : formatSpan(span)}
        {working && (
          <details>
            <summary>{t('oddsWorkingOfBet')}</summary>
            <OddsTable answer={working} label={t('oddsOfBet')} />
          </details>
        )}
      </dd>
    </div>
  );
}
