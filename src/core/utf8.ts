const MAX_BYTES_PER_UNIT = 3;

const encoder = new TextEncoder();

/** Gives a text as UTF-8, in a buffer that its next call overwrites. Chromium's `encode` takes four times as long. */
export function utf8Lender(): (text: string) => Uint8Array<ArrayBuffer> {
  let room = new Uint8Array(0);
  return (text) => {
    const most = MAX_BYTES_PER_UNIT * text.length;
    if (room.length < most) room = new Uint8Array(most);
    return room.subarray(0, encoder.encodeInto(text, room).written);
  };
}

/** Shared by all that are done with the bytes before they await anything. */
export const lendUtf8 = utf8Lender();
