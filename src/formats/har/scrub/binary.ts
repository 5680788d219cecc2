// The only binary frames that an adapter reads are BC.Game's: an envelope around a protobuf message.

import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { PbfReader, PbfWriter } from 'pbf';
import { attempt } from '../../../core/attempt.ts';
import { readEnvelope } from '../../../sites/bcgame/wire.ts';
import { bytesOf } from '../entry.ts';
import type { Part } from './parts.ts';

/** What a rewriter does for the fields of a message. */
interface FieldRewriter {
  mark: number;
  holds(place: string, mark: number): boolean;
  stays(part: Part): boolean;
  value(value: string, place: string, key: string, isNumber: boolean): string | undefined;
  text(text: string, place: string, key: string, depth: number): string | undefined;
}

interface Field {
  tag: number;
  whole: Uint8Array;
  /** Of a text, a list or a message. */
  content?: Uint8Array;
  varint?: number;
}

const VARINT = 0;
const BYTES = 2;
/** A number this large may be the player's id. */
const LEAST_ID = 1e6;
const MAX_DEPTH = 8;

const charactersOf = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');

function fieldsOf(message: Uint8Array): Field[] | undefined {
  const reader = new PbfReader(message);
  const fields: Field[] = [];
  while (reader.pos < message.length) {
    const [start, key] = [reader.pos, reader.readVarint()];
    const content = (key & 7) === BYTES ? reader.readBytes() : undefined;
    const varint = (key & 7) === VARINT ? reader.readVarint() : undefined;
    if (!content && varint === undefined) reader.skip(key);
    if (key >> 3 <= 0 || reader.pos <= start) return undefined;
    fields.push({ tag: key >> 3, whole: message.subarray(start, reader.pos), content, varint });
  }
  return reader.pos === message.length ? fields : undefined;
}

function fieldWith(tag: number, content: Uint8Array | number): Uint8Array {
  const writer = new PbfWriter();
  if (typeof content === 'number') writer.writeVarintField(tag, content);
  else writer.writeBytesField(tag, content);
  return writer.finish();
}

function rewriteFields(fields: Field[], place: string, rewriter: FieldRewriter, depth: number): Uint8Array {
  const left = fields.flatMap(({ tag, whole, content, varint = 0 }) => {
    const below = `${place}/${tag}`;
    if (varint >= LEAST_ID) {
      const kept = rewriter.value(String(varint), below, '', true);
      return kept === undefined ? [] : kept === String(varint) ? whole : fieldWith(tag, Number(kept));
    }
    const text = content && attempt(() => new TextDecoder('utf-8', { fatal: true }).decode(content));
    const isText = text !== undefined && /^\P{Cc}+$/u.test(text);
    if (isText) {
      const kept = rewriter.text(text, below, '', depth);
      return kept === undefined ? [] : fieldWith(tag, utf8ToBytes(kept));
    }
    const inner = content && depth < MAX_DEPTH ? attempt(() => fieldsOf(content)) : undefined;
    if (!inner) return rewriter.stays({ name: `${below} ${content ? 'bytes' : 'number'}` }) ? whole : [];
    const { mark } = rewriter;
    const message = rewriteFields(inner, below, rewriter, depth + 1);
    return rewriter.holds(below, mark) ? fieldWith(tag, message) : [];
  });
  return concatBytes(...left);
}

/** `frame` has one character a byte. */
export function rewriteBinary(frame: string, start: string, rewriter: FieldRewriter): string | undefined {
  const envelope = attempt(() => readEnvelope(bytesOf(frame)));
  if (!envelope) return undefined;
  const { namespace, event, body } = envelope;
  const place = `${start} ${namespace} ${event}`;
  const { mark } = rewriter;
  const fields = attempt(() => fieldsOf(body));
  // In place of a message that is malformed, one that ends inside its first field.
  const left = fields ? rewriteFields(fields, place, rewriter, 0) : Uint8Array.of(0x0a, 1);
  return rewriter.holds(place, mark)
    ? frame.slice(0, frame.length - body.length) + charactersOf(left)
    : undefined;
}
