import type { ResultField } from '../../core/result-fields.ts';
import { digestFormula } from '../../core/schemes/digest-formula.ts';
import type { MethodSpec } from '../../core/schemes/spec.ts';
import { gameName } from '../../words/names.ts';
import { t } from '../../words/t.ts';
import { drawWords, numberWords } from './method-words.ts';

interface Props {
  /** Left out under a heading that names it. */
  game?: string;
  spec: MethodSpec;
  field?: ResultField;
}

/** One game's method, to be held against what the site publishes. */
export function MethodFacts({ game, spec, field }: Props) {
  const rows = [
    [t('commonGame'), game && gameName(game)],
    [t('setupFactDigest'), <code key="digest">{digestFormula(spec.digest)}</code>],
    [t('setupFactNumbers'), numberWords(spec.numbers)],
    [t('setupFactResult'), drawWords(spec.draw)],
    [t('setupFactField'), field?.path && !field.path.startsWith('$') && <code>{field.path}</code>],
    [t('setupNonce'), field?.nonceShift && t(field.nonceShift < 0 ? 'setupNonceLower' : 'setupNonceHigher')],
  ] as const;
  return (
    <dl class="facts setup-wrap">
      {rows.flatMap(([name, value]) =>
        value ? [<dt key={name}>{name}</dt>, <dd key={`${name} value`}>{value}</dd>] : [],
      )}
    </dl>
  );
}
