import { JSONParser, TokenType } from '@streamparser/json';
import { isObject, type JsonObject } from '../../sites/toolkit/json.ts';
import { InputError } from '../input-error.ts';
import { MAX_STRING, withoutLongStrings } from './long-strings.ts';

/** A page, an entry or a socket's frame, with only the keys below. A frame comes before its entry. */
export interface HarPart {
  kind: 'pages' | 'entries' | '_webSocketMessages';
  /** The entry's place in the file. */
  index: number;
  value: JsonObject;
}

const KEYS = new Set(
  `log pages id title entries pageref startedDateTime time request method url headers name value postData params
  response status content size mimeType text encoding comment _resourceType _fetchedViaServiceWorker _page
  _webSocketMessages type opcode data`.split(/\s+/),
);
/** These tell which page a request came from. No other header leaves the parser. */
const HEADERS = /^(accept|origin|referer|sec-fetch-dest)$/i;
const MAX_LISTED = 200;
/** A script's stack in `_initiator` nests once for each `await` that led to the request. */
const MAX_DEPTH = 10_000;

const isWanted = (list: unknown, item: JsonObject): boolean =>
  list === 'params' || (list === 'headers' && HEADERS.test(String(item.name)));

/** Streams a HAR. No error quotes the file, since any part of it may be a token. */
export async function* parseHar(text: AsyncIterable<string>): AsyncGenerator<HarPart[]> {
  const parser = new JSONParser({ stringBufferSize: 65_536 });
  const parts: HarPart[] = [];
  let entries = 0;
  let hasEntries = false;
  let sinceValue = 0;
  let depth = 0;
  const damaged = () =>
    new InputError(`The HAR is not valid JSON, near entry ${entries + 1}. Export it again.`);

  parser.onToken = ({ token }) => {
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth++;
    else if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
    if (depth > MAX_DEPTH) throw damaged();
  };
  parser.onValue = ({ value, key, parent, stack }) => {
    sinceValue = 0;
    if (!Array.isArray(parent)) {
      if (key === 'entries' && stack.length === 2) hasEntries = Array.isArray(value);
      if (parent && key !== undefined && !KEYS.has(String(key))) delete parent[key];
      return;
    }
    const list = stack.at(-1)?.key;
    if (isObject(value) && isWanted(list, value) && parent.length <= MAX_LISTED) return;
    parent.pop();
    if (!isObject(value)) return;
    const isTop = stack.length === 3 && (list === 'pages' || list === 'entries');
    if (isTop || (stack.length === 5 && list === '_webSocketMessages')) {
      parts.push({ kind: list, index: entries, value });
      if (list === 'entries') entries++;
    }
  };

  for await (const piece of withoutLongStrings(text)) {
    try {
      parser.write(piece);
    } catch {
      throw damaged();
    }
    sinceValue += piece.length;
    if (sinceValue > 3 * MAX_STRING) throw damaged();
    yield parts.splice(0);
  }
  if (!parser.isEnded)
    throw new InputError(
      `The HAR is cut off in entry ${entries + 1}. Export it again, and wait until it is saved.`,
    );
  if (!hasEntries) throw new InputError('The HAR has no list of entries. Export it again.');
}
