/** The number at `at` is `base + step * at`, plus its offset where there are any. */
export interface PackedNumbers {
  base: number;
  step: number;
  offsets?: Uint8Array | Uint16Array | Uint32Array | Float64Array;
}

/** Below this, the sums of packing stay exact. */
const LARGEST_PACKED = 2 ** 50;
const OFFSET_TYPES = [Uint8Array, Uint16Array, Uint32Array];

export function numberAt({ base, step, offsets }: PackedNumbers, at: number): number {
  return base + step * at + (offsets?.[at] ?? 0);
}

/** Fills `values` with what `numberAt` gives for each place. */
export function unpackNumbers({ base, step, offsets }: PackedNumbers, values: Float64Array): Float64Array {
  if (!offsets && step === 0) return values.fill(base);
  values.fill(0);
  if (offsets) values.set(offsets);
  for (let at = 0; at < values.length; at++) values[at] = base + step * at + (values[at] as number);
  return values;
}

/** Times, positions and nonces rise almost evenly, so they need few bytes each, and often none. */
export function packNumbers(values: Float64Array): PackedNumbers {
  const size = values.length;
  const first = values[0] ?? 0;
  let same = 1;
  while (same < size && Object.is(values[same], first)) same++;
  if (same >= size) return { base: first, step: 0 };

  const step = Math.round(((values[size - 1] ?? 0) - first) / (size - 1));
  let base = first;
  let top = first;
  for (let at = 0; at < size; at++) {
    const value = values[at] as number;
    if (Math.floor(value) !== value || Math.abs(value) > LARGEST_PACKED) return asTheyAre(values);
    const offset = value - step * at;
    if (offset < base) base = offset;
    if (offset > top) top = offset;
  }
  if (top === base) return { base, step };
  const span = top - base;
  const type = OFFSET_TYPES.find(({ BYTES_PER_ELEMENT: bytes }) => span < 256 ** bytes);
  if (!type) return asTheyAre(values);
  const offsets = new type(size);
  for (let at = 0; at < size; at++) offsets[at] = (values[at] as number) - step * at - base;
  return { base, step, offsets };
}

function asTheyAre(values: Float64Array): PackedNumbers {
  return { base: 0, step: 0, offsets: values.slice() };
}
