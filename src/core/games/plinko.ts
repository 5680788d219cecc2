import type { Pricing } from '../payouts/pricing.ts';
import { type PayTables, tablePricing } from '../payouts/tables.ts';
import type { DrawOf } from '../schemes/spec.ts';
import type { Stream } from '../schemes/stream.ts';
import type { Game } from './game.ts';
import { alike, assign, type Code, code, join, listOf, print } from './shapes/code.ts';
import { chanceOfSlot, choose, isWholeBetween } from './shapes/counting.ts';

export function slotOf(path: string): number {
  let slot = 0;
  // That bit is set in R and not in L. A branch would be guessed wrong at every other row.
  for (let row = 0; row < path.length; row++) slot += (path.charCodeAt(row) >> 1) & 1;
  return slot;
}

function bouncesOf(byte: number, from: 'high' | 'low', sides: string): string {
  let bounces = '';
  for (let bit = 0; bit < 8; bit++) bounces += sides[(byte >> (from === 'low' ? bit : 7 - bit)) & 1];
  return bounces;
}

/** The first slot at which the running sum passes the float. The last takes what rounding has left over. */
function slotByChances(stream: Stream, chances: readonly number[]): number {
  const float = stream.float();
  let slot = 0;
  for (let sum = chances[0] ?? 1; sum <= float && slot < chances.length - 1; ) sum += chances[++slot] ?? 0;
  if (stream.trace) stream.note({ gives: slot });
  return slot;
}

const programByChances = (chances: readonly number[]): Code =>
  join(
    '\n',
    assign('chances', alike(`[${chances.join(', ')}]`)),
    assign('point', alike('fraction()')),
    code(
      'slot = sum(end <= point for end in itertools.accumulate(chances[:-1]))',
      'let end = 0;\nconst slot = chances.slice(0, -1).filter((chance) => (end += chance) <= point).length;',
    ),
    print('slot', alike('slot')),
  );

export const plinko: Game<'rows', 'path' | 'slot', DrawOf<'each'>> = {
  draws: ['each'],
  result: 'path',
  alsoShows: ['slot'],
  settings: [{ name: 'rows', kind: 'number', min: 8, max: 16, initial: 16, decides: 'outcome' }],
  problem({ rows = 0 }, { chances }) {
    if (!isWholeBetween(rows, 1, 64)) return 'rows';
    if (!chances || chances.length === rows + 1) return undefined;
    // A site has chances for each of its levels, on every usual board.
    return chances.length === 0 && isWholeBetween(rows, 8, 16) ? 'risk' : 'rows';
  },
  impliedTerms: ({ rows }, { path }) => (rows === undefined && path ? { rows: path.length } : undefined),
  deal(stream, { reversed, bits, chances }, { rows = 0 }) {
    if (chances) return { slot: slotByChances(stream, chances) };
    const sides = reversed ? 'RL' : 'LR';
    let path = '';
    while (path.length < rows) {
      const bounces = bits ? bouncesOf(stream.below(256), bits, sides) : sides.charAt(stream.below(2));
      if (stream.trace)
        stream.note(bounces === 'L' || bounces === 'R' ? { gives: bounces } : { name: bounces });
      path += bounces;
    }
    path = path.slice(0, rows);
    return { path, slot: slotOf(path) };
  },
  shows: (shown) => shown.path !== undefined || shown.slot !== undefined,
  // Where only a slot is dealt, the path to it is for show.
  fits: (dealt, { path = dealt.path, slot = dealt.slot }) =>
    slot === dealt.slot && (path === dealt.path || (!dealt.path && slotOf(path ?? '') === slot)),
  canGive: ({ path, slot = 0 }, { rows = 0 }) => slot <= rows && (path?.length ?? rows) === rows,
  falseFitChance({ path, slot = 0 }, { rows = 0 }, { numbers, draw: { chances } }) {
    // A float has only so many values, and the chances add up to 1 only within their last place.
    if (chances) return (chances[path === undefined ? slot : slotOf(path)] ?? 0) + 1e-9;
    // Rounding up moves a single value, exactly one half, to the left.
    const likelier = 0.5 + (numbers.reduce === 'scale-up' ? 16 ** -numbers.digits : 0);
    return (path === undefined ? Math.max(1, choose(rows, slot)) : 1) * likelier ** rows;
  },
  notation: {
    holds: 'whole',
    write: ({ path, slot }) => path ?? slot?.toString(),
    read(text) {
      const path = text.raw.toUpperCase().replace(/[\s,;[\]"']/g, '');
      return /^[LR]+$/.test(path) ? { path } : { slot: text.whole() };
    },
    size: ({ rows }) => rows,
  },
  program({ rows = 0 }, { reversed, bits, chances }) {
    if (chances) return programByChances(chances);
    const byte = code('octets[i // 8]', 'octets[i >> 3]');
    const bit = bits
      ? join(' >> ', byte, alike(bits === 'low' ? '(i % 8) & 1' : '(7 - i % 8) & 1'))
      : alike('below(2)');
    const { python, javascript } = listOf(
      rows,
      join('', alike(reversed ? '"RL"[' : '"LR"['), bit, alike(']')),
    );
    return join(
      '\n',
      bits && assign('octets', listOf(Math.ceil(rows / 8), alike('below(256)'))),
      code(`path = "".join(${python})`, `const path = ${javascript}.join("");`),
      print('path', alike('path')),
      print('slot', code('path.count("R")', 'path.replaceAll("L", "").length')),
    );
  },
};

/** Each row of the table runs from the centre outwards. */
export function plinkoPricing(tables: PayTables): Pricing {
  return tablePricing(
    {
      size: ({ rows }) => rows,
      entry(_terms, { path, slot }, rows) {
        const landed = path?.length === rows ? slotOf(path) : slot;
        return landed === undefined ? undefined : Math.floor(Math.abs(landed - rows / 2));
      },
      chance(entry, rows) {
        const slot = Math.ceil(rows / 2) + entry;
        return (slot * 2 === rows ? 1 : 2) * chanceOfSlot(rows, slot);
      },
    },
    tables,
  );
}
