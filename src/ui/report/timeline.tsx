import type { Source } from '../../core/observation.ts';
import { formatUtc } from '../../words/format.ts';
import { type MessageKey, t } from '../../words/t.ts';
import type { Case } from './case.ts';

const EVENTS_OF_A_KIND = 10;

const HASH_SEEN: Record<Source, MessageKey> = {
  markup: 'reportEventHashShown',
  traffic: 'reportEventHashSent',
  typed: 'reportEventHashTyped',
  imported: 'reportEventHashImported',
};

interface Event {
  at: number;
  text: string;
}

function eventsOf({ report, rounds, disputed }: Case): Event[] {
  const { committed, revealedAt, ownChangeAt } = report;
  const played = report.rounds > 0;
  const events = [
    committed && { at: committed.at, text: t(HASH_SEEN[committed.source]) },
    played && { at: report.firstAt, text: t('reportEventFirst') },
    ...(disputed ? rounds : [])
      .slice(0, EVENTS_OF_A_KIND)
      .map(({ round, index }) => ({ at: round.at, text: t('reportEventDisputed', index + 1) })),
    ...report.unrecorded
      .slice(0, EVENTS_OF_A_KIND)
      .map(({ from, to }) => ({ at: from, text: t('reportEventGap', formatUtc(to)) })),
    report.rounds > 1 && { at: report.lastAt, text: t('reportEventLast', report.rounds) },
    ownChangeAt !== undefined && { at: ownChangeAt, text: t('reportOwnChange') },
    revealedAt !== undefined && { at: revealedAt, text: t('reportEventRevealed') },
  ];
  return events.filter((event) => typeof event === 'object').sort((a, b) => a.at - b.at);
}

export function Timeline({ subject }: { subject: Case }) {
  return (
    <ol class="plain-list report-timeline">
      {eventsOf(subject).map(({ at, text }) => (
        <li key={`${at} ${text}`}>
          <time class="mono" dateTime={new Date(at).toISOString()}>
            {formatUtc(at)}
          </time>
          <span>{text}</span>
        </li>
      ))}
    </ol>
  );
}
