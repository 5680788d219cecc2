import { useState } from 'preact/hooks';
import { readPasted } from '../../formats/pasted/read-pasted.ts';
import type { TypedRound } from '../../formats/pasted/typed-round.ts';
import { formatList } from '../../words/list.ts';
import { type MessageKey, t } from '../../words/t.ts';
import { TextField } from '../shared/field.tsx';
import { type Change, type Form, withPasted } from './form.ts';

const FIELDS: [keyof TypedRound, MessageKey][] = [
  ['site', 'commonSite'],
  ['game', 'commonGame'],
  ['serverSeed', 'commonServerSeed'],
  ['serverSeedHash', 'commonServerSeedHash'],
  ['clientSeed', 'commonClientSeed'],
  ['nonce', 'commonNonce'],
];

export function PasteBox({ form, change }: { form: Form; change: Change }) {
  const [{ text, filled }, setPasted] = useState({ text: '', filled: [] as string[] });

  function read(pasted: string) {
    const found = readPasted(pasted);
    setPasted({ text: pasted, filled: FIELDS.filter(([field]) => found[field]).map(([, word]) => t(word)) });
    change(withPasted(form, found));
  }

  const report = filled.length > 0 ? t('verifierPasteFilled', formatList(filled)) : t('verifierPasteNothing');
  return (
    <div aria-live="polite">
      <TextField
        name="pasted"
        label={t('verifierPaste')}
        lines={2}
        value={text}
        onValue={read}
        hint={text.trim() === '' ? t('verifierPasteHint') : report}
      />
    </div>
  );
}
