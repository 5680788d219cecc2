import { PbfReader } from 'pbf';

const VARINT = 0;
const FIXED64 = 1;
const BYTES = 2;
const MESSAGE_MARK = 4;
const HAS_ACK = 128;
const EVENT = 2;
const ACK = 3;

const decoder = new TextDecoder('utf-8', { fatal: true });

export interface Envelope {
  isReply: boolean;
  /** Absent in an event that is sent to everyone. */
  ack?: number;
  namespace: string;
  /** Empty in a reply. */
  event: string;
  body: Uint8Array;
}

/** The frame around a request, its reply or an event. Other frames give nothing, and a cut one throws. */
export function readEnvelope(frame: Uint8Array): Envelope | undefined {
  const hasAck = (frame[1] ?? 0) >= HAS_ACK;
  const type = (frame[1] ?? 0) % HAS_ACK;
  if (frame[0] !== MESSAGE_MARK || (type !== EVENT && type !== ACK)) return undefined;
  const view = new DataView(frame.buffer, frame.byteOffset, frame.byteLength);
  let at = hasAck ? 6 : 2;
  const readText = () => {
    const end = at + 1 + view.getUint8(at);
    if (end > frame.length) throw new RangeError('The frame ends inside a name.');
    const text = decoder.decode(frame.subarray(at + 1, end));
    at = end;
    return text;
  };
  return {
    isReply: type === ACK,
    ack: hasAck ? view.getUint32(2) : undefined,
    namespace: readText(),
    event: readText(),
    body: frame.subarray(at),
  };
}

type Value = { varint: number } | { double: number } | { bytes: Uint8Array };

const unzig = (zigzag: number) => (zigzag % 2 === 1 ? (zigzag + 1) / -2 : zigzag / 2);

/** A protobuf message read without its schema. A cut or malformed one throws. */
export class ProtoMessage {
  readonly #fields = new Map<number, Value[]>();

  constructor(bytes: Uint8Array = new Uint8Array()) {
    const reader = new PbfReader(bytes);
    reader.readFields((tag) => {
      const values = this.#fields.get(tag) ?? [];
      this.#fields.set(tag, values);
      if (reader.type === VARINT) values.push({ varint: reader.readVarint() });
      else if (reader.type === FIXED64) values.push({ double: reader.readDouble() });
      else if (reader.type === BYTES) values.push({ bytes: reader.readBytes() });
    }, undefined);
    if (reader.pos !== bytes.length) throw new RangeError('The message ends inside a field.');
  }

  get tags(): number[] {
    return [...this.#fields.keys()];
  }

  bytes(tag: number): Uint8Array | undefined {
    const value = this.#fields.get(tag)?.at(-1);
    return value && 'bytes' in value ? value.bytes : undefined;
  }

  message(tag: number): ProtoMessage {
    return new ProtoMessage(this.bytes(tag));
  }

  text(tag: number): string | undefined {
    const bytes = this.bytes(tag);
    return bytes && decoder.decode(bytes);
  }

  /** Zero is not sent, so it reads as undefined here. */
  integer(tag: number): number | undefined {
    const zigzag = this.unsigned(tag);
    return zigzag === undefined ? undefined : unzig(zigzag);
  }

  /** Crash does not zigzag its integers. */
  unsigned(tag: number): number | undefined {
    const value = this.#fields.get(tag)?.at(-1);
    return value && 'varint' in value ? value.varint : undefined;
  }

  /** An amount, whether it is sent as text or as a double. */
  amount(tag: number): string | undefined {
    const value = this.#fields.get(tag)?.at(-1);
    return value && 'double' in value ? String(value.double) : this.text(tag);
  }

  /** A repeated field, packed or not. */
  integers(tag: number): number[] {
    return (this.#fields.get(tag) ?? []).flatMap((value) => {
      if (!('bytes' in value)) return 'varint' in value ? unzig(value.varint) : [];
      const reader = new PbfReader(value.bytes);
      const numbers: number[] = [];
      while (reader.pos < reader.length) numbers.push(unzig(reader.readVarint()));
      return numbers;
    });
  }

  /** Every text at any depth, for finding a seed in a field that we do not know. */
  texts(depth = 4): string[] {
    return this.tags.flatMap((tag) => {
      const bytes = this.bytes(tag);
      if (!bytes) return [];
      if (bytes.every((byte) => byte > 32 && byte < 127)) return decoder.decode(bytes);
      try {
        return depth > 0 ? new ProtoMessage(bytes).texts(depth - 1) : [];
      } catch {
        return [];
      }
    });
  }
}
