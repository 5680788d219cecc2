import type { SessionReport } from '../../../core/audit/report.ts';
import type { Session } from '../../../store/session.ts';
import { t } from '../../../words/t.ts';
import { seedingAt } from '../../sessions/facts.ts';
import { CopyField } from '../../shared/copy.tsx';
import { Fold } from '../../shared/fold.tsx';
import { givenHash } from '../../shared/given-hash.ts';

export function Seeds({ session, report }: { session: Session; report: SessionReport }) {
  const { clientSeed, serverSeed, seedLive } = report;
  if (report.sitting) return null;
  const hash = givenHash(session.hash, report);
  const perBet = seedingAt(session.site, report).hasSeedPerRound;
  if (hash === undefined && (perBet || (clientSeed ?? serverSeed) === undefined)) return null;
  return (
    <Fold title={t('logSeeds')}>
      {perBet && <p class="muted">{t('logSeedsPerBet')}</p>}
      {hash !== undefined && <CopyField label={t('commonServerSeedHash')} value={hash} />}
      {!perBet && serverSeed !== undefined && !seedLive && (
        <CopyField label={t('commonServerSeed')} value={serverSeed} />
      )}
      {!perBet && clientSeed !== undefined && <CopyField label={t('commonClientSeed')} value={clientSeed} />}
    </Fold>
  );
}
