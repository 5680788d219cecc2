import { DECK } from '../card-codes.ts';
import { chanceOfSlot, sumOf } from '../games/shapes/counting.ts';
import type { Params } from '../play.ts';
import type { GameRule } from '../rules.ts';
import type { DrawOf, MethodSpec } from '../schemes/spec.ts';
import { spanOf, unevenness } from '../schemes/stream.ts';
import type { Working } from '../schemes/working.ts';
import { type Bias, biasIn } from './bias.ts';
import { chanceOfNeighbours, chancesByOneFloat, chancesToSortFirst } from './draws.ts';

/** Less than this is not worth a note: one result that is likelier than another by a part in a thousand. */
const NOTABLE = 1.001;
/** With this many values to a read, no range that a game uses is notably uneven. */
const AMPLE_SPAN = 2 ** 30;
/** With this many values to a key, a sort has too few ties to matter. */
const AMPLE_KEYS = 2 ** 20;

/** The ranges that a round draws from are the same for any seeds. */
const ANY_SEEDS = { serverSeed: '00', clientSeed: '', nonce: 0 };

const percent = (chance: number): number => Math.round(chance * 10_000) / 100;

function mayBeUneven({ numbers, draw }: MethodSpec): boolean {
  if (draw.kind === 'each' && draw.chances) return true;
  // A second sort by rotated keys starts from a mixed list, which leaves nothing that 150,000 deals could show.
  if (draw.kind === 'sample' && draw.by === 'rotate-sort') return draw.once !== undefined;
  if (draw.kind === 'sample' && draw.by === 'swap-by-one') return true;
  return numbers.reduce !== 'unbiased' && spanOf(numbers) < AMPLE_SPAN;
}

/** 256 values over 25 tiles leave 6 over, so six tiles get 11 values and the others 10. Gives the worst draw's. */
function ofRemainder(game: string, { spec: { numbers }, draws }: Working): Bias | undefined {
  const ranges = draws.flatMap(({ range }) => range ?? []);
  const [range] = ranges.sort((a, b) => unevenness(numbers, b) - unevenness(numbers, a));
  if (range === undefined || unevenness(numbers, range) < NOTABLE) return undefined;
  const outOf = numbers.rejectFrom ?? spanOf(numbers);
  const others = Math.floor(outOf / range);
  return { kind: 'remainder', game, favoured: outOf % range, range, likelier: others + 1, others, outOf };
}

function ofPlaces(kind: 'places' | 'first-place', game: string, chances: number[]): Bias | undefined {
  const [highest, lowest] = [Math.max(...chances), Math.min(...chances)];
  return highest < lowest * NOTABLE
    ? undefined
    : { kind, game, highest: percent(highest), lowest: percent(lowest) };
}

function ofSlots(rule: GameRule, game: string, params: Params, chances: readonly number[]): Bias | undefined {
  const rows = chances.length - 1;
  const fair = chances.map((_, slot) => chanceOfSlot(rows, slot));
  const shares = chances.map((chance, slot) => chance / (fair[slot] as number));
  const slot = shares.indexOf(Math.min(...shares));
  const [chance = 0, fairChance = 0] = [chances[slot], fair[slot]];
  if (fairChance < chance * NOTABLE) return undefined;
  // No float is finer than one in 2^53.
  const oneIn = Math.round(1 / Math.max(chance, 2 ** -53));
  const size = {
    kind: 'slot-chances',
    game,
    rows,
    slot,
    oneIn,
    fairOneIn: Math.round(1 / fairChance),
  } as const;
  const pays = chances.map((_, slot) => rule.payout?.multiplier(params, { slot }) ?? Number.NaN);
  const returnBy = (weights: readonly number[]) =>
    percent(sumOf(pays.map((pay, slot) => pay * (weights[slot] as number))));
  return pays.includes(Number.NaN)
    ? size
    : { ...size, fairReturn: returnBy(fair), dealtReturn: returnBy(chances) };
}

/** How many entries one draw takes, out of how many. */
function sizeOfSample(rule: GameRule, params: Params, draw: DrawOf<'sample'>, { outcome }: Working) {
  const board = rule.board(params);
  const safe = outcome.rows?.[0]?.length;
  if (board && safe !== undefined)
    return { size: board.columns, count: draw.traps ? board.columns - safe : safe };
  const size = board?.tiles ?? (draw.deck?.length ?? DECK) * (draw.decks ?? 1);
  return { size, count: (outcome.mines ?? outcome.drawn)?.length ?? 1 };
}

function workOut(rule: GameRule, game: string, params: Params): Bias | undefined {
  if (rule.problem(params)) return undefined;
  const working = rule.variants[0].explain(ANY_SEEDS, params);
  const { numbers, draw } = working.spec;
  if (draw.kind === 'each' && draw.chances) return ofSlots(rule, game, params, draw.chances);
  if (draw.kind !== 'sample') return ofRemainder(game, working);
  const { size, count } = sizeOfSample(rule, params, draw, working);
  switch (draw.by) {
    case 'swap-by-one':
      return ofPlaces('places', game, chancesByOneFloat(size, count));
    case 'sort':
      return spanOf(numbers) < AMPLE_KEYS
        ? ofPlaces('first-place', game, chancesToSortFirst(size, spanOf(numbers)))
        : undefined;
    case 'rotate-sort': {
      const chance = chanceOfNeighbours(size, draw.once === 'sha512' ? 128 : 64);
      return { kind: 'neighbours', game, chance: percent(chance), even: percent(2 / size) };
    }
    default:
      return ofRemainder(game, working);
  }
}

/** For each rule that may be uneven: its biases so far, by the settings that decide them. */
const known = new WeakMap<GameRule, Map<string, Bias | undefined> | undefined>();

/** The bias that a rule is known for, or else the one that follows from its method's own description. */
export function biasOf(rule: GameRule, game: string, params: Params): Bias | undefined {
  if (rule.bias) return biasIn(rule.bias);
  if (!known.has(rule)) {
    const versions = rule.versions ?? [undefined];
    const isSuspect = versions.some((version) =>
      mayBeUneven(rule.variants[0].spec({ version: version?.name })),
    );
    known.set(rule, isSuspect ? new Map() : undefined);
  }
  const biases = known.get(rule);
  if (!biases) return undefined;
  const { mines, tiles, rows, segments, difficulty, layout, risk, version } = params;
  const key = [mines, tiles, rows, segments, difficulty, layout?.columns, layout?.safe, risk, version].join();
  if (!biases.has(key)) biases.set(key, workOut(rule, game, params));
  return biases.get(key);
}
