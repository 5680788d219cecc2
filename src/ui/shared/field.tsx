import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';

interface Props {
  name: string;
  label: string;
  value: string;
  onValue(value: string): void;
  hint?: string | undefined;
  /** Shown in place of the hint. */
  slip?: string | undefined;
}

interface TextProps extends Props {
  placeholder?: string | undefined;
  keyboard?: 'numeric' | 'decimal' | undefined;
  /** Makes it a text area. */
  lines?: number;
}

/** A hint lies outside the label, so that it describes the field and does not become its name. */
function Field({ id, label, children }: { id: string; label: string; children: ComponentChildren }) {
  return (
    <div class="field">
      <span>
        <label for={id}>{label}</label>
      </span>
      {children}
    </div>
  );
}

export function TextField({
  name,
  label,
  value,
  onValue,
  hint,
  slip,
  placeholder,
  keyboard,
  lines,
}: TextProps) {
  const id = useId();
  const note = slip ?? hint;
  const control = {
    id,
    name,
    value,
    placeholder,
    class: 'mono',
    // A phone's keyboard must not capitalise or correct a seed.
    autocomplete: 'off',
    autocapitalize: 'none',
    autocorrect: 'off',
    spellcheck: false,
    'aria-invalid': slip !== undefined,
    'aria-describedby': note ? `${id}-note` : undefined,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => onValue(currentTarget.value),
  } as const;
  return (
    <Field id={id} label={label}>
      {lines ? (
        <textarea {...control} rows={lines} />
      ) : (
        <input {...control} type="text" inputMode={keyboard} />
      )}
      {note && (
        <small id={`${id}-note`} class={slip && 'slip'}>
          {note}
        </small>
      )}
    </Field>
  );
}

export type Choice = readonly [value: string, label: string];

export function ChoiceField({ name, label, value, onValue, choices }: Props & { choices: Choice[] }) {
  const id = useId();
  return (
    <Field id={id} label={label}>
      <select
        id={id}
        name={name}
        value={value}
        onChange={({ currentTarget }) => onValue(currentTarget.value)}
      >
        {choices.map(([choice, words]) => (
          <option key={choice} value={choice}>
            {words}
          </option>
        ))}
      </select>
    </Field>
  );
}
