const MAX_BYTES_PER_UNIT = 3;

const encoder = new TextEncoder();
let room = new Uint8Array(0);

/** A long text as UTF-8, in a buffer that the next call overwrites. Chromium's `encode` takes four times as long. */
export function lendUtf8(text: string): Uint8Array<ArrayBuffer> {
  if (room.length < MAX_BYTES_PER_UNIT * text.length) room = new Uint8Array(MAX_BYTES_PER_UNIT * text.length);
  return room.subarray(0, encoder.encodeInto(text, room).written);
}
