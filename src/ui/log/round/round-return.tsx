import type { AuditedRound } from '../../../core/audit/report.ts';
import { returnOfRound } from '../../../core/audit/returns/of-round.ts';
import { ODDS_GAMES, type OddsAnswer, workOutOdds } from '../../../core/returns/calculator.ts';
import { isTableGame } from '../../../core/returns/offer.ts';
import type { Session } from '../../../store/session.ts';
import { formatReturn, formatSpan } from '../../../words/returns.ts';
import { t } from '../../../words/t.ts';
import { rulesOf } from '../../sessions/rules.ts';

type Round = AuditedRound['round'];

/** A game that the audit gave no return gets none here. */
function returnOf({ site, report }: Session, round: Round) {
  const known = report?.returns?.find(({ game }) => game === round.game);
  const span = known && returnOfRound(rulesOf({ site, report }), round, known, report?.games[round.game]);
  // The report has only the claim of the game's last bet, and an earlier bet may have had another.
  const isInForce = known?.claim?.source === 'player' || (known?.claim?.at ?? 0) <= round.at;
  return { span, claim: isInForce ? known?.claim : undefined };
}

/** Where the bet showed its own prices, and they give its figure. A table's working is on the session's page. */
export function oddsOfRound(session: Session, round: Round): OddsAnswer | undefined {
  const { span } = returnOf(session, round);
  const game = ODDS_GAMES.find((one) => one === round.game && !isTableGame(one));
  if (!span || !game) return undefined;
  const { multiplier, steps = [multiplier] } = round.quote ?? round;
  const answer = workOutOdds({
    game,
    pays: steps.map(Number).filter((pay) => pay > 0),
    params: round.params,
  });
  return 'rows' in answer && Math.abs(answer.lowest - span.lowest) < 0.01 ? answer : undefined;
}

/** One of a bet's facts. */
export function RoundReturn({ session, round }: { session: Session; round: Round }) {
  const { span, claim } = returnOf(session, round);
  if (!span) return null;
  return (
    <div
      data-return={round.game}
      data-lowest={span.lowest}
      data-highest={span.highest}
      data-advertised={claim?.percent}
    >
      <dt>{t('oddsOfBet')}</dt>
      <dd>
        {claim ? t('oddsOfBetAgainst', formatSpan(span), formatReturn(claim.percent)) : formatSpan(span)}
      </dd>
    </div>
  );
}
