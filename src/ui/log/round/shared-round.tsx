import type { AuditedRound } from '../../../core/audit/report.ts';
import { sharedFacts } from '../../../words/sitting.ts';
import { t } from '../../../words/t.ts';
import { CopyField } from '../../shared/copy.tsx';
import { Fold } from '../../shared/fold.tsx';

/** What a crash round was dealt from. */
export function SharedRound({ audited }: { audited: AuditedRound }) {
  const facts = sharedFacts(audited);
  if (facts.length === 0) return null;
  return (
    <Fold title={t('logSeeds')}>
      {audited.shared?.isDerived && <p class="muted">{t('sittingDerived')}</p>}
      {facts.map(([label, value]) => (
        <CopyField key={label} label={label} value={value} />
      ))}
    </Fold>
  );
}
