import type { AuditedRound } from '../../../core/audit/report.ts';
import { t } from '../../../words/t.ts';
import { CopyField } from '../../shared/copy.tsx';
import { Fold } from '../../shared/fold.tsx';

export function RoundSeeds({ audited: { hash, serverSeed, clientSeed, nonce } }: { audited: AuditedRound }) {
  const fields = [
    ['commonServerSeedHash', hash],
    ['commonServerSeed', serverSeed],
    ['commonClientSeed', clientSeed],
    ['roundNonce', nonce?.toString()],
  ] as const;
  if (fields.every(([, value]) => value === undefined)) return null;
  return (
    <Fold title={t('logSeeds')}>
      {fields.map(
        ([label, value]) => value !== undefined && <CopyField key={label} label={t(label)} value={value} />,
      )}
    </Fold>
  );
}
