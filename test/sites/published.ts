import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const parse = (path) =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** A round or two for each rule. Each names who published it in `source`. */
export const QUOTED_FILE = join(import.meta.dirname, 'fixtures/published-rounds.jsonl');
export const QUOTED = parse(QUOTED_FILE);

const COLLECTION = join(import.meta.dirname, '../../../shared/rounds');
export const QUOTED_CRASH = parse(join(import.meta.dirname, 'fixtures/published-crash.jsonl'));
const CRASH = join(COLLECTION, '../more-rounds/crash.jsonl');
export const COLLECTED_CRASH = existsSync(CRASH) ? parse(CRASH) : [];

const MORE = join(COLLECTION, '../more-rounds/stake-originals.jsonl');
const CASES = ['fortunejack', 'winna'].map((site) => join(COLLECTION, `../odds/${site}.jsonl`));

/** A larger collection, where one lies beside the checkout. */
export const COLLECTED = existsSync(COLLECTION)
  ? readdirSync(COLLECTION)
      .map((file) => join(COLLECTION, file))
      .concat(MORE, CASES)
      .flatMap(parse)
      .concat(
        QUOTED.filter(({ site, game }) => site === '500casino' || `${site} ${game}` === 'bcgame video-poker'),
      )
  : [];

export const quoted = (site, game, also = (_round) => true) =>
  QUOTED.find((round) => round.site === site && round.game === game && also(round));

/** A round of each of the games that only Stake deals. */
export const ORIGINALS = [
  ...[
    'diamonds',
    'flip',
    'rock-paper-scissors',
    'pump',
    'chicken',
    'cases',
    'bars',
    'darts',
    'snakes',
    'tarot',
  ],
  ...['packs', 'prime-dice', 'drill', 'moles', 'scarab-spin', 'tome-of-life', 'blue-samurai'],
].map((game) => quoted('stake', game));

const otherThan = (taken, from) =>
  Array.from({ length: 64 }, (_, i) => i + from).find((item) => !taken.includes(item));

const withLast = (list, change) => [...list.slice(0, -1), change(list.at(-1))];
const either = (one, other) => (value) => (value === one ? other : one);

/** The smallest change to each kind of outcome. */
const ALTER = {
  roll: (roll, { game }) => Number((roll + (game === 'hash-dice' ? 1 : 0.01)).toFixed(3)),
  // The published formulas differ by a cent and more at high results.
  result: (result) => Number((result * 1.01 + 0.01).toFixed(2)),
  mines: (mines, { site }) => [
    otherThan(mines, site === 'liqd' || site === 'bcgame' ? 1 : 0),
    ...mines.slice(1),
  ],
  drawn: (drawn) => [otherThan(drawn, 1), ...drawn.slice(1)],
  path: (path) => path.slice(0, -1) + (path.endsWith('L') ? 'R' : 'L'),
  slot: (slot) => Math.abs(slot - 1),
  segment: (segment) => Math.abs(segment - 1),
  pocket: (pocket) => (pocket + 1) % 37,
  cards: (cards) => [...cards.slice(0, -1), (cards.at(-1) + 1) % 52],
  rows: (rows) => [...rows.slice(0, -1), [otherThan(rows.at(-1), 0), ...rows.at(-1).slice(1)]],
  gems: (gems) => withLast(gems, either('red', 'blue')),
  flips: (flips) => withLast(flips, either('heads', 'tails')),
  throws: (throws) => withLast(throws, either('rock', 'paper')),
  safeSteps: (steps) => Math.abs(steps - 1),
  // Every level of cases has a prize of 10.
  multiplier: () => 10,
  multipliers: (list, { game }) =>
    game === 'drill'
      ? withLast(list, (depth) => Number((depth + 0.01).toFixed(2)))
      : game === 'tarot'
        ? [list[0], either(1, 2)(list[1]), list[2]]
        : withLast(list, (last) => list.find((tile) => tile !== last)),
  rotation: (rotation) => Number((rotation + 0.001).toFixed(3)),
  totals: (totals) => withLast(totals, either(7, 8)),
  cardIds: (cards) => withLast(cards, (card) => card - 1),
  holes: (holes) => withLast(holes, (last) => [otherThan(last, 0), ...last.slice(1)]),
  spins: (spins) => withLast(spins, (stops) => withLast(stops, either(0, 1))),
  symbols: (symbols) => withLast(symbols, either('s1', 's2')),
};

export function altered(round) {
  const [[field, value]] = Object.entries(round.outcome);
  return { ...round, outcome: { [field]: ALTER[field](value, round) } };
}
