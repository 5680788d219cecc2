import { Fragment } from 'preact';
import { dayOf } from '../../../core/books/lines.ts';
import { groupBy } from '../../../core/group-by.ts';
import { formatDate } from '../../../words/format.ts';
import { t } from '../../../words/t.ts';
import type { List, ListEntry } from './read-list.ts';
import { SessionRow } from './session-row.tsx';

const MISMATCHES = 'mismatches';
const NEAR_ROWS = 15;

const timeOf = ({ session }: ListEntry): number => session.report?.lastAt ?? 0;

function dayHeading(at: number): string {
  const yesterday = new Date();
  yesterday.setDate(yesterday.getDate() - 1);
  if (dayOf(at) === dayOf(Date.now())) return t('overviewToday');
  return dayOf(at) === dayOf(yesterday.getTime()) ? t('overviewYesterday') : formatDate(at);
}

/**
 * Mismatches of any age, and then each session under the day of its last round. The list goes on past `from`, where
 * the period begins: other programs read the newest sessions here, whatever period the player chose.
 */
export function DayGroups({ list: { entries, settings }, from }: { list: List; from: number }) {
  const groupOf = (entry: ListEntry): string =>
    entry.session.report?.verdict === 'mismatch' ? MISMATCHES : dayOf(timeOf(entry));
  const groups = [...groupBy(entries, groupOf)].map(([name, group]) => ({
    ...{ name, group },
    at: Math.max(...group.map(timeOf)),
  }));
  const near = new Set(entries.slice(0, NEAR_ROWS));
  const firstEarlier = groups.find(({ name, at }) => name !== MISMATCHES && at < from);
  return (
    <>
      {groups.map(({ name, group, at }) => (
        <Fragment key={name}>
          {name === firstEarlier?.name && <p class="earlier small muted">{t('overviewEarlier')}</p>}
          <div class="day" data-day={name}>
            <h3>{name === MISMATCHES ? t('overviewMismatches') : dayHeading(at)}</h3>
            <ul class="card sessions plain-list">
              {group.map((entry) => (
                <SessionRow
                  key={entry.session.key}
                  {...entry}
                  settings={settings}
                  isDated={name !== MISMATCHES}
                  isFar={!near.has(entry)}
                />
              ))}
            </ul>
          </div>
        </Fragment>
      ))}
    </>
  );
}
