// Every way to alter one field of a reply, found by walking it. A protobuf message is walked before it is encoded.

const isTree = (value) => typeof value === 'object' && value !== null;
const isNumeric = (value) =>
  typeof value === 'number' || (typeof value === 'string' && /^-?\d{1,9}(\.\d+)?$/.test(value));
const kindOf = (value) =>
  isNumeric(value)
    ? 'number'
    : Array.isArray(value)
      ? 'list'
      : isTree(value)
        ? `${Object.keys(value)}`
        : typeof value;
const valueAt = (tree, path) => path.reduce((node, key) => node?.[key], tree);

function pathsIn(tree, above = []) {
  if (!isTree(tree)) return [];
  return Object.keys(tree)
    .filter((key) => tree[key] !== undefined)
    .flatMap((key) => [[...above, key], ...pathsIn(tree[key], [...above, key])]);
}

/** Other values of the same type, by the name of the change. */
function changesOf(value) {
  if (isNumeric(value)) {
    const number = Number(value);
    const changes = { zero: 0, '+1': number + 1, '-1': number - 1, '×0.9': number * 0.9, '×2': number * 2 };
    return Object.entries(changes).map(([how, other]) => [
      how,
      typeof value === 'string' ? String(other) : other,
    ]);
  }
  if (typeof value === 'boolean') return [['flip', !value]];
  if (isTree(value)) return [['empty', Array.isArray(value) ? [] : {}]];
  if (typeof value !== 'string') return [['zero', 0]];
  return [
    ['empty', ''],
    ['misspell', value.slice(0, -1) + (value.endsWith('1') ? '2' : '1')],
  ];
}

/**
 * Each is `{ field, how, was, apply }`, where `apply()` gives the altered reply. `others` are more replies of the
 * site, which lend words that it is known to use: `below` for `above`, or another currency.
 */
export function alterationsOf(reply, others = []) {
  return pathsIn(reply).flatMap((path) => {
    const [above, key] = [path.slice(0, -1), path.at(-1)];
    const was = valueAt(reply, path);
    const parent = valueAt(reply, above);
    const differs = (value) => value !== undefined && JSON.stringify(value) !== JSON.stringify(was);
    const alteration = (how, edit) => ({
      field: path.join('.'),
      how,
      was,
      apply() {
        const copy = structuredClone(reply);
        edit(valueAt(copy, above));
        return copy;
      },
    });
    const borrowed = others.map((other) => valueAt(other, path)).find(differs);
    const values = [...changesOf(was), ['borrow', borrowed]].filter(([, value]) => differs(value));
    const siblings = Object.keys(parent).filter(
      (other) => other > key && kindOf(parent[other]) === kindOf(was) && differs(parent[other]),
    );
    return [
      alteration('drop', (node) => (Array.isArray(node) ? node.splice(Number(key), 1) : delete node[key])),
      ...values.map(([how, value]) => alteration(how, (node) => Object.assign(node, { [key]: value }))),
      ...siblings
        .slice(0, 3)
        .map((other) =>
          alteration(`swap with ${other}`, (node) =>
            Object.assign(node, { [key]: node[other], [other]: node[key] }),
          ),
        ),
    ];
  });
}
