import type { Hidden } from '../../formats/redaction/redact.ts';
import { lostNames } from '../../words/lost.ts';
import { t } from '../../words/t.ts';
import { Notice } from '../shared/notice.tsx';

interface Props {
  legend: string;
  hidden: Hidden;
  onChange(hidden: Hidden): void;
  lostFindings: string[] | undefined;
}

export function HideBoxes({ legend, hidden, onChange, lostFindings = [] }: Props) {
  const toggle = (name: keyof Hidden, label: string) => (
    <label class="check">
      <input
        type="checkbox"
        name={name}
        checked={hidden[name]}
        onChange={({ currentTarget }) => onChange({ ...hidden, [name]: currentTarget.checked })}
      />
      {label}
    </label>
  );
  return (
    <div>
      <fieldset class="report-choices">
        <legend class="visually-hidden">{legend}</legend>
        {toggle('betIds', t('reportHideIds'))}
        {toggle('amounts', t('reportHideAmounts'))}
      </fieldset>
      <div role="status" class="report-lost" data-lost={lostFindings.join(' ')}>
        {lostFindings.length > 0 && (
          <Notice tone="warning" title={t('reportLoses', lostNames(lostFindings))} />
        )}
      </div>
    </div>
  );
}
