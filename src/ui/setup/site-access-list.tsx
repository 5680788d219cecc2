import { useState } from 'preact/hooks';
import { type AddedSite, readSiteAccess } from '../../platform/site-access.ts';
import { askPermission, hasPermission } from '../../platform/site-permission.ts';
import { SITE_HOSTS } from '../../sites/hosts.ts';
import { t } from '../../words/t.ts';
import { ConfirmDialog } from '../shared/confirm-dialog.tsx';
import { Notice } from '../shared/notice.tsx';
import { useAction } from '../shared/use-action.tsx';
import { useLive } from '../shared/use-live.ts';
import { onAccessChange, turnOff } from './access.ts';
import { AddSite, FinishSetup } from './add-site.tsx';
import './setup.css';

function describe(added: AddedSite): string {
  if (added.kind === 'mirror') {
    const names = (added.frameOf ?? [added.site]).map((site) => SITE_HOSTS[site]?.name ?? site);
    return t(added.frameOf ? 'setupListFrame' : 'setupListMirror', names.join(', '));
  }
  if (!added.confirmed) return t('setupListUnconfirmed');
  return t(added.method ? 'setupListWithMethod' : 'setupListNoMethod');
}

async function readSites() {
  const sites = await readSiteAccess();
  return Promise.all(sites.map(async (added) => ({ added, allowed: await hasPermission(added.origin) })));
}

/** The mirrors and unlisted casinos that the player has turned on. */
export function SiteAccessList() {
  const { value: sites, error } = useLive(readSites, [], onAccessChange);
  const [leaving, setLeaving] = useState<string>();
  const { run, failure } = useAction();
  if (error) return <Notice tone="warning" title={error} />;
  if (!sites) return null;
  return (
    <>
      {sites.length === 0 && <p class="muted">{t('setupListEmpty')}</p>}
      <ul class="plain-list setup-sites">
        {sites.map(({ added, allowed }) => (
          <li key={added.origin} data-origin={added.origin}>
            <div class="setup-wrap">
              <strong>{added.origin}</strong>
              <p class="small muted">{allowed ? describe(added) : t('setupListWithdrawn')}</p>
            </div>
            <div class="row">
              {!allowed && (
                <button
                  type="button"
                  class="button small"
                  data-action="allow"
                  onClick={() => run(() => askPermission(added.origin))}
                >
                  {t('setupAllow')}
                </button>
              )}
              <button
                type="button"
                class="button small danger"
                data-action="revoke"
                aria-label={t('setupRemoveNamed', added.origin)}
                onClick={() => setLeaving(added.origin)}
              >
                {t('setupRemove')}
              </button>
            </div>
            {allowed && added.kind === 'setup' && !added.confirmed && <FinishSetup setup={added} />}
          </li>
        ))}
      </ul>
      {failure}
      <AddSite origins={sites.map(({ added }) => added.origin)} />
      {leaving && (
        <ConfirmDialog
          title={t('setupRemoveTitle', leaving)}
          confirmLabel={t('setupRemove')}
          onCancel={() => setLeaving(undefined)}
          onConfirm={() => {
            setLeaving(undefined);
            void run(() => turnOff(leaving));
          }}
        >
          <p>{t('setupRemoveHelp')}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
