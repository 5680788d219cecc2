import { useMemo, useState } from 'preact/hooks';
import { groupBy } from '../../core/group-by.ts';
import type { TablePreview } from '../../formats/csv/preview.ts';
import { blobBytes } from '../../formats/file-bytes.ts';
import { InputError } from '../../formats/input-error.ts';
import { previewInput } from '../../formats/read-input.ts';
import { DATE_ORDERS, type DateOrder } from '../../formats/time.ts';
import { type MessageKey, plural, t } from '../../words/t.ts';
import type { Job } from '../report/use-job.ts';
import { type Choice, ChoiceField } from '../shared/field.tsx';
import { Notice } from '../shared/notice.tsx';
import { useLive } from '../shared/use-live.ts';
import { ColumnTable } from './column-table.tsx';
import { type Answers, ColumnInDoubt, type Reading, suppliedFor } from './each-file.ts';
import type { Attempt } from './file-task.tsx';
import { meaningName } from './meaning-names.ts';

const DATE_WORDS: Record<DateOrder, MessageKey> = {
  'day-first': 'importDayFirst',
  'month-first': 'importMonthFirst',
};

/** Files with the same columns are shown, and read, as one. */
interface Sheet {
  files: File[];
  table: TablePreview;
}

async function sheetsOf(files: File[], answers: Answers): Promise<Sheet[]> {
  const tables: { file: File; table: TablePreview }[] = [];
  for (const file of files) {
    // The reading itself tells what is wrong with a file.
    const table = await previewInput(blobBytes(file), suppliedFor(file, answers)).catch((error: unknown) => {
      if (!(error instanceof InputError)) throw error;
    });
    if (table) tables.push({ file, table });
  }
  const alike = groupBy(tables, ({ table }) =>
    JSON.stringify([table.sheets, table.columns.map(({ name }) => name)]),
  );
  return [...alike.values()].flatMap((same) =>
    same[0] ? { files: same.map(({ file }) => file), table: same[0].table } : [],
  );
}

function SheetColumns({
  files,
  table,
  reading,
  onChange,
}: Sheet & { reading: Reading; onChange(reading: Reading): void }) {
  const { sheets = [] } = table;
  const name = files[0]?.name ?? '';
  return (
    <div class="stack tight">
      <h3 class="import-file">
        {t('importReadOf', files.length > 1 ? `${name} ${plural('importMore', files.length - 1)}` : name)}
      </h3>
      {sheets.length > 1 && (
        <div class="import-answer">
          <ChoiceField
            name="sheet"
            label={t('importSheet')}
            value={reading.sheet ?? ''}
            choices={[['', t('importAllSheets')], ...sheets.map((sheet): Choice => [sheet, sheet])]}
            onValue={(sheet) => onChange({ sheet: sheet || undefined })}
          />
        </div>
      )}
      <ColumnTable
        table={table}
        given={reading.columns ?? {}}
        onChange={(columns) => onChange({ ...reading, columns })}
      />
    </div>
  );
}

function DateQuestion({
  example,
  order,
  onAnswer,
}: {
  example: string;
  order: DateOrder | undefined;
  onAnswer(order: DateOrder): void;
}) {
  return (
    <div data-question={order ? undefined : 'dateOrder'}>
      <Notice tone="info" title={t('importAskDateOrder', example)}>
        <div class="row">
          {DATE_ORDERS.map((each) => (
            <button
              key={each}
              type="button"
              class={each === order ? 'button primary' : 'button'}
              data-action={each}
              aria-pressed={each === order}
              onClick={() => onAnswer(each)}
            >
              {t(DATE_WORDS[each])}
            </button>
          ))}
        </div>
      </Notice>
    </div>
  );
}

interface Props {
  job: Job;
  attempt: Attempt;
  /** While the files are being stored, nothing can be changed. */
  isFixed?: boolean;
  onRetry(attempt: Attempt): void;
}

/** The columns of the files' tables, each with its meaning and first values. A change reads the files again. */
export function WhatWasRead({ job, attempt, isFixed, onRetry }: Props) {
  const { files, answers } = attempt;
  const stop = job.failure instanceof ColumnInDoubt ? job.failure : undefined;
  const [changed, setChanged] = useState<{ attempt: Attempt; readings: Answers['readings'] }>();
  const isChanged = changed?.attempt === attempt;
  const proposed = useMemo(() => {
    if (!stop) return answers.readings;
    const { key, meaning, fits } = stop.doubt;
    return new Map(answers.readings).set(stop.file, { columns: fits ? { [key]: meaning } : {} });
  }, [stop, answers.readings]);
  const readings = isChanged ? changed.readings : proposed;
  const { value } = useLive(
    async () => ({ files, sheets: await sheetsOf(files, { ...answers, readings }) }),
    [files, readings],
  );
  const sheets = value?.files === files ? value.sheets : [];
  if (sheets.length === 0) return null;

  const readingOf = (sheet: Sheet) => sheet.files.map((file) => readings?.get(file)).find(Boolean);
  const withReading = (sheet: Sheet, reading: Reading | undefined): [File, Reading][] =>
    reading ? sheet.files.map((file) => [file, reading]) : [];
  const all = sheets.flatMap((sheet) => withReading(sheet, readingOf(sheet)));
  const retry = (more: Answers = {}) =>
    isFixed || onRetry({ ...attempt, answers: { ...answers, readings: new Map(all), ...more } });
  const example = sheets.map(({ table }) => table.swappableDate).find(Boolean);

  function submit(event: Event) {
    event.preventDefault();
    retry();
  }

  return (
    <>
      {example && !job.failure && !job.running && (
        <DateQuestion
          example={example}
          order={answers.dateOrder}
          onAnswer={(dateOrder) => retry({ dateOrder })}
        />
      )}
      <form class="stack" data-question={stop && 'columns'} onSubmit={submit}>
        {stop && (
          <Notice tone="info" title={t('importAskColumns')} live>
            <p>
              {t(
                stop.doubt.fits ? 'importColumnFits' : 'importColumnMayBeResult',
                stop.doubt.name || stop.doubt.key,
                meaningName(stop.doubt.meaning),
              )}
            </p>
          </Notice>
        )}
        {sheets.map((sheet, index) => (
          <SheetColumns
            key={index}
            {...sheet}
            reading={readingOf(sheet) ?? {}}
            onChange={(reading) =>
              setChanged({ attempt, readings: new Map([...all, ...withReading(sheet, reading)]) })
            }
          />
        ))}
        {(stop || isChanged) && (
          <div class="row import-apply">
            <button type="submit" class="button primary" data-action="use-columns" aria-disabled={isFixed}>
              {t(stop ? 'importContinue' : 'importReadAgain')}
            </button>
          </div>
        )}
      </form>
    </>
  );
}
