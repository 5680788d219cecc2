import { useState } from 'preact/hooks';
import type { SessionReport } from '../../../../core/audit/report.ts';
import type { Session } from '../../../../store/session.ts';
import { t } from '../../../../words/t.ts';
import { ChoiceField, TextField } from '../../../shared/field.tsx';
import { readTable, tableChoices, tableOffer } from './table-choices.ts';
import { useOffer } from './use-offer.tsx';

const HINTS = { plinko: 'oddsPaysHintPlinko', keno: 'oddsPaysHintKeno', wheel: 'oddsPaysHintWheel' } as const;

export function TableForm({ session, report }: { session: Session; report: SessionReport }) {
  const [key, setKey] = useState<string>();
  const { field, clearAnswer, submit, buttons } = useOffer(session);
  const choices = tableChoices(report);
  const chosen = choices.find((choice) => choice.key === key) ?? choices[0];
  if (!chosen) return null;
  const { game, table } = chosen;

  function choose(value: string) {
    setKey(value);
    clearAnswer();
  }
  return (
    <details data-part="table">
      <summary>{t('oddsPasteTable')}</summary>
      <form class="stack" onSubmit={submit((typed) => readTable(chosen, typed))}>
        <div class="columns sparse">
          <ChoiceField
            name="table"
            label={t('oddsWhichTable')}
            value={chosen.key}
            onValue={choose}
            choices={choices.map(({ key, name }) => [key, name])}
          />
        </div>
        <TextField name="pays" label={t('oddsPaysLabel')} hint={t(HINTS[game])} lines={2} {...field} />
        {buttons(
          'table',
          table?.source === 'player' &&
            tableOffer(
              chosen,
              table.pays.map(() => null),
            ),
        )}
      </form>
    </details>
  );
}
