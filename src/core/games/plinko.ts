import type { DrawOf } from '../schemes/spec.ts';
import { choose } from './counting.ts';
import { type Game, isWholeBetween } from './game.ts';

export function slotOf(path: string): number {
  let slot = 0;
  for (const bounce of path) if (bounce === 'R') slot++;
  return slot;
}

export const plinko: Game<DrawOf<'each'>> = {
  draws: ['each'],
  result: 'path',
  settings: [{ name: 'rows', kind: 'number', min: 8, max: 16, initial: 16, decides: 'outcome' }],
  problem: ({ rows }) => (isWholeBetween(rows, 1, 64) ? undefined : 'rows'),
  deal(stream, _draw, { rows = 0 }) {
    let path = '';
    let slot = 0;
    for (let row = 0; row < rows; row++) {
      const right = stream.below(2);
      const bounce = right ? 'R' : 'L';
      path += bounce;
      slot += right;
      if (stream.trace) stream.note({ gives: bounce });
    }
    return { path, slot };
  },
  shows: (shown) => shown.path !== undefined || shown.slot !== undefined,
  fits: (dealt, { path = dealt.path, slot = dealt.slot }) => path === dealt.path && slot === dealt.slot,
  luck({ path, slot = 0 }, { rows = 0 }, { numbers }) {
    // Rounding up moves a single value, exactly one half, to the left.
    const likelier = 0.5 + (numbers.reduce === 'scale-up' ? 16 ** -numbers.digits : 0);
    return (path === undefined ? Math.max(1, choose(rows, slot)) : 1) * likelier ** rows;
  },
};
