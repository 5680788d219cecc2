import { formatList } from '../../words/list.ts';
import { t } from '../../words/t.ts';
import { Notice } from './notice.tsx';

/** Where an evidence file says that it was made, and what that is worth. */
export function provenanceText(origins: string[] = []): string {
  const where = origins.length > 0 ? t('recordMadeAt', formatList(origins)) : t('recordMadeNowhere');
  return `${where} ${t('recordForgeable')}`;
}

export function UnsignedRecord({ origins }: { origins: string[] | undefined }) {
  return (
    <div data-source="evidence">
      <Notice tone="info" title={t('recordUnsigned')}>
        <p>{provenanceText(origins)}</p>
      </Notice>
    </div>
  );
}
