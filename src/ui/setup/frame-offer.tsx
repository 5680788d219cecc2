import browser from 'webextension-polyfill';
import { type AddedSite, frameOf, originOf, readAddedSite, siteBegunAt } from '../../platform/site-access.ts';
import { askPermission, hasPermission } from '../../platform/site-permission.ts';
import { viewFrames } from '../../platform/tab-frames.ts';
import { askTabStatus } from '../../platform/tab-status.ts';
import { gameFramesOf } from '../../sites/game-frames.ts';
import { SITE_HOSTS } from '../../sites/hosts.ts';
import { t } from '../../words/t.ts';
import { useAction } from '../shared/use-action.tsx';
import { type Subscribe, useLive } from '../shared/use-live.ts';
import { turnOn } from './access.ts';

interface UnreadFrame {
  origin: string;
  /** Absent for a listed site's own game frame, which needs only the browser's permission. */
  added?: AddedSite;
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
  const own = gameFramesOf(site).map(({ origin }) => origin);
  const isUnrecorded = (origin: string) =>
    frames.some((frame) => frame.origin === origin && !frame.isRecorded);
  for (const origin of own) {
    const isAllowed = await hasPermission(origin);
    if (!isAllowed || isUnrecorded(origin)) unread.push({ origin, isAllowed });
  }
  for (const origin of new Set(
    frames.flatMap(({ shows }) => shows.flatMap((address) => originOf(address) ?? [])),
  )) {
    if (own.includes(origin) || (await siteBegunAt(origin))) continue;
    const sites = frameOf(await readAddedSite(origin)) ?? [];
    const isAllowed = sites.includes(site) && (await hasPermission(origin));
    if (isAllowed && !isUnrecorded(origin)) continue;
    // A host gets one recorder, and only unlisted sites share theirs.
    const others = sites.filter((other) => other !== site && isUnlisted(other) && isUnlisted(site));
    unread.push({ origin, added: { kind: 'mirror', origin, site, frameOf: [site, ...others] }, isAllowed });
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
  const holdsGames = frames.some(({ added }) => !added);
  const allow = ({ origin, added }: UnreadFrame) => (added ? turnOn(added) : askPermission(origin));
  return (
    <details open={isOpen || holdsGames || frames.some(({ isAllowed }) => isAllowed)}>
      <summary>{t('setupFrames')}</summary>
      <p class="small muted">{t(holdsGames ? 'setupGameFrameHelp' : 'setupFramesHelp')}</p>
      <ul class="plain-list setup-sites">
        {frames.map((frame) => (
          <li key={frame.origin} data-frame={frame.origin}>
            <strong class="setup-wrap">{new URL(frame.origin).host}</strong>
            <button
              type="button"
              class="button small"
              data-action={frame.isAllowed ? 'reload' : 'allow-frame'}
              onClick={() => run(() => (frame.isAllowed ? browser.tabs.reload(tabId) : allow(frame)))}
            >
              {t(frame.isAllowed ? 'setupFrameReload' : 'setupAllow')}
            </button>
          </li>
        ))}
      </ul>
      {failure}
    </details>
  );
}
