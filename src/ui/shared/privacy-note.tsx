import { t } from '../../words/t.ts';

const POINTS = [
  ['privacyRecordedTitle', 'privacyRecorded'],
  ['privacyLocalTitle', 'privacyLocal'],
  ['privacyPrivateTitle', 'privacyPrivate'],
  ['privacyErasedTitle', 'privacyErased'],
] as const;

export function PrivacyNote() {
  return (
    <section class="card stack">
      <h2>{t('privacyTitle')}</h2>
      <div class="columns wide">
        {POINTS.map(([title, text]) => (
          <div key={title}>
            <h3>{t(title)}</h3>
            <p class="muted">{t(text)}</p>
          </div>
        ))}
      </div>
    </section>
  );
}
