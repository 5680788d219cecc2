import { useState } from 'preact/hooks';
import type { AddedSite } from '../../platform/site-access.ts';
import { SITE_HOSTS } from '../../sites/hosts.ts';
import { siteLike } from '../../sites/look-alike.ts';
import { t } from '../../words/t.ts';
import { Notice } from '../shared/notice.tsx';
import { useAction } from '../shared/use-action.tsx';
import { turnOn } from './access.ts';

const focus = (select: HTMLElement | null) => select?.focus();

interface MirrorFormProps {
  likely: string | undefined;
  onChoose(site: string): void;
  onCancel(): void;
}

function MirrorForm({ likely, onChoose, onCancel }: MirrorFormProps) {
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onChoose(String(new FormData(event.currentTarget).get('site')));
      }}
    >
      <label class="field">
        <span>{t('setupMirrorOf')}</span>
        <select name="site" ref={focus}>
          {Object.entries(SITE_HOSTS).map(([id, { name }]) => (
            <option key={id} value={id} selected={id === likely}>
              {name}
            </option>
          ))}
        </select>
        <small>{t('setupMirrorHelp')}</small>
      </label>
      <div class="row">
        <button type="submit" class="button primary" data-action="add-mirror">
          {t('setupMirrorAdd')}
        </button>
        <button type="button" class="button" onClick={onCancel}>
          {t('commonCancel')}
        </button>
      </div>
    </form>
  );
}

export function TurnOn({ origin }: { origin: string }) {
  const [isMirror, setIsMirror] = useState(false);
  const [isRefused, setIsRefused] = useState(false);
  const { run, failure } = useAction();
  const ask = (added: AddedSite) => run(async () => setIsRefused(!(await turnOn(added))));
  const { host, hostname } = new URL(origin);
  const likely = siteLike(hostname);
  const name = SITE_HOSTS[likely ?? '']?.name;
  return (
    <Notice tone="info" icon="pause" title={t('setupNotRecording')} large>
      {!isMirror && (
        <p class="setup-wrap">{name ? t('setupLookAlike', host, name) : t('setupInvite', host)}</p>
      )}
      {isMirror ? (
        <MirrorForm
          likely={likely}
          onChoose={(site) => ask({ kind: 'mirror', origin, site })}
          onCancel={() => setIsMirror(false)}
        />
      ) : (
        <div class="row">
          {likely && name && (
            <button
              type="button"
              class="button primary"
              data-action="add-likely-mirror"
              onClick={() => ask({ kind: 'mirror', origin, site: likely })}
            >
              {t('setupRecordAs', name)}
            </button>
          )}
          <button
            type="button"
            class={likely ? 'button' : 'button primary'}
            data-action="set-up"
            onClick={() => ask({ kind: 'setup', origin, confirmed: false, pointed: {} })}
          >
            {t('setupStart')}
          </button>
          <button type="button" class="button" data-action="mirror" onClick={() => setIsMirror(true)}>
            {t('setupMirror')}
          </button>
        </div>
      )}
      {isRefused && <p role="alert">{t('setupRefused')}</p>}
      {failure}
    </Notice>
  );
}
