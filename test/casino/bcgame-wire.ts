// BC.Game's frames as the notes on it describe them, written apart from the extension's reader.

function varint(number) {
  const bytes = [];
  for (let rest = BigInt(number); rest > 0n || bytes.length === 0; rest >>= 7n) {
    bytes.push(Number(rest & 127n) | (rest > 127n ? 128 : 0));
  }
  return Buffer.from(bytes);
}

const zigzag = (number) => varint(BigInt(number) * 2n);

/** Numbers are zigzag integers, arrays are packed, and objects are messages. */
export function encode(fields, keepsZeros = false) {
  const parts = Object.entries(fields).flatMap(([tag, value]) => {
    if (!value && !(keepsZeros && value === 0)) return [];
    if (typeof value === 'number') return [varint(Number(tag) * 8), zigzag(value)];
    const isRaw = typeof value === 'string' || Buffer.isBuffer(value);
    const bytes = isRaw
      ? Buffer.from(value)
      : Array.isArray(value)
        ? Buffer.concat(value.map(zigzag))
        : encode(value, keepsZeros);
    return [varint(Number(tag) * 8 + 2), varint(bytes.length), bytes];
  });
  return Buffer.concat(parts);
}

function frame(type, ack, namespace, event, fields) {
  const head = Buffer.from([4, type + 128, 0, 0, 0, 0]);
  head.writeUInt32BE(ack, 2);
  const named = (text) => Buffer.concat([Buffer.from([text.length]), Buffer.from(text)]);
  // The page writes its zeros out, and the server leaves its own out.
  return Buffer.concat([head, named(namespace), named(event), encode(fields, type === 2)]);
}

export const requestFrame = (ack, namespace, event, fields) => frame(2, ack, namespace, event, fields);
export const replyFrame = (ack, namespace, data, code = 0) =>
  frame(3, ack, namespace, '', { 1: code, 3: data });
