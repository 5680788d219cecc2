import * as v from 'valibot';
import { HASH_NAMES } from '../../core/schemes/digest-formula.ts';
import { type MethodSpec, MethodSpecSchema } from '../../core/schemes/spec.ts';
import { isWorkable } from '../../core/schemes/workable.ts';
import { gameName } from '../../words/names.ts';
import { type MessageKey, t } from '../../words/t.ts';
import { type Choice, ChoiceField, TextField } from '../shared/field.tsx';
import { DRAWINGS, REDUCTIONS } from './method-words.ts';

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

const inWords = (keys: Record<string, MessageKey>): Choice[] =>
  Object.entries(keys).map(([value, key]) => [value, t(key)]);
const asWritten = (values: string[]): Choice[] => values.map((value) => [value, value]);

export function MethodParts({ parts, onChange }: { parts: Parts; onChange(parts: Parts): void }) {
  const field = (name: keyof Parts, label: MessageKey) => ({
    name,
    label: t(label),
    value: parts[name],
    onValue: (value: string) => onChange({ ...parts, [name]: value }),
  });
  const select = (name: keyof Parts, label: MessageKey, choices: Choice[]) => (
    <ChoiceField {...field(name, label)} choices={choices} />
  );
  const input = (name: keyof Parts, label: MessageKey, hint: MessageKey) => (
    <TextField {...field(name, label)} hint={t(hint)} />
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
        select('divisor', 'setupPartDivisor', asWritten(['1', '10', '100', '1000', '10000']))}
      {parts.game === 'mines' && select('by', 'setupPartDrawing', inWords(DRAWINGS))}
      {select('first', 'setupPartFirst', asWritten(['0', '1']))}
    </div>
  );
}
