import browser from 'webextension-polyfill';
import { askProposal, type FieldName, type Proposal, startPointing } from '../../platform/setup-tab.ts';
import { changeSetup, type Setup } from '../../platform/site-access.ts';
import { POINTED_FIELDS } from '../../sites/generic/pointed.ts';
import { isLongEnough, isShortFor } from '../../sites/generic/short-hashes.ts';
import { type MessageKey, t } from '../../words/t.ts';
import { Notice } from '../shared/notice.tsx';
import { useAction } from '../shared/use-action.tsx';
import { type Subscribe, useLive } from '../shared/use-live.ts';
import { turnOff } from './access.ts';
import { PasteHash } from './paste-hash.tsx';

interface Props {
  setup: Setup;
  tabId: number;
  /** The hash of the pair that the log takes to be in use. */
  savedHash?: string;
}

const NAMES: Record<FieldName, MessageKey> = {
  hash: 'commonServerSeedHash',
  clientSeed: 'commonClientSeed',
  nonce: 'setupNonce',
};
const STEPS = {
  find: ['setupFindTitle', 'setupFindHelp'],
  paste: ['setupShortTitle', 'setupShortHelp'],
  crash: ['setupCrashTitle', 'setupCrashHelp'],
  confirm: ['setupConfirmTitle', 'setupConfirmHelp'],
} as const;
const POLL_MS = 300;

export const polling: Subscribe = (refresh) => {
  const timer = setInterval(refresh, POLL_MS);
  return () => clearInterval(timer);
};

const useProposal = (tabId: number) =>
  useLive(async () => ({ proposal: await askProposal(tabId) }), [tabId], polling).value;

function Fields({ setup, tabId, proposal }: Props & { proposal: Proposal }) {
  const { run, failure } = useAction();
  const shown = { ...proposal, hash: proposal.hash ?? proposal.shortHash };
  const point = async (field: FieldName) => {
    await startPointing(tabId, field);
    // The popup would hide part of the page, and the settings are in a tab of their own.
    if (await browser.tabs.getCurrent()) await browser.tabs.update(tabId, { active: true });
    else window.close();
  };
  return (
    <>
      <ul class="plain-list setup-fields">
        {POINTED_FIELDS.map((field) => (
          <li key={field} data-field={field}>
            <span class="small muted">{t(NAMES[field])}</span>
            <button
              type="button"
              class="button small quiet"
              data-action="point"
              aria-label={t('setupPointAt', t(NAMES[field]))}
              onClick={() => run(() => point(field))}
            >
              {t('setupPoint')}
            </button>
            {shown[field] === undefined ? <em>{t('setupNotFound')}</em> : <code>{shown[field]}</code>}
          </li>
        ))}
      </ul>
      {Object.keys(setup.pointed).length > 0 && (
        <div class="row">
          <button
            type="button"
            class="button small"
            onClick={() => run(() => changeSetup(setup.origin, () => ({ pointed: {} })))}
          >
            {t('setupUnpoint')}
          </button>
        </div>
      )}
      {failure}
    </>
  );
}

function TurnOffButton({ origin, label }: { origin: string; label: string }) {
  const { run, failure } = useAction();
  return (
    <>
      <button type="button" class="button" data-action="turn-off" onClick={() => run(() => turnOff(origin))}>
        {label}
      </button>
      {failure}
    </>
  );
}

export function ConfirmFields({ setup, tabId }: Props) {
  const answer = useProposal(tabId);
  const { run, failure } = useAction();
  if (!answer) return null;
  const { proposal } = answer;
  const cancel = <TurnOffButton origin={setup.origin} label={t('commonCancel')} />;
  if (!proposal) {
    return (
      <Notice tone="info" icon="reload" title={t('setupReloadTitle')} large>
        <p>{t('setupReloadHelp')}</p>
        <div class="row">
          <button
            type="button"
            class="button primary"
            data-action="reload"
            onClick={() => run(() => browser.tabs.reload(tabId))}
          >
            {t('setupReload')}
          </button>
          {cancel}
        </div>
        {failure}
      </Notice>
    );
  }
  const { shortHash } = proposal;
  const cutsHashes = shortHash !== undefined && isLongEnough(shortHash);
  const isFound = proposal.hash !== undefined || cutsHashes;
  const isCrashOnly = !isFound && proposal.crash === true;
  const [title, help] = STEPS[isFound ? 'confirm' : isCrashOnly ? 'crash' : shortHash ? 'paste' : 'find'];
  return (
    <div class="stack">
      <Notice tone="info" icon="search" title={t(title)} large live>
        <p>{t(help)}</p>
      </Notice>
      {!isFound && !isCrashOnly && <PasteHash tabId={tabId} />}
      {!isCrashOnly && <Fields setup={setup} tabId={tabId} proposal={proposal} />}
      <div class="row">
        <button
          type="button"
          class="button primary"
          data-action="confirm-fields"
          disabled={!isFound && !isCrashOnly}
          onClick={() =>
            run(() =>
              changeSetup(setup.origin, () => ({ confirmed: true, ...(cutsHashes && { cutsHashes }) })),
            )
          }
        >
          {t('setupConfirm')}
        </button>
        {cancel}
      </div>
      {failure}
    </div>
  );
}

export function ChangeFields({ setup, tabId, savedHash = '' }: Props) {
  const proposal = useProposal(tabId)?.proposal;
  const needsPaste = proposal?.shortHash !== undefined && !isShortFor(proposal.shortHash, savedHash);
  return (
    <>
      {needsPaste && (
        <Notice tone="warning" title={t('setupShortNewTitle')} live>
          <p>{t('setupShortHelp')}</p>
          <PasteHash tabId={tabId} />
        </Notice>
      )}
      <details>
        <summary>{t('setupChange')}</summary>
        <div class="stack">
          {proposal && <Fields setup={setup} tabId={tabId} proposal={proposal} />}
          {proposal && !needsPaste && <PasteHash tabId={tabId} />}
          <div class="row">
            <TurnOffButton origin={setup.origin} label={t('setupTurnOff')} />
          </div>
        </div>
      </details>
    </>
  );
}
