import { type Code, code, join } from '../../core/games/shapes/code.ts';
import type { NumberSpec } from '../../core/schemes/spec.ts';
import { EXACT_DIGITS } from '../../core/schemes/stream.ts';

const spanOf = ({ digits, modulus }: NumberSpec) => `${modulus ?? `2 ** ${digits * 4}`}`;
const divisorOf = (numbers: NumberSpec) => (numbers.overMax ? `(${spanOf(numbers)} - 1)` : spanOf(numbers));
/** What follows a value to make it a float. */
const toFloat = (numbers: NumberSpec) =>
  `${numbers.modulus ? ` % ${numbers.modulus}` : ''} / ${divisorOf(numbers)}`;
const needsBigInt = ({ digits, reduce }: NumberSpec) => reduce === 'modulo' && digits > EXACT_DIGITS;

/** Defines `make_values`, which cuts the digests into whole numbers. */
export function valueStream(numbers: NumberSpec): Code {
  const { digits, straddles } = numbers;
  const parse = (hex: string) => (needsBigInt(numbers) ? `BigInt("0x" + ${hex})` : `parseInt(${hex}, 16)`);
  if (straddles) {
    return code(
      `def make_values():
    text = ""
    for digest in digests:
        text += digest
        while len(text) >= ${digits}:
            yield int(text[:${digits}], 16)
            text = text[${digits}:]`,
      `function* makeValues() {
  for (let text = ""; ; text = text.slice(${digits})) {
    if (text.length < ${digits}) text += digests.next().value;
    yield ${parse(`text.slice(0, ${digits})`)};
  }
}`,
    );
  }
  return code(
    `def make_values():
    for digest in digests:
        for end in range(${digits}, len(digest) + 1, ${digits}):
            yield int(digest[end - ${digits}:end], 16)`,
    `function* makeValues() {
  for (;;) {
    const digest = digests.next().value;
    for (let end = ${digits}; end <= digest.length; end += ${digits}) {
      yield ${parse(`digest.slice(end - ${digits}, end)`)};
    }
  }
}`,
  );
}

function reduced(numbers: NumberSpec): Code {
  const product = `value${toFloat(numbers)} * n`;
  switch (numbers.reduce) {
    case 'scale':
      return code(`math.floor(${product})`, `Math.floor(${product})`);
    case 'scale-up':
      return code(`max(0, math.ceil(${product}) - 1)`, `Math.max(0, Math.ceil(${product}) - 1)`);
    case 'scale-nearest':
      return code(`math.floor(${product} + 0.5)`, `Math.round(${product})`);
    case 'modulo':
    case 'unbiased':
      return code('value % n', needsBigInt(numbers) ? 'Number(value % BigInt(n))' : 'value % n');
  }
}

/** Defines `fraction()`, the next value as a float from 0 to 1. */
export function nextFraction(numbers: NumberSpec): Code {
  const values = numbers.fresh ? code('make_values()', 'makeValues()') : code('values', 'values');
  return join(
    '\n',
    !numbers.fresh && code('values = make_values()\n', 'let values = makeValues();\n'),
    code(
      `def fraction():\n    return next(${values.python})${toFloat(numbers)}`,
      `const fraction = () => ${values.javascript}.next().value${toFloat(numbers)};`,
    ),
  );
}

/** Defines `below(n)`, the next integer from 0 to n − 1. */
export function integerBelow(numbers: NumberSpec): Code {
  const span = spanOf(numbers);
  const limit = numbers.reduce === 'unbiased' ? `${span} - ${span} % n` : numbers.rejectFrom;
  const { python, javascript } = reduced(numbers);
  return join(
    '\n',
    !numbers.fresh && code('values = make_values()\n', 'let values = makeValues();\n'),
    code('def below(n):', 'function below(n) {'),
    numbers.fresh && code('    values = make_values()', '  const values = makeValues();'),
    code('    value = next(values)', `  ${limit ? 'let' : 'const'} value = values.next().value;`),
    limit !== undefined &&
      code(
        `    while value >= ${limit}:\n        value = next(values)`,
        `  while (value >= ${limit}) value = values.next().value;`,
      ),
    code(`    return ${python}`, `  return ${javascript};\n}`),
  );
}
