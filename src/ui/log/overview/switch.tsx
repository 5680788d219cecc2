import { type MessageKey, t } from '../../../words/t.ts';

interface Props<T extends string> {
  name: string;
  label: string;
  words: Record<T, MessageKey>;
  value: T;
  onValue(value: T): void;
}

/** A few choices side by side. */
export function Switch<T extends string>({ name, label, words, value, onValue }: Props<T>) {
  return (
    <fieldset class="switch" aria-label={label}>
      {(Object.keys(words) as T[]).map((choice) => (
        <label key={choice}>
          <input
            type="radio"
            name={name}
            value={choice}
            checked={choice === value}
            onChange={() => onValue(choice)}
          />
          {t(words[choice])}
        </label>
      ))}
    </fieldset>
  );
}
