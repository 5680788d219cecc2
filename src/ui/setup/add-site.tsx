import { useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { originOf, type Setup } from '../../platform/site-access.ts';
import { patternOf } from '../../platform/site-permission.ts';
import { SITE_HOSTS, siteOfHost } from '../../sites/hosts.ts';
import { t } from '../../words/t.ts';
import { useAction } from '../shared/use-action.tsx';
import { useLive } from '../shared/use-live.ts';
import { turnOn } from './access.ts';
import { ConfirmFields, polling } from './confirm-fields.tsx';

/** Turns a site on without its popup. `origins` are those that are on already. */
export function AddSite({ origins }: { origins: string[] }) {
  const [problem, setProblem] = useState<string>();
  const { run, failure } = useAction();
  function add(form: FormData) {
    const address = String(form.get('address')).trim();
    const site = String(form.get('site'));
    const origin = originOf(address.includes('://') ? address : `https://${address}`);
    if (!origin) return setProblem(t('setupAddBad'));
    if (origins.includes(origin) || siteOfHost(new URL(origin).hostname))
      return setProblem(t('setupAddKnown', origin));
    void run(async () => {
      const isOn = await turnOn(
        site ? { kind: 'mirror', origin, site } : { kind: 'setup', origin, confirmed: false, pointed: {} },
      );
      setProblem(isOn ? undefined : t('setupRefused'));
    });
  }
  return (
    <details>
      <summary>{t('setupAddTitle')}</summary>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          add(new FormData(event.currentTarget));
        }}
      >
        <div class="setup-parts">
          <label class="field">
            <span>{t('setupAddress')}</span>
            <input name="address" inputMode="url" autocomplete="off" spellcheck={false} required />
          </label>
          <label class="field">
            <span>{t('setupAddKind')}</span>
            <select name="site">
              <option value="">{t('setupAddUnlisted')}</option>
              {Object.entries(SITE_HOSTS).map(([id, { name }]) => (
                <option key={id} value={id}>
                  {t('setupListMirror', name)}
                </option>
              ))}
            </select>
          </label>
        </div>
        <div class="row">
          <button type="submit" class="button" data-action="add-site">
            {t('setupAdd')}
          </button>
        </div>
        {problem && <p role="alert">{problem}</p>}
        {failure}
      </form>
    </details>
  );
}

/** The popup's confirming step, for whichever tab shows the site. */
export function FinishSetup({ setup }: { setup: Setup }) {
  const { origin } = setup;
  const { value: tabs } = useLive(() => browser.tabs.query({ url: patternOf(origin) }), [origin], polling);
  const tabId = tabs?.findLast(({ url }) => originOf(url) === origin)?.id;
  return (
    <div class="setup-finish">
      {tabId === undefined ? <p>{t('setupOpenToFinish')}</p> : <ConfirmFields setup={setup} tabId={tabId} />}
    </div>
  );
}
