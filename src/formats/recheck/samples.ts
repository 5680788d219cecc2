import { type Code, code, join } from '../../core/games/shapes/code.ts';
import type { DrawOf } from '../../core/schemes/spec.ts';
import { plainHash } from './digests.ts';

type Sample = DrawOf<'sample'>;

const SWAP = code(
  '        items[i], items[j] = items[j], items[i]',
  '    [items[i], items[j]] = [items[j], items[i]];\n  }',
);
const FIRST_ITEMS = code('    return items[:count]', '  return items.slice(0, count);');
const LAST_ITEMS = code('    return items[-count:]', '  return items.slice(-count);');

function steps({ by, fromEnd, once }: Sample): Code[] {
  switch (by) {
    case 'remove':
      return [
        code(
          '    return [items.pop(below(len(items))) for _ in range(count)]',
          '  return Array.from({ length: count }, () => items.splice(below(items.length), 1)[0]);',
        ),
      ];
    case 'swap-forward':
      return [
        code(
          '    for i in range(count):\n        j = i + below(size - i)',
          '  for (let i = 0; i < count; i++) {\n    const j = i + below(size - i);',
        ),
        SWAP,
        FIRST_ITEMS,
      ];
    case 'swap-backward':
      return [
        code(
          '    for i in range(size - 1, 0, -1):\n        j = below(i + 1)',
          '  for (let i = size - 1; i > 0; i--) {\n    const j = below(i + 1);',
        ),
        SWAP,
        fromEnd ? LAST_ITEMS : FIRST_ITEMS,
      ];
    case 'swap-by-position':
      return [
        code(
          `    partners = [below(i + 1) for i in range(size)]
    for i in range(size - 1, 0, -1):
        j = partners[i]`,
          `  const partners = items.map((_, i) => below(i + 1));
  for (let i = size - 1; i > 0; i--) {
    const j = partners[i];`,
        ),
        SWAP,
        fromEnd ? LAST_ITEMS : FIRST_ITEMS,
      ];
    case 'swap-by-one':
      return [
        code(
          '    f = fraction()\n    for i in range(size - 1, 0, -1):\n        j = math.floor(f * (i + 1))',
          '  const f = fraction();\n  for (let i = size - 1; i > 0; i--) {\n    const j = Math.floor(f * (i + 1));',
        ),
        SWAP,
        FIRST_ITEMS,
      ];
    case 'sort':
      return [
        code(
          '    keys = {item: fraction() for item in items}\n    items.sort(key=keys.get)',
          `  const keys = new Map(items.map((item) => [item, fraction()]));
  items.sort((a, b) => keys.get(a) - keys.get(b));`,
        ),
        FIRST_ITEMS,
      ];
    case 'skip-repeats':
      return [
        code(
          `    taken = []
    while len(taken) < count:
        item = items[below(size)]
        if item not in taken:
            taken.append(item)
    return taken`,
          `  const taken = new Set();
  while (taken.size < count) taken.add(items[below(size)]);
  return [...taken];`,
        ),
      ];
    case 'combination':
      return [
        code(
          `    sets = list(itertools.combinations(items, count))
    return list(sets[below(len(sets))])`,
          `  const setsOf = (rest, n) =>
    n === 0 ? [[]] : rest.flatMap((item, i) => setsOf(rest.slice(i + 1), n - 1).map((set) => [item, ...set]));
  const sets = setsOf(items, count);
  return sets[below(sets.length)];`,
        ),
      ];
    case 'rotate-sort': {
      const next = plainHash(once ?? 'sha256', code('key', 'key'));
      const passes = once ? 1 : 2;
      return [
        code(
          `    key = digest
    for _ in range(${passes}):
        key = ${next.python}
        places = sorted(range(len(items)), key=lambda i: key[i:] + key[:i])
        items = [items[i] for i in places]`,
          `  let key = digest;
  for (let pass = 0; pass < ${passes}; pass++) {
    key = ${next.javascript};
    const keyed = items.map((item, i) => [key.slice(i) + key.slice(0, i), item]);
    keyed.sort(([a], [b]) => (a > b) - (a < b));
    keyed.forEach(([, item], i) => (items[i] = item));
  }`,
        ),
        FIRST_ITEMS,
      ];
    }
  }
}

/** Defines `draw(size, count)`, which gives that many different items. */
export function sampler(draw: Sample): Code {
  const { first, order } = draw;
  const items = order
    ? code(`[${order.join(', ')}]`, `[${order.join(', ')}]`)
    : code(
        first ? 'list(range(1, size + 1))' : 'list(range(size))',
        `Array.from({ length: size }, (_, i) => i${first ? ' + 1' : ''})`,
      );
  const body = join(
    '\n',
    code('def draw(size, count):', 'function draw(size, count) {'),
    code(`    items = ${items.python}`, `  const items = ${items.javascript};`),
    ...steps(draw),
  );
  return code(body.python, `${body.javascript}\n}`);
}
