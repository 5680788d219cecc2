// A reply of type "json" exists only parsed, and by then the ids 9007199254740992 and 9007199254740993 are one number.
// So the browser is asked for the bytes, and the page is given the same parsed value as it would have had.
import { quietly, wrapAccessor } from './wrap.ts';

const { parse } = JSON;

export interface JsonAsBytes {
  /** Call it before the request is sent. */
  keep(xhr: XMLHttpRequest): void;
  /** The reply as the browser has it. */
  responseOf(xhr: XMLHttpRequest): unknown;
}

/** `isTapped` picks the requests whose type the page may still set after sending them. */
export function keepJsonAsBytes(isTapped: (xhr: XMLHttpRequest) => boolean): JsonAsBytes {
  const { prototype } = XMLHttpRequest;
  const nativeType = Object.getOwnPropertyDescriptor(prototype, 'responseType');
  const nativeResponse = Object.getOwnPropertyDescriptor(prototype, 'response');
  const kept = new WeakSet<XMLHttpRequest>();
  const values = new WeakMap<ArrayBuffer, unknown>();

  function keep(xhr: XMLHttpRequest): void {
    if (nativeType?.get?.call(xhr) !== 'json') return;
    nativeType.set?.call(xhr, 'arraybuffer');
    kept.add(xhr);
  }

  wrapAccessor(prototype, 'responseType', 'get', (callNative, xhr) =>
    kept.has(xhr) ? 'json' : callNative(),
  );
  wrapAccessor(prototype, 'responseType', 'set', (callNative, xhr, [type]) => {
    callNative();
    // The browser ignores a type that it does not know.
    if (nativeType?.get?.call(xhr) === type) kept.delete(xhr);
    if (isTapped(xhr)) keep(xhr);
  });
  wrapAccessor(prototype, 'response', 'get', (callNative, xhr) => {
    const bytes = callNative();
    if (!kept.has(xhr) || !(bytes instanceof ArrayBuffer)) return bytes;
    if (!values.has(bytes)) values.set(bytes, quietly(() => parse(new TextDecoder().decode(bytes))) ?? null);
    return values.get(bytes);
  });
  return { keep, responseOf: (xhr) => nativeResponse?.get?.call(xhr) };
}
