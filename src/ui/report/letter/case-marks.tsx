import { useState } from 'preact/hooks';
import { type Complaint, MAX_TICKET } from '../../../core/complaint.ts';
import { send } from '../../../platform/send.ts';
import { casesOf } from '../../../store/alarms.ts';
import { complaintOf } from '../../../store/needs.ts';
import type { Session } from '../../../store/session.ts';
import { formatDays } from '../../../words/format.ts';
import { t } from '../../../words/t.ts';
import { answerOf } from '../../sessions/answer.ts';
import { accountName } from '../../sessions/facts.ts';
import { sessionLink } from '../../sessions/links.ts';
import { useSettings } from '../../sessions/live.ts';
import { TextField } from '../../shared/field.tsx';
import { Section } from '../../shared/section.tsx';
import { useAction } from '../../shared/use-action.tsx';
import type { Complaints } from './read-letter.ts';
import { complaintStatusText, costTitle } from './status-words.ts';

const ROWS = 50;

type Mark = (sessions: Session[], state: Complaint['state'], ticket?: string) => void;

/** Says which cases have been sent and which are settled, and takes that back. */
export function CaseMarks({ open, settled }: Complaints) {
  const { run, failure } = useAction();
  const [rows, setRows] = useState(ROWS);
  const mark: Mark = (sessions, state, ticket) => {
    const marks = sessions.map(({ key, report, complaint }) => ({
      session: key,
      state,
      ticket: state === 'open' ? undefined : ticket || complaint?.ticket,
      cases: casesOf(report),
    }));
    void run(() => send('mark-complaint', { marks }));
  };
  // A row keeps its place when it is settled, and so does the focus on its button.
  const all = [...open, ...settled].sort((a, b) => (b.report?.firstAt ?? 0) - (a.report?.firstAt ?? 0));
  return (
    <Section title={t('letterStanding')}>
      {open.length > 0 && <SentForm open={open} mark={mark} />}
      {failure}
      <ul class="plain-list letter-cases">
        {all.slice(0, rows).map((session) => (
          <CaseRow key={session.key} session={session} mark={mark} />
        ))}
      </ul>
      {all.length > rows && (
        <button type="button" class="button" onClick={() => setRows(rows + ROWS)}>
          {t('letterShowMore')}
        </button>
      )}
    </Section>
  );
}

function SentForm({ open, mark }: { open: Session[]; mark: Mark }) {
  const [ticket, setTicket] = useState('');
  const isSent = open.every((session) => complaintOf(session));
  function submit(event: Event) {
    event.preventDefault();
    mark(open, 'sent', ticket.trim());
  }
  return (
    <form class="row letter-sent" onSubmit={submit}>
      <TextField
        name="ticket"
        label={t('letterTicketLabel')}
        value={ticket}
        onValue={(typed) => setTicket(typed.slice(0, MAX_TICKET))}
      />
      <button type="submit" class="button" data-action="mark-sent">
        {isSent ? t('letterSaveTicket') : t(open.length > 1 ? 'letterMarkAllSent' : 'letterMarkSent')}
      </button>
      {open.length > 1 && (
        <button
          type="button"
          class="button quiet"
          data-action="mark-all-settled"
          onClick={() => mark(open, 'settled')}
        >
          {t('letterMarkAllSettled')}
        </button>
      )}
    </form>
  );
}

function CaseRow({ session, mark }: { session: Session; mark: Mark }) {
  const { firstAt = 0, lastAt = 0 } = session.report ?? {};
  const { state = 'open', sentAt } = complaintOf(session) ?? {};
  const when = formatDays(firstAt, lastAt);
  const isSettled = state === 'settled';
  const button = (action: string, label: string, next: Complaint['state']) => (
    <button type="button" class="button small" data-action={action} onClick={() => mark([session], next)}>
      {label}
      <span class="visually-hidden">{when}</span>
    </button>
  );
  return (
    <li class="row spread" data-case={session.hash ?? session.key} data-state={state}>
      <div>
        <a href={sessionLink(session)}>
          {[when, accountName(session, useSettings())].filter(Boolean).join(' · ')}
        </a>
        <p>
          {session.report?.verdict === 'mismatch' && t('answerSentence', answerOf(session).title)}{' '}
          {costTitle([session])}
        </p>
        <p class={state === 'open' ? 'muted' : 'letter-marked'} role="status">
          {complaintStatusText(session)}
        </p>
      </div>
      <div class="row">
        {state === 'sent' && button('undo-sent', t('letterUndoSent'), 'open')}
        {isSettled
          ? button('undo-settled', t('letterUndoSettled'), sentAt === undefined ? 'open' : 'sent')
          : button('mark-settled', t('letterMarkSettled'), 'settled')}
      </div>
    </li>
  );
}
