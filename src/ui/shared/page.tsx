import './page.css';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Icon, type IconName } from './icon.tsx';
import { type MessageKey, t } from './t.ts';

export const PLACES = {
  log: { href: 'log.html#/', icon: 'log', word: 'navLog' },
  verifier: { href: 'verifier.html', icon: 'verifier', word: 'navVerifier' },
  import: { href: 'log.html#/import', icon: 'upload', word: 'navImport' },
  settings: { href: 'settings.html', icon: 'settings', word: 'navSettings' },
} as const satisfies Record<string, { href: string; icon: IconName; word: MessageKey }>;

interface Props {
  current?: keyof typeof PLACES;
  title: string;
  lead?: string;
  back?: { href: string; label: string };
  actions?: ComponentChildren;
  /** Outside the extension there are no other pages to link to. */
  offline?: boolean;
  children?: ComponentChildren;
}

export function Brand() {
  return (
    <span class="brand">
      <Icon name="logo" />
      {t('commonProduct')}
    </span>
  );
}

export function Page({ current, title, lead, back, actions, offline, children }: Props) {
  useLayoutEffect(() => {
    document.title = t('commonPageTitle', title);
  }, [title]);
  return (
    <>
      <header class="masthead">
        <Brand />
        {!offline && (
          <nav aria-label={t('navLabel')}>
            {Object.entries(PLACES).map(([place, { href, icon, word }]) => (
              <a key={place} href={href} aria-current={place === current ? 'page' : undefined}>
                <Icon name={icon} />
                {t(word)}
              </a>
            ))}
          </nav>
        )}
      </header>
      <main class="page">
        <div class="page-head">
          <div>
            {back && (
              <a class="back" href={back.href}>
                <Icon name="back" />
                {back.label}
              </a>
            )}
            <h1 tabIndex={-1}>{title}</h1>
            {lead && <p class="muted">{lead}</p>}
          </div>
          {actions && <div class="row">{actions}</div>}
        </div>
        {children}
      </main>
    </>
  );
}
