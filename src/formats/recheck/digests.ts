import { type Code, code, join } from '../../core/games/shapes/code.ts';
import { usesPlaceholder } from '../../core/schemes/digest.ts';
import type { DigestSpec } from '../../core/schemes/spec.ts';
import type { HashCheck } from '../../core/schemes/working.ts';

const VARIABLES: Record<string, Code> = {
  server: code('server_seed', 'serverSeed'),
  client: code('client_seed', 'clientSeed'),
};

function filled(template: string): Code {
  const variable = (name: string) => VARIABLES[name] ?? code(name, name);
  const alone = /^\{(\w+)\}$/.exec(template)?.[1];
  if (alone && VARIABLES[alone]) return variable(alone);
  return code(
    `f"${template.replace(/\{([\w+*]+)\}/g, (_, name) => `{${variable(name).python}}`)}"`,
    `\`${template.replace(/\{([\w+*]+)\}/g, (_, name) => `\${${variable(name).javascript}}`)}\``,
  );
}

function bytesOf({ python, javascript }: Code, fromHex = false): Code {
  return fromHex
    ? code(`bytes.fromhex(${python})`, `Buffer.from(${javascript}, "hex")`)
    : code(`${python}.encode()`, javascript);
}

export function plainHash(hash: string, text: Code, fromHex = false): Code {
  const { python, javascript } = bytesOf(text, fromHex);
  return code(
    `hashlib.${hash}(${python}).hexdigest()`,
    `createHash("${hash}").update(${javascript}).digest("hex")`,
  );
}

export function printHash({ hash, of }: HashCheck): Code {
  const { python, javascript } = plainHash(hash, filled('{server}'), of === 'bytes');
  return code(`print("hash:", ${python})`, `console.log("hash:", ${javascript});`);
}

/** Statements that leave the hex digest in `digest`. */
export function oneDigest({ hash, key, hexKey, message, hexMessage, unhashed, suffix }: DigestSpec): Code {
  const text = filled(message);
  const own = code('message', 'message');
  const bytes = bytesOf(own, hexMessage);
  const keyBytes = key === undefined ? undefined : bytesOf(filled(key), hexKey);
  const first = keyBytes
    ? code(
        `hmac.new(${keyBytes.python}, ${bytes.python}, "${hash}").hexdigest()`,
        `createHmac("${hash}", ${keyBytes.javascript}).update(${bytes.javascript}).digest("hex")`,
      )
    : unhashed
      ? own
      : plainHash(hash, own);
  const digest =
    suffix === undefined
      ? first
      : plainHash(hash, join('', code('(', ''), first, code(' + ', ' + '), filled(suffix), code(')', '')));
  return code(
    `message = ${text.python}\ndigest = ${digest.python}`,
    `const message = ${text.javascript};\nlet digest = ${digest.javascript};`,
  );
}

const indented = (lines: string, spaces: number) => lines.replace(/^/gm, ' '.repeat(spaces));

/** Defines `digests`, an endless stream of hex digests. */
export function digestStream(spec: DigestSpec, wraps = false): Code {
  const first = oneDigest(spec);
  if (usesPlaceholder(spec, '{cursor}')) {
    return code(
      `def make_digests():
    for cursor in itertools.count():
${indented(first.python, 8)}
        yield digest

digests = make_digests()`,
      `function* makeDigests() {
  for (let cursor = 0; ; cursor++) {
${indented(first.javascript.replace('let digest =', 'yield'), 4)}
  }
}
let digests = makeDigests();`,
    );
  }
  const rehashed = plainHash(spec.hash, code('digest', 'digest'));
  const next = wraps
    ? code('', '')
    : code(`\n        digest = ${rehashed.python}`, `\n    digest = ${rehashed.javascript};`);
  return code(
    `def make_digests():
${indented(first.python, 4)}
    while True:
        yield digest${next.python}

digests = make_digests()`,
    `function* makeDigests() {
${indented(first.javascript, 2)}
  for (;;) {
    yield digest;${next.javascript}
  }
}
let digests = makeDigests();`,
  );
}

/** Defines `start_row(i)`, which begins the streams again for that row. */
export function rowStarter(keepsValues: boolean): Code {
  return join(
    '\n',
    code(
      'def start_row(i):\n    global row, digests, values\n    row = i\n    digests = make_digests()',
      'let row = 0;\nfunction startRow(i) {\n  row = i;\n  digests = makeDigests();',
    ),
    code(keepsValues ? '    values = make_values()' : '', keepsValues ? '  values = makeValues();\n}' : '}'),
  );
}
