import { KENO_DRAWN, KENO_NUMBERS } from '../../../core/games/keno.ts';
import { tilesOf } from '../../../core/games/mines.ts';
import { levelOf, TOWER_ROWS } from '../../../core/games/tower.ts';
import type { Params } from '../../../core/play.ts';
import type { DrawOf } from '../../../core/schemes/spec.ts';
import type { Working } from '../../../core/schemes/working.ts';
import { type Code, code, join } from './code.ts';
import { digestStream, oneDigest } from './digests.ts';
import { firstFloat, integerBelow, nextKey, valueStream } from './numbers.ts';
import { sampler } from './samples.ts';

const print = (label: string, python: string, javascript = python) =>
  code(`print("${label}:", ${python})`, `console.log("${label}:", ${javascript});`);

const printList = (label: string, python: string, javascript = python) =>
  print(label, python, `JSON.stringify(${javascript})`);

function repeated(times: number, expression: string): [python: string, javascript: string] {
  return [
    `[${expression} for _ in range(${times})]`,
    `Array.from({ length: ${times} }, () => ${expression})`,
  ];
}

function limbo({ formula, edge, places, steps = 2 ** 24, max, nearest }: DrawOf<'limbo'>): Code {
  const back = (100 - edge) / 100;
  const python = {
    inverse: `${back} / max(f, 2 ** -52)`,
    complement: `${back} / (1 - f)`,
    shifted: `${back} / (1 - f) + (1 - ${back})`,
    steps: `${steps} / (math.floor(f * ${steps}) + 1) * ${back}`,
    'smooth-steps': `${steps} / (f * ${steps} + 1) * ${back}`,
  }[formula];
  const scaled = nearest ? `(uncut * ${10 ** places} + 0.5)` : `uncut * ${10 ** places}`;
  // The last factor lifts a product that floating point left just short of a whole step.
  const cut = `max(1, math.floor(${scaled} * (1 + 2 ** -50)) / ${10 ** places})`;
  const result = max === undefined ? cut : `min(${max}, ${cut})`;
  const inJavaScript = (text: string) => text.replace(/\b(?:math\.)?(floor|max|min)\(/g, 'Math.$1(');
  return join(
    '\n',
    code(`uncut = ${python}`, `const uncut = ${inJavaScript(python)};`),
    print('result', result, inJavaScript(result)),
  );
}

function slidingRoll({ range, divisor }: DrawOf<'sliding-roll'>): Code {
  return code(
    `start = int(digest[:15], 16) % 47
f = (int(digest[start:start + 14], 16) >> 3) / 2 ** 53
print("roll:", math.floor(f * ${range}) / ${divisor})`,
    `const start = Number(BigInt("0x" + digest.slice(0, 15)) % 47n);
const f = Number(BigInt("0x" + digest.slice(start, start + 14)) >> 3n) / 2 ** 53;
console.log("roll:", Math.floor(f * ${range}) / ${divisor});`,
  );
}

function printSample({ outcome }: Working, params: Params): Code {
  if (outcome.mines) return printList('mines', `draw(${tilesOf(params)}, ${outcome.mines.length})`);
  if (outcome.drawn) return printList('drawn', `draw(${KENO_NUMBERS}, ${KENO_DRAWN})`);
  if (outcome.cards) return printList('cards', `draw(52, ${outcome.cards.length})`);
  const { columns, safe } = levelOf(params);
  return printList('rows', ...repeated(TOWER_ROWS, `draw(${columns}, ${safe})`));
}

function printEach({ outcome }: Working, params: Params): Code {
  if (outcome.cards) return printList('cards', ...repeated(outcome.cards.length, 'below(52)'));
  if (outcome.pocket !== undefined) return print('pocket', 'below(37)');
  if (outcome.path === undefined) return print('segment', `below(${params.segments})`);
  const [python, javascript] = repeated(outcome.path.length, '"LR"[below(2)]');
  return join(
    '\n',
    code(`path = "".join(${python})`, `const path = ${javascript}.join("");`),
    print('path', 'path'),
    print('slot', 'path.count("R")', 'path.replaceAll("L", "").length'),
  );
}

/** The paragraphs that deal one round and print its outcome. The working tells which game it is, never the answer. */
export function dealing(working: Working, params: Params): Code[] {
  const { digest, numbers, draw } = working.spec;
  const values = [digestStream(digest), valueStream(numbers)];
  const integers = [...values, integerBelow(numbers)];
  switch (draw.kind) {
    case 'limbo':
      return [...values, firstFloat(numbers), limbo(draw)];
    case 'sliding-roll':
      return [oneDigest(digest), slidingRoll(draw)];
    case 'each':
      return [...integers, printEach(working, params)];
    case 'sample': {
      const drawing = [sampler(draw), printSample(working, params)];
      if (draw.by === 'rotate-sort') return [oneDigest(digest), ...drawing];
      return [...(draw.by === 'sort' ? [...values, nextKey(numbers)] : integers), ...drawing];
    }
    case 'roll': {
      const { range, divisor, first, floatPlaces, unrounded } = draw;
      const scaled = (index: string) =>
        `${first ? `(1 + ${index})` : index}${divisor > 1 ? ` / ${divisor}` : ''}`;
      if (unrounded) return [...values, firstFloat(numbers), print('roll', scaled(`f * ${range}`))];
      if (floatPlaces === undefined) return [...integers, print('roll', scaled(`below(${range})`))];
      const python = scaled(`math.floor(round(f, ${floatPlaces}) * ${range})`);
      const javascript = scaled(`Math.floor(f.toFixed(${floatPlaces}) * ${range})`);
      return [...values, firstFloat(numbers), print('roll', python, javascript)];
    }
  }
}
