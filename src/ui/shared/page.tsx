import './page.css';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type MessageKey, t } from '../../words/t.ts';
import { Icon, type IconName } from './icon.tsx';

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
      <svg viewBox="0 0 32 32" aria-hidden="true">
        <rect width="32" height="32" rx="7" fill="#2f54c9" />
        <path d="M4 16c3-5.6 7-8.4 12-8.4s9 2.8 12 8.4c-3 5.6-7 8.4-12 8.4S7 21.6 4 16z" fill="#fff" />
        <circle cx="16" cy="16" r="6.2" fill="#16276b" />
        <path d="M13.2 14.2h5.6M13.2 17.8h5.6" stroke="#fff" stroke-width="1.8" stroke-linecap="round" />
      </svg>
      {t('commonProduct')}
    </span>
  );
}

let shownBefore = false;

export function Page({ current, title, lead, back, actions, offline, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    document.title = t('commonPageTitle', title);
    // A link within the document loads nothing, so the browser moves neither the view nor the focus.
    if (shownBefore) {
      scrollTo(0, 0);
      if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
    }
    shownBefore = true;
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
            <h1 ref={heading} tabIndex={-1}>
              {title}
            </h1>
            {lead && <p class="muted">{lead}</p>}
          </div>
          {actions && <div class="row">{actions}</div>}
        </div>
        {children}
      </main>
    </>
  );
}
