import { choose } from '../games/shapes/counting.ts';
import { hashText } from './commitment.ts';
import type { DrawOf, MethodSpec } from './spec.ts';
import { type Stream, spanOf, unevenness } from './stream.ts';

type Sample = DrawOf<'sample'>;
type Sampler = (stream: Stream, draw: Sample, size: number, count: number) => number[];

function listFrom(first: number, size: number): number[] {
  const list: number[] = [];
  for (let i = 0; i < size; i++) list.push(first + i);
  return list;
}

function swap(list: number[], i: number, j: number): void {
  const held = list[i] as number;
  list[i] = list[j] as number;
  list[j] = held;
}

/**
 * No list is kept: an index is carried back through the gaps closed before it, latest first. After indexes 2 and 0,
 * index 1 becomes 2 and then 3. Adding each comparison is faster than branching on it, since it is a coin toss.
 */
const remove: Sampler = (stream, { first }, size, count) => {
  const gaps: number[] = new Array(count);
  const taken: number[] = new Array(count);
  for (let i = 0; i < count; i++) {
    let at = stream.below(size - i) | 0;
    gaps[i] = at;
    for (let j = i - 1; j >= 0; j--) at += Number(at >= (gaps[j] as number));
    taken[i] = first + at;
    if (stream.trace) stream.note({ gives: first + at });
  }
  return taken;
};

const swapForward: Sampler = (stream, { first }, size, count) => {
  const list = listFrom(first, size);
  for (let i = 0; i < count; i++) {
    const partner = i + stream.below(size - i);
    swap(list, i, partner);
    if (stream.trace) stream.note({ swap: [i, partner], gives: list[i] });
  }
  return list.slice(0, count);
};

const swapBackward: Sampler = (stream, { first, fromEnd }, size, count) => {
  const list = listFrom(first, size);
  for (let i = size - 1; i > 0; i--) {
    const partner = stream.below(i + 1);
    swap(list, i, partner);
    if (stream.trace) stream.note({ swap: [i, partner] });
  }
  return fromEnd ? list.slice(size - count) : list.slice(0, count);
};

const swapByPosition: Sampler = (stream, { first, fromEnd }, size, count) => {
  const list = listFrom(first, size);
  const partners = list.map((_, i) => {
    const partner = stream.below(i + 1);
    if (stream.trace) stream.note({ swap: [i, partner] });
    return partner;
  });
  // The working lists the swaps in the order that they are made.
  stream.trace?.draws.reverse();
  for (let i = size - 1; i > 0; i--) swap(list, i, partners[i] as number);
  return fromEnd ? list.slice(size - count) : list.slice(0, count);
};

export function shuffledByOne(float: number, first: number, size: number): number[] {
  const list = listFrom(first, size);
  for (let i = size - 1; i > 0; i--) swap(list, i, Math.floor(float * (i + 1)));
  return list;
}

const swapByOne: Sampler = (stream, { first }, size, count) => {
  const list = shuffledByOne(stream.float(), first, size);
  if (stream.trace) stream.note({ name: list.join(' ') });
  return list.slice(0, count);
};

const sort: Sampler = (stream, { first }, size, count) => {
  const keyed = listFrom(first, size).map((item) => ({
    item,
    key: stream.float(),
    step: stream.trace?.draws.at(-1),
  }));
  const lowest = keyed.sort((a, b) => a.key - b.key).slice(0, count);
  for (const { item, step } of lowest) if (step) step.gives = item;
  return lowest.map(({ item }) => item);
};

const skipRepeats: Sampler = (stream, { first }, size, count) => {
  const taken: number[] = [];
  while (taken.length < count) {
    const item = first + stream.below(size);
    const repeated = taken.includes(item);
    if (!repeated) taken.push(item);
    if (stream.trace) stream.note(repeated ? { gives: item, skipped: 'repeat' } : { gives: item });
  }
  return taken;
};

const rotateSort: Sampler = (stream, { first, order, once }, size, count) => {
  const hash = once ?? 'sha256';
  let list = order ?? listFrom(first, size);
  let message = stream.digestHex();
  for (let pass = 1; pass <= (once ? 1 : 2); pass++) {
    const key = hashText(hash, message);
    list = list
      .map((item, i) => ({ item, key: key.slice(i) + key.slice(0, i) }))
      .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key))
      .map(({ item }) => item);
    stream.trace?.digests.push({ hash, message, digest: key });
    stream.trace?.sorts.push({ digest: pass, order: list });
    message = key;
  }
  return list.slice(0, count);
};

const combination: Sampler = (stream, { first }, size, count) => {
  let index = stream.below(choose(size, count));
  const taken: number[] = [];
  for (let item = 0; item < size && taken.length < count; item++) {
    const withItem = choose(size - item - 1, count - taken.length - 1);
    if (index < withItem) taken.push(first + item);
    else index -= withItem;
  }
  if (stream.trace) stream.note({ name: taken.join(' ') });
  return taken;
};

const SAMPLERS: Record<Sample['by'], Sampler> = {
  remove,
  'swap-forward': swapForward,
  'swap-backward': swapBackward,
  'swap-by-position': swapByPosition,
  'swap-by-one': swapByOne,
  sort,
  'skip-repeats': skipRepeats,
  'rotate-sort': rotateSort,
  combination,
};

/** `count` different items out of `size`. */
export function drawSample(stream: Stream, draw: Sample, size: number, count: number): number[] {
  return SAMPLERS[draw.by](stream, draw, size, count);
}

/** Raises the chance of an event under even drawing to a bound that holds for this way of drawing. */
export function allowForBias(chance: number, spec: MethodSpec<Sample>, size: number, count: number): number {
  // Rotated keys overlap, so that sort is uneven and has no neat bound. The root is far above what it shows.
  if (spec.draw.by === 'rotate-sort') return Math.sqrt(chance);
  // Equal floats keep their order, which favours the first entries.
  if (spec.draw.by === 'sort') return chance * (1 + size / spanOf(spec.numbers)) ** size;
  // One float gives few orders. The likeliest case is one of three, which is the first for every float from 0.5.
  if (spec.draw.by === 'swap-by-one') return Math.max(chance, 0.5);
  if (spec.draw.by === 'combination') return chance * unevenness(spec.numbers, choose(size, count));
  const isWhole = spec.draw.by === 'swap-backward' || spec.draw.by === 'swap-by-position';
  if (isWhole && spec.numbers.digits === 2) return chance * biasOfBytes(size);
  return chance * unevenness(spec.numbers, size) ** (isWhole ? size - 1 : count);
}

/** Swap by swap, since the worst swap's bias for all 51 of a deck would be 87,000, where this gives 14. */
function biasOfBytes(size: number): number {
  let bias = 1;
  for (let range = 2; range <= size; range++) bias *= (Math.ceil(256 / range) * range) / 256;
  return bias;
}
