import { useState } from 'preact/hooks';
import type { ImportHead } from '../../core/journal/import-head.ts';
import { send } from '../../platform/send.ts';
import { formatDate, formatDateTime } from '../../words/format.ts';
import { plural, t } from '../../words/t.ts';
import { siteName } from '../sessions/facts.ts';
import { sessionLink } from '../sessions/links.ts';
import { ConfirmDialog } from '../shared/confirm-dialog.tsx';
import { Section } from '../shared/section.tsx';
import { useAction } from '../shared/use-action.tsx';
import { useLive } from '../shared/use-live.ts';

const PAGE = 10;

export function importName({ files, fileCount, session }: ImportHead): string {
  if (session) return t('importEarlier', siteName(session.site));
  const more = fileCount - files.length;
  return more > 0 ? `${files.join(', ')} ${plural('importMore', more)}` : files.join(', ');
}

function factsOf({ at, rounds, session }: ImportHead): string {
  const when = session ? at > 0 && t('importPlayedOn', formatDate(at)) : formatDateTime(at);
  return [rounds > 0 && plural('logRounds', rounds), when].filter(Boolean).join(' · ');
}

interface Props {
  /** The list is read again when this changes. */
  latest: unknown;
  disabled: boolean;
  onReplace(past: ImportHead): void;
  onUndone(past: ImportHead): void;
}

export function PastImports({ latest, disabled, onReplace, onUndone }: Props) {
  const [undone, setUndone] = useState<ImportHead>();
  const [asked, setAsked] = useState<ImportHead>();
  const [shown, setShown] = useState(PAGE);
  const { run, busy, failure } = useAction();
  const { value: imports = [], error } = useLive(() => send('list-imports', {}), [latest, undone]);
  const isIdle = !busy && !disabled;

  function undo(past: ImportHead) {
    setAsked(undefined);
    run(async () => {
      await send('undo-import', { id: past.id });
      setUndone(past);
      onUndone(past);
    });
  }

  if (imports.length === 0 && !undone && !error) return null;
  return (
    <Section title={t('importPast')}>
      {error && <p role="alert">{error}</p>}
      {imports.length > 0 && (
        <ul class="import-past" aria-busy={busy}>
          {imports.slice(0, shown).map((past) => (
            <li key={past.id} data-import={past.id}>
              <div>
                <p class="import-file">
                  {past.session ? (
                    <a href={sessionLink(past.session)}>{importName(past)}</a>
                  ) : (
                    importName(past)
                  )}
                </p>
                <p class="muted small">{factsOf(past)}</p>
              </div>
              <div class="row">
                <button
                  type="button"
                  class="button small"
                  data-action="replace-import"
                  aria-disabled={!isIdle}
                  onClick={() => isIdle && onReplace(past)}
                >
                  {t('importReplace')}
                  <span class="visually-hidden"> {importName(past)}</span>
                </button>
                <button
                  type="button"
                  class="button small"
                  data-action="undo-import"
                  aria-disabled={!isIdle}
                  onClick={() => isIdle && setAsked(past)}
                >
                  {t('importUndo')}
                  <span class="visually-hidden"> {importName(past)}</span>
                </button>
              </div>
            </li>
          ))}
        </ul>
      )}
      {imports.length > shown && (
        <div class="row">
          <button type="button" class="button quiet" onClick={() => setShown(shown + 10 * PAGE)}>
            {t('importShowOlder')}
          </button>
        </div>
      )}
      <p class="import-undone muted" role="status">
        {busy ? t('importUndoing') : undone && t('importUndone', importName(undone))}
      </p>
      {failure}
      {asked && (
        <ConfirmDialog
          title={t('importUndoQuestion')}
          confirmLabel={t('importUndo')}
          onConfirm={() => undo(asked)}
          onCancel={() => setAsked(undefined)}
        >
          <p class="import-file">{importName(asked)}</p>
          <p class="muted">{t('importUndoText')}</p>
        </ConfirmDialog>
      )}
    </Section>
  );
}
