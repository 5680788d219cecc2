import type { ResultField } from '../../core/result-fields.ts';
import { digestFormula } from '../../core/schemes/digest-formula.ts';
import type { MethodSpec } from '../../core/schemes/spec.ts';
import { isNamedPath } from '../../core/value-paths.ts';
import { gameName } from '../../words/names.ts';
import { t } from '../../words/t.ts';
import { numberWords, resultWords } from './method-words.ts';

interface Props {
  game: string;
  /** A heading names the game already. */
  isTitled?: boolean;
  spec: MethodSpec;
  field?: ResultField;
}

/** One game's method, to be held against what the site publishes. */
export function MethodFacts({ game, isTitled, spec, field }: Props) {
  const rows = [
    [t('commonGame'), !isTitled && gameName(game)],
    [t('setupFactDigest'), <code key="digest">{digestFormula(spec.digest)}</code>],
    [t('setupFactNumbers'), numberWords(spec.numbers)],
    [t('setupFactResult'), resultWords(game, spec)],
    [t('setupFactField'), field?.path && !isNamedPath(field.path) && <code>{field.path}</code>],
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
