import { t } from '../../words/t.ts';
import { Icon } from '../shared/icon.tsx';
import type { OpenLine } from './open-lines.ts';

export function StillOpen({ lines }: { lines: OpenLine[] }) {
  if (lines.length === 0) return null;
  return (
    <ul class="still-open plain-list" aria-label={t('popupStillOpen')}>
      {lines.map(({ tone, title, notes, href }) => (
        <li key={tone}>
          <a class={`tone-${tone}`} href={href} target="_blank" rel="noopener">
            <Icon name={tone} />
            <span>
              <strong>{title}</strong>
              {notes.length > 0 && (
                <small>{notes.map((note) => note.replaceAll(' ', '\u00a0')).join(' · ')}</small>
              )}
            </span>
            <Icon name="next" />
          </a>
        </li>
      ))}
    </ul>
  );
}
