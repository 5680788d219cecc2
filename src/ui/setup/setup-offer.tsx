import type browser from 'webextension-polyfill';
import { frameOf, originOf, readAddedSite } from '../../platform/site-access.ts';
import { askPermission, hasPermission } from '../../platform/site-permission.ts';
import { gameFrameAt, gameFramesOf } from '../../sites/game-frames.ts';
import { siteOfHost } from '../../sites/hosts.ts';
import { t } from '../../words/t.ts';
import { Notice } from '../shared/notice.tsx';
import { useAction } from '../shared/use-action.tsx';
import { useLive } from '../shared/use-live.ts';
import { onAccessChange } from './access.ts';
import { ChangeFields, ConfirmFields } from './confirm-fields.tsx';
import { FrameOffer } from './frame-offer.tsx';
import { TurnOn } from './turn-on.tsx';
import './setup.css';

function AllowAgain({ origin }: { origin: string }) {
  const { run, failure } = useAction();
  const frames = gameFramesOf(siteOfHost(new URL(origin).hostname)).map((frame) => frame.origin);
  return (
    <Notice tone="warning" icon="pause" title={t('setupWithdrawn')} large>
      <p>{t('setupWithdrawnHelp')}</p>
      <div class="row">
        <button
          type="button"
          class="button primary"
          data-action="allow"
          onClick={() => run(() => askPermission(origin, ...frames))}
        >
          {t('setupAllow')}
        </button>
      </div>
      {failure}
    </Notice>
  );
}

interface Props {
  origin: string;
  tabId: number;
  savedHash?: string;
  /** A listed site's game, opened in a tab of its own. */
  isGameFrame: boolean;
}

function OriginOffer({ origin, tabId, savedHash, isGameFrame }: Props) {
  const { value, error } = useLive(
    async () => ({ added: await readAddedSite(origin), allowed: await hasPermission(origin) }),
    [origin],
    onAccessChange,
  );
  if (error) return <Notice tone="warning" title={error} />;
  if (!value) return null;
  const { added, allowed } = value;
  const isBegun = added?.kind === 'setup' && !added.confirmed;
  const frames = <FrameOffer tabId={tabId} origin={origin} isOpen={isBegun} />;
  if (isGameFrame || siteOfHost(new URL(origin).hostname)) {
    if (!origin.startsWith('https:')) return null;
    return allowed ? frames : <AllowAgain origin={origin} />;
  }
  if (!added || frameOf(added)) return <TurnOn origin={origin} />;
  if (!allowed) return <AllowAgain origin={origin} />;
  if (added.kind === 'mirror') return frames;
  const Fields = isBegun ? ConfirmFields : ChangeFields;
  return (
    <>
      <Fields setup={added} tabId={tabId} savedHash={savedHash} />
      {frames}
    </>
  );
}

/** What the popup says of a tab that is not being recorded, and the steps that turn it on. */
export function SetupOffer({
  tab,
  savedHash,
}: {
  tab?: Pick<browser.Tabs.Tab, 'id' | 'url'>;
  savedHash?: string;
}) {
  const origin = originOf(tab?.url);
  if (origin && tab?.id !== undefined)
    return (
      <OriginOffer
        origin={origin}
        tabId={tab.id}
        savedHash={savedHash}
        isGameFrame={!!gameFrameAt(tab.url)}
      />
    );
  return (
    <Notice tone="info" icon="pause" title={t('setupNotRecording')} large>
      <p>{t('setupNoPage')}</p>
    </Notice>
  );
}
