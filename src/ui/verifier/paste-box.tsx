import { useState } from 'preact/hooks';
import { readPasted } from '../../formats/pasted/read-pasted.ts';
import { joinSentences } from '../../words/sentences.ts';
import { t } from '../../words/t.ts';
import { TextField } from '../shared/field.tsx';
import type { Form } from './form.ts';
import { pasteReport } from './paste-report.ts';
import { withPasted } from './with-pasted.ts';

/** A phone's keyboard pastes as if it typed, but no typed word is this long. */
const LONGEST_WORD = 20;

export function PasteBox({ form, onForm }: { form: Form; onForm(form: Form): void }) {
  const [{ text, report }, setBox] = useState({ text: '', report: '' });

  function read(next: string) {
    const pasted = readPasted(next);
    const taken = withPasted(form, pasted);
    // The first letters of a label that is being typed are no value, and no reason to empty the form.
    const isTyped =
      Math.abs(next.length - text.length) <= 1 && (next.startsWith(text) || text.startsWith(next));
    if (
      next.trim() === '' ||
      (isTyped && (pasted.lone !== undefined || Object.keys(taken.found).length === 0))
    )
      return setBox({ text: next, report: '' });
    setBox({ text: next, report: joinSentences(pasteReport(taken, pasted.remarks)) });
    onForm(taken.form);
  }

  /** A paste takes the place of the text in the box, unless it is the value of a label that was just typed. */
  function replaceOnPaste(event: InputEvent) {
    const { inputType, data } = event;
    const isPaste = inputType.startsWith('insertFrom') || (data ?? '').length > LONGEST_WORD;
    const box = event.target as HTMLTextAreaElement;
    const isValue =
      box.selectionStart === text.length && /[:=] ?$/.test(text) && /^[^\s?]+$/.test(data ?? '');
    if (!data || !isPaste || isValue) return;
    event.preventDefault();
    read(data);
  }

  return (
    <div class="verifier-paste" aria-live="polite" onBeforeInput={replaceOnPaste}>
      <TextField
        name="pasted"
        label={t('verifierPaste')}
        lines={2}
        value={text}
        onValue={read}
        hint={report || t('verifierPasteHint')}
      />
    </div>
  );
}
