import type { AuditedRound } from '../../../core/audit/report.ts';
import { returnOfRound } from '../../../core/audit/returns/of-round.ts';
import { rulesFor } from '../../../sites/rules.ts';
import type { Session } from '../../../store/session.ts';
import { formatReturn, formatSpan } from '../../../words/returns.ts';
import { t } from '../../../words/t.ts';

/** One of a bet's facts. A game that the audit gave no return gets none here. */
export function RoundReturn({ session, round }: { session: Session; round: AuditedRound['round'] }) {
  const { site, report } = session;
  const known = report?.returns?.find(({ game }) => game === round.game);
  const span =
    known && returnOfRound(rulesFor(site, report?.method), round, known, report?.games[round.game]);
  if (!span) return null;
  // The report has only the claim of the game's last bet, and an earlier bet may have had another.
  const { claim } = known;
  const isInForce = claim && (claim.source === 'player' || (claim.at ?? 0) <= round.at);
  return (
    <div data-return={round.game} data-lowest={span.lowest} data-highest={span.highest}>
      <dt>{t('oddsOfBet')}</dt>
      <dd>
        {isInForce ? t('oddsOfBetAgainst', formatSpan(span), formatReturn(claim.percent)) : formatSpan(span)}
      </dd>
    </div>
  );
}
