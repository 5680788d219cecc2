import * as v from 'valibot';
import { isWorkable } from '../../core/schemes/method-choice.ts';
import { type MethodSpec, MethodSpecSchema } from '../../core/schemes/spec.ts';
import { gameName } from '../../words/names.ts';
import { type MessageKey, t } from '../../words/t.ts';
import { DRAWINGS, HASH_NAMES, REDUCTIONS } from './method-words.ts';

/** A method as it stands in the form, where any part may still be wrong. */
export const FIRST_PARTS = {
  game: 'dice',
  hash: 'sha256',
  key: '{server}',
  message: '{client}:{nonce}',
  digits: '8',
  reduce: 'modulo',
  range: '10000',
  divisor: '100',
  first: '0',
  by: 'remove',
};
type Parts = typeof FIRST_PARTS;

export function specOf({
  game,
  hash,
  key,
  message,
  digits,
  reduce,
  range,
  divisor,
  first,
  by,
}: Parts): MethodSpec | undefined {
  const draw =
    game === 'dice'
      ? { kind: 'roll', range: Number(range), divisor: Number(divisor) }
      : { kind: 'sample', by };
  const read = v.safeParse(MethodSpecSchema, {
    digest: { hash, message, ...(key && { key }) },
    numbers: { digits: Number(digits), reduce },
    draw: { ...draw, first: Number(first) },
  });
  return read.success && isWorkable(game, read.output) ? read.output : undefined;
}

const inWords = (keys: Record<string, MessageKey>) =>
  Object.entries(keys).map(([value, key]) => [value, t(key)]);
const asThey = (values: string[]) => values.map((value) => [value, value]);

export function MethodParts({ parts, onChange }: { parts: Parts; onChange(parts: Parts): void }) {
  const control = (name: keyof Parts) => ({
    name,
    value: parts[name],
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      onChange({ ...parts, [name]: currentTarget.value }),
  });
  const select = (name: keyof Parts, label: MessageKey, options: string[][]) => (
    <label class="field">
      <span>{t(label)}</span>
      <select {...control(name)}>
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
  const input = (name: keyof Parts, label: MessageKey, hint: MessageKey) => (
    <label class="field">
      <span>{t(label)}</span>
      <input class="mono" autocomplete="off" spellcheck={false} {...control(name)} />
      <small>{t(hint)}</small>
    </label>
  );
  return (
    <div class="setup-parts">
      {select(
        'game',
        'commonGame',
        ['dice', 'mines'].map((game) => [game, gameName(game)]),
      )}
      {select('hash', 'setupPartHash', Object.entries(HASH_NAMES))}
      {input('key', 'setupPartKey', 'setupPartKeyHint')}
      {input('message', 'setupPartMessage', 'setupPartMessageHint')}
      {input('digits', 'setupPartDigits', 'setupPartDigitsHint')}
      {select('reduce', 'setupPartReduce', inWords(REDUCTIONS))}
      {parts.game === 'dice' && input('range', 'setupPartRange', 'setupPartRangeHint')}
      {parts.game === 'dice' &&
        select('divisor', 'setupPartDivisor', asThey(['1', '10', '100', '1000', '10000']))}
      {parts.game === 'mines' && select('by', 'setupPartDrawing', inWords(DRAWINGS))}
      {select('first', 'setupPartFirst', asThey(['0', '1']))}
    </div>
  );
}
