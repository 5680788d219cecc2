import type { SessionReport } from '../../../core/audit/report.ts';
import type { Session } from '../../../store/session.ts';
import { hasSeedPerBet } from '../../sessions/facts.ts';
import { CopyField } from '../../shared/copy.tsx';
import { Section } from '../../shared/section.tsx';
import { t } from '../../shared/t.ts';

export function Seeds({ session: { site, hash }, report }: { session: Session; report: SessionReport }) {
  const { clientSeed, serverSeed, seedLive } = report;
  if (hash === undefined && clientSeed === undefined) return null;
  const perBet = hasSeedPerBet(site, report);
  return (
    <Section title={t('logSeeds')}>
      {perBet && <p class="muted">{t('logSeedsPerBet')}</p>}
      {hash !== undefined && <CopyField label={t('commonServerSeedHash')} value={hash} />}
      {!perBet && serverSeed !== undefined && !seedLive && (
        <CopyField label={t('commonServerSeed')} value={serverSeed} />
      )}
      {!perBet && clientSeed !== undefined && <CopyField label={t('commonClientSeed')} value={clientSeed} />}
    </Section>
  );
}
