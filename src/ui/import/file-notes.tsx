import { plural, t } from '../../words/t.ts';
import { Notice } from '../shared/notice.tsx';
import type { FileNote } from './each-file.ts';

const MAX_SHOWN = 10;

export function FileNotes({ notes }: { notes: FileNote[] }) {
  if (notes.length === 0) return null;
  return (
    <Notice tone="info" title={t('importNotes')}>
      <ul>
        {notes.slice(0, MAX_SHOWN).map(({ file, line, message }, index) => (
          <li key={index}>
            {t('importInFile', file, line === undefined ? message : t('importAtLine', String(line), message))}
          </li>
        ))}
        {notes.length > MAX_SHOWN && <li>{plural('importMore', notes.length - MAX_SHOWN)}</li>}
      </ul>
    </Notice>
  );
}
