import { useState } from 'preact/hooks';
import { changeSettings, type Settings } from '../../platform/settings.ts';
import type { Session } from '../../store/session.ts';
import { formatMoment } from '../../words/format.ts';
import { t } from '../../words/t.ts';
import { accountName, siteName } from '../sessions/facts.ts';
import { useAction } from '../shared/use-action.tsx';

const MAX_NAME = 60;

function rename(account: string, name: string): Promise<void> {
  return changeSettings(({ accountNames }) => {
    const others = Object.entries(accountNames).filter(([other]) => other !== account);
    return {
      accountNames: Object.fromEntries(name ? [...others, [account, name.slice(0, MAX_NAME)]] : others),
    };
  });
}

const lastPlayed = ({ report, updatedAt }: Session) => report?.lastAt ?? updatedAt;

function AccountRow({ account, latest, name }: { account: string; latest: Session; name: string }) {
  const [draft, setDraft] = useState<string>();
  const { run, failure } = useAction();
  const saved = draft !== undefined && draft.trim() === name;

  function submit(event: Event) {
    event.preventDefault();
    run(() => rename(account, (draft ?? name).trim()));
  }

  return (
    <li>
      <span class="setting-name">
        <strong>{siteName(latest.site)}</strong>
        <span class="muted small">{t('settingsLastPlayed', formatMoment(lastPlayed(latest)))}</span>
      </span>
      <form class="row" onSubmit={submit}>
        <span class="muted small" role="status">
          {saved && t('settingsSaved')}
        </span>
        <input
          name="nickname"
          aria-label={t('settingsNicknameAt', siteName(latest.site))}
          placeholder={t('settingsNickname')}
          autocomplete="off"
          maxLength={MAX_NAME}
          value={draft ?? name}
          onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        />
        <button type="submit" class="button">
          {t('commonSave')}
        </button>
      </form>
      {failure}
    </li>
  );
}

export function AccountNames({ sessions, settings }: { sessions: Session[]; settings: Settings }) {
  const latest = new Map<string, Session>();
  for (const session of sessions.toSorted((a, b) => lastPlayed(b) - lastPlayed(a))) {
    if (session.account !== undefined && !latest.has(session.account)) latest.set(session.account, session);
  }
  if (latest.size === 0) return <p class="muted">{t('settingsNoAccounts')}</p>;
  return (
    <>
      <p class="muted">{t('settingsAccountsText')}</p>
      <ul class="setting-rows plain-list">
        {[...latest].map(([account, session]) => (
          <AccountRow
            key={account}
            account={account}
            latest={session}
            name={accountName(session, settings) ?? ''}
          />
        ))}
      </ul>
    </>
  );
}
