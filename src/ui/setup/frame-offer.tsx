import browser from 'webextension-polyfill';
import { type AddedSite, frameOf, originOf, readAddedSite, siteBegunAt } from '../../platform/site-access.ts';
import { hasPermission } from '../../platform/site-permission.ts';
import { viewFrames } from '../../platform/tab-frames.ts';
import { askTabStatus } from '../../platform/tab-status.ts';
import { SITE_HOSTS } from '../../sites/hosts.ts';
import { t } from '../../words/t.ts';
import { useAction } from '../shared/use-action.tsx';
import { type Subscribe, useLive } from '../shared/use-live.ts';
import { turnOn } from './access.ts';

interface UnreadFrame {
  added: AddedSite;
  /** It has been allowed, and only a reload is missing. */
  isAllowed: boolean;
}

/** Looking at every frame costs the page something, so it is done less often than the other polls. */
const onFramesChange: Subscribe = (refresh) => {
  const timer = setInterval(refresh, 1000);
  return () => clearInterval(timer);
};

const isUnlisted = (site: string) => !Object.hasOwn(SITE_HOSTS, site);

/** The frames from other hosts. A page that is a third party's game has none to offer. */
async function unreadFrames(tabId: number, page: string): Promise<UnreadFrame[]> {
  const [site, status] = await Promise.all([siteBegunAt(page), askTabStatus({ id: tabId })]);
  if (!site || (typeof status === 'object' && status.uncheckedGame)) return [];
  const frames = await viewFrames(tabId);
  const unread: UnreadFrame[] = [];
  for (const origin of new Set(
    frames.flatMap(({ shows }) => shows.flatMap((address) => originOf(address) ?? [])),
  )) {
    if (await siteBegunAt(origin)) continue;
    const sites = frameOf(await readAddedSite(origin)) ?? [];
    const isAllowed = sites.includes(site) && (await hasPermission(origin));
    if (isAllowed && !frames.some((frame) => frame.origin === origin && !frame.isRecorded)) continue;
    // A host gets one recorder, and only unlisted sites share theirs.
    const others = sites.filter((other) => other !== site && isUnlisted(other) && isUnlisted(site));
    unread.push({ added: { kind: 'mirror', origin, site, frameOf: [site, ...others] }, isAllowed });
  }
  return unread;
}

interface Props {
  tabId: number;
  origin: string;
  /** The site is being set up, so what is missing may well be in a frame. */
  isOpen: boolean;
}

export function FrameOffer({ tabId, origin, isOpen }: Props) {
  const { value: frames = [] } = useLive(() => unreadFrames(tabId, origin), [tabId, origin], onFramesChange);
  const { run, failure } = useAction();
  if (frames.length === 0) return null;
  return (
    <details open={isOpen || frames.some(({ isAllowed }) => isAllowed)}>
      <summary>{t('setupFrames')}</summary>
      <p class="small muted">{t('setupFramesHelp')}</p>
      <ul class="plain-list setup-sites">
        {frames.map(({ added, isAllowed }) => (
          <li key={added.origin} data-frame={added.origin}>
            <strong class="setup-wrap">{new URL(added.origin).host}</strong>
            <button
              type="button"
              class="button small"
              data-action={isAllowed ? 'reload' : 'allow-frame'}
              onClick={() => run(() => (isAllowed ? browser.tabs.reload(tabId) : turnOn(added)))}
            >
              {t(isAllowed ? 'setupFrameReload' : 'setupAllow')}
            </button>
          </li>
        ))}
      </ul>
      {failure}
    </details>
  );
}
