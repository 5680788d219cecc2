// BC.Game's frames. A message is an object keyed by field number.
import { PbfWriter } from 'pbf';

const REQUEST = 2;
const REPLY = 3;
const HAS_ACK = 128;

/** A number that goes as a double. Any other is a zigzag integer. */
export const double = (value) => ({ double: value });

function write(fields, pbf, keepsZeros) {
  for (const [key, value] of Object.entries(fields)) {
    const tag = Number(key);
    if (value === undefined || value === null || !(value || keepsZeros)) continue;
    if (typeof value === 'boolean') pbf.writeBooleanField(tag, value);
    else if (typeof value === 'number') pbf.writeSVarintField(tag, Math.round(value));
    else if (typeof value === 'string') pbf.writeStringField(tag, value);
    else if (Array.isArray(value)) pbf.writePackedSVarint(tag, value);
    else if ('double' in value) pbf.writeDoubleField(tag, value.double);
    else pbf.writeMessage(tag, (inner) => write(inner, pbf, keepsZeros), value);
  }
}

function frame(type, ack, names, fields) {
  const head = Buffer.from([4, type + HAS_ACK, 0, 0, 0, 0]);
  head.writeUInt32BE(ack, 2);
  const pbf = new PbfWriter();
  // The page writes its zeros out, and the server leaves its own out.
  write(fields, pbf, type === REQUEST);
  return Buffer.concat([
    head,
    ...names.map((name) => Buffer.from(String.fromCharCode(name.length) + name)),
    pbf.finish(),
  ]);
}

export const requestFrame = (ack, { namespace, event, body }) =>
  frame(REQUEST, ack, [namespace, event], body);
export const replyFrame = (ack, { namespace }, reply) => frame(REPLY, ack, [namespace, ''], reply);
