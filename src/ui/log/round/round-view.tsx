import { asStated } from '../../../core/audit/audited-round.ts';
import type { AuditedRound, SessionReport } from '../../../core/audit/report.ts';
import { settingsOf } from '../../../core/check-round.ts';
import { costOfAudited } from '../../../core/cost.ts';
import { explainRound } from '../../../core/explain-round.ts';
import { stepsPlayed } from '../../../core/payouts/ladder.ts';
import { seedingOf } from '../../../core/seedings/catalogue.ts';
import type { Session } from '../../../store/session.ts';
import { shownPayout } from '../../../words/round-faults.ts';
import { t } from '../../../words/t.ts';
import { rulesOf } from '../../sessions/rules.ts';
import { Comparison } from '../../shared/comparison.tsx';
import { Fold } from '../../shared/fold.tsx';
import { LadderTable } from '../../shared/ladder-table.tsx';
import { OddsTable } from '../../shared/odds-table.tsx';
import { Section } from '../../shared/section.tsx';
import { Working } from '../../shared/working.tsx';
import { CompareByHand } from './compare-by-hand.tsx';
import { RoundAnswer } from './round-answer.tsx';
import { RoundFacts } from './round-facts.tsx';
import { oddsOfRound } from './round-return.tsx';
import { RoundSeeds } from './round-seeds.tsx';
import { SharedRound } from './shared-round.tsx';

interface Props {
  session: Session;
  report: SessionReport;
  audited: AuditedRound;
  isClientSeedTyped: boolean;
}

const IN_DOUBT: AuditedRound['state'][] = ['salt-unknown', 'method-unconfirmed', 'round-guessed'];

/** The verdict is the audit's. The round is dealt again here only to draw it and show the working. */
export function RoundView({ session, report, audited, isClientSeedTyped }: Props) {
  const { round, state, nonce, serverSeed, comparedByPlayer } = audited;
  const rules = rulesOf({ site: session.site, report });
  const rule = rules?.games[round.game];
  const params = settingsOf(round);
  const stated = asStated(session.site, audited);
  const explanation = rules && explainRound(rules, stated);
  const payout = shownPayout(audited, explanation?.check.payout);
  const cost = costOfAudited(rules, audited);
  const unseen = rule?.result === 'mines' && !rule.shows(round.outcome ?? {});
  // Under a pair of seeds the player has nothing to add until the seed is out and the nonce is known.
  const isDealt = seedingOf(rules).hasSeedPerRound || (serverSeed !== undefined && nonce !== undefined);
  const canCompare = isDealt && !session.evidence;
  const byHand = rules && rule && canCompare && (unseen || comparedByPlayer) && state !== 'seed-mismatch' && (
    <CompareByHand
      session={session}
      rules={rules}
      rule={rule}
      audited={audited}
      isClientSeedTyped={isClientSeedTyped}
    />
  );
  // What a doubtful salt or method gives must not stand against what the casino showed.
  const isUndealt =
    state === 'nonce-undecidable' || (report.sitting !== undefined && IN_DOUBT.includes(state));
  const isWorked = Boolean(explanation?.hash ?? (!isUndealt && explanation?.working));
  const steps = explanation?.ladder.slice(0, stepsPlayed(rule, round)) ?? [];
  const odds = steps.length === 0 && oddsOfRound(session, round);
  return (
    <>
      <RoundAnswer
        session={session}
        audited={audited}
        payout={payout}
        cost={cost}
        byHand={Boolean(unseen && byHand)}
      />
      {byHand ? (
        <Section title={t(comparedByPlayer ? 'handSavedTitle' : 'handTitle')}>{byHand}</Section>
      ) : (
        <div class="card">
          <Comparison
            game={round.game}
            rule={rule}
            params={params}
            sent={audited.difference && round.sent?.params}
            shown={round.outcome}
            dealt={isUndealt ? undefined : explanation?.check.dealt}
            fits={state !== 'mismatch' && state !== 'method-unconfirmed'}
            shownLabel={comparedByPlayer ? t('handYouMarked') : undefined}
            notDealt={state === 'waiting' ? undefined : t('roundNotDealt')}
          />
        </div>
      )}
      <RoundFacts session={session} audited={audited} payout={payout} cost={cost} />
      {report.sitting ? <SharedRound audited={audited} /> : <RoundSeeds audited={audited} />}
      {(isWorked || steps.length > 0 || odds) && (
        <Fold title={t('workingTitle')}>
          {explanation && isWorked && (
            <Working
              game={round.game}
              hash={explanation.hash}
              working={isUndealt ? undefined : explanation.working}
            />
          )}
          {steps.length > 0 && (
            <>
              <h3>{t('stepsTitle')}</h3>
              <LadderTable steps={steps} />
            </>
          )}
          {odds && (
            <>
              <h3>{t('oddsOfBet')}</h3>
              <OddsTable answer={odds} label={t('oddsOfBet')} />
            </>
          )}
        </Fold>
      )}
    </>
  );
}
