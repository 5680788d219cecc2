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

/** Times, positions and nonces rise almost evenly, so they need few bytes each, and often none. */
export function packNumbers(values: Float64Array): PackedNumbers {
  const size = values.length;
  const first = values[0] ?? 0;
  let same = 1;
  while (same < size && Object.is(values[same], first)) same++;
  if (same >= size) return { base: first, step: 0 };

  const step = Math.round(((values[size - 1] ?? 0) - first) / (size - 1));
  let [base, top] = [first, first];
  for (let at = 0; at < size; at++) {
    const value = values[at] ?? 0;
    if (!Number.isInteger(value) || Math.abs(value) > LARGEST_PACKED) return asTheyAre(values);
    base = Math.min(base, value - step * at);
    top = Math.max(top, value - step * at);
  }
  if (top === base) return { base, step };
  const type = OFFSET_TYPES.find(({ BYTES_PER_ELEMENT: bytes }) => top - base < 256 ** bytes);
  if (!type) return asTheyAre(values);
  const offsets = new type(size);
  for (let at = 0; at < size; at++) offsets[at] = (values[at] ?? 0) - step * at - base;
  return { base, step, offsets };
}

function asTheyAre(values: Float64Array): PackedNumbers {
  return { base: 0, step: 0, offsets: values.slice() };
}
