import { type MessageKey, t } from '../shared/t.ts';

export function LinkButton({ href, label, primary }: { href: string; label: MessageKey; primary?: boolean }) {
  return (
    <a class={primary ? 'button primary' : 'button'} href={href} target="_blank" rel="noopener">
      {t(label)}
    </a>
  );
}
