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

/** The hint lies outside the label, so that it describes the field and does not become its name. */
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
    <div class="field">
      <span>
        <label for={id}>{label}</label>
      </span>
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
    </div>
  );
}

export type Choice = readonly [value: string, label: string];

export function ChoiceField({ name, label, value, onValue, choices }: Props & { choices: Choice[] }) {
  const id = useId();
  return (
    <div class="field">
      <span>
        <label for={id}>{label}</label>
      </span>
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
    </div>
  );
}
