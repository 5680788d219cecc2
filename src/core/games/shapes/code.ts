export const LANGUAGES = ['python', 'javascript'] as const;
export type Language = (typeof LANGUAGES)[number];

/** One piece of a program in each language. */
export type Code = Record<Language, string>;

export const code = (python: string, javascript: string): Code => ({ python, javascript });

export function join(separator: string, ...pieces: (Code | false | undefined)[]): Code {
  const inLanguage = (language: Language) =>
    pieces.flatMap((piece) => (piece ? piece[language] : [])).join(separator);
  return code(inLanguage('python'), inLanguage('javascript'));
}

/** A string literal in plain ASCII: a seed can never end it, and a look-alike letter shows as an escape. */
export function literal(text: string): Code {
  const escaped = (escapeOne: (hex: string) => string) =>
    text.replace(/[^ -~]|["\\<`]/gu, (character) => {
      const point = /\p{Cs}/u.test(character) ? 0xfffd : (character.codePointAt(0) ?? 0);
      return escapeOne(point.toString(16));
    });
  return code(
    `"${escaped((hex) => (hex.length > 4 ? `\\U${hex.padStart(8, '0')}` : `\\u${hex.padStart(4, '0')}`))}"`,
    `"${escaped((hex) => `\\u{${hex}}`)}"`,
  );
}

export function constant(python: string, javascript: string, value: Code): Code {
  return code(`${python} = ${value.python}`, `const ${javascript} = ${value.javascript};`);
}

/** Code that is written alike in both languages, apart from the names of `math`. */
export const alike = (python: string): Code =>
  code(python, python.replace(/\b(?:math\.)?(floor|sqrt|max|min)\(/g, 'Math.$1('));

export const assign = (name: string, value: Code): Code => constant(name, name, value);

export function print(label: string, { python, javascript }: Code): Code {
  return code(`print("${label}:", ${python})`, `console.log("${label}:", ${javascript});`);
}

export function printList(label: string, { python, javascript }: Code): Code {
  return print(label, code(`json.dumps(${python})`, `JSON.stringify(${javascript})`));
}

/** A function of a row's number that ends by returning `result`. With `byRow` it first moves to that row's digests. */
export function rowFunction(
  name: string,
  byRow: boolean | undefined,
  steps: Code | false,
  result: Code,
): Code {
  const body = join(
    '\n',
    byRow && code('start_row(i)', 'startRow(i);'),
    steps,
    code(`return ${result.python}`, `return ${result.javascript};`),
  );
  return code(
    `def ${name}(i):\n${body.python.replace(/^/gm, '    ')}\n`,
    `function ${name}(i) {\n${body.javascript.replace(/^/gm, '  ')}\n}\n`,
  );
}

/** A list of `length` values of an expression, which may use its place `i`. */
export function listOf(length: number, { python, javascript }: Code): Code {
  return code(
    `[${python} for i in range(${length})]`,
    `Array.from({ length: ${length} }, (_, i) => ${javascript})`,
  );
}
