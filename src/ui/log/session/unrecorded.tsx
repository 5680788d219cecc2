import type { UnrecordedPeriod } from '../../../core/audit/report.ts';
import { formatPeriod } from '../../../words/format.ts';
import { type MessageKey, t } from '../../../words/t.ts';
import { Section } from '../../shared/section.tsx';

const REASONS: Record<UnrecordedPeriod['reason'], MessageKey> = {
  unreadable: 'gapUnreadable',
  'not-recording': 'gapNotRecording',
  paused: 'gapPaused',
  overflow: 'gapOverflow',
  storage: 'gapStorage',
  damaged: 'gapDamaged',
  'body-missing': 'harGapMissing',
  'body-cut': 'harGapCut',
};

export function Unrecorded({ periods }: { periods: UnrecordedPeriod[] }) {
  if (periods.length === 0) return null;
  return (
    <Section title={t('gapTitle')}>
      <dl class="facts">
        {periods.map(({ from, to, reason }) => (
          <div key={`${from}:${to}:${reason}`}>
            <dt>{formatPeriod(from, to)}</dt>
            <dd>{t(REASONS[reason])}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}
