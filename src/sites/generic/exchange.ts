import { madeOf, wordsOf } from '../../core/key-words.ts';
import type { Exchange } from '../adapter.ts';
import { type FlatJson, flatten } from '../toolkit/flat-json.ts';
import { readJsonWithNumbers } from '../toolkit/read-json.ts';

/** A request and its answer, over any transport. */
export interface ParsedExchange {
  /** The address's path or the events' names, as lower-case words. */
  route: string;
  /** The request may change something: anything but a GET. */
  isWrite: boolean;
  /** The route is the page's own and the arguments have no names, so only the reply tells what this is. */
  isServerAction?: boolean;
  /** The request is a list of arguments, as that of a server action is. */
  isPositional?: boolean;
  /** Other bets were out on this socket and nothing ties a reply to its own, so `request` may be another's. */
  isAmbiguous?: boolean;
  /** A socket's message that answers no bet, step or change of seeds, so it may have gone to everyone. */
  isPushed?: boolean;
  request: FlatJson;
  reply: FlatJson;
}

/** Keys that only wrap the bet, as those of `data.bet.state` do. */
const wrapsBet =
  madeOf(`data json result results response body payload bet round game play played place placed
  state outcome details info params settings options terms wager dice roll limbo mines casino`);

/** Without the parts about other things, such as `limits.amount` or `wallet.currency`. */
export const aboutBet = (body: FlatJson): FlatJson => ({
  ...body,
  leaves: body.leaves.filter(({ context }) => wrapsBet(context)),
});

/** Keys by which one address or socket serves many operations. */
const OPERATION = /^(action|type|event|method|op|cmd|command|operation name|t|game|game type)$/;
/** Not any ending: tRPC puts a dot before the name of its procedure. */
const FILE_ENDING = /\.(php|json|aspx?|ashx|jsp|html?|cgi)$/;

/** `{ action: "placeBet" }` gives `place bet`. */
export function operationWordsIn({ leaves }: FlatJson): string {
  const operations = leaves.filter(({ name, value }) => OPERATION.test(name) && typeof value === 'string');
  return wordsOf(operations.map(({ value }) => String(value).slice(0, 60)).join(' '));
}

const fieldsOf = (query: string) => Object.fromEntries(new URLSearchParams(query));

/** A batch of one call is that call. */
const unbatched = (json: unknown): unknown => (Array.isArray(json) && json.length === 1 ? json[0] : json);

/** A Next.js server action answers in numbered lines, and line 1 is what it returned. */
const actionResultIn = (answer: string) => /^0:.*?^1:(\{[^\n]*)/ms.exec(answer)?.[1];

/** `readable` is false when the reply is not JSON. */
export function parseExchange({
  request: { method, url, body },
  body: answer,
}: Pick<Exchange, 'request' | 'body'>): ParsedExchange & { readable: boolean } {
  const sent = readJsonWithNumbers(body);
  const request = flatten(unbatched(sent) ?? fieldsOf(body), fieldsOf(url.search));
  const isWrite = !/^(GET|HEAD|OPTIONS)$/i.test(method);
  const isServerAction = answer.startsWith('0:');
  const json = readJsonWithNumbers((isServerAction && actionResultIn(answer)) || answer);
  const isBatch = Array.isArray(json) && url.searchParams.has('batch');
  const reply = isBatch ? flatten(...json) : flatten(isWrite ? unbatched(json) : json);
  if (json === undefined) reply.texts = answer.match(/[\w-]{16,1024}/g)?.slice(0, 100) ?? [];
  const route = `${wordsOf(url.pathname.replace(FILE_ENDING, ''))} ${operationWordsIn(request)}`.trim();
  return {
    route,
    isWrite,
    isServerAction,
    isPositional: Array.isArray(sent),
    request,
    reply,
    readable: json !== undefined,
  };
}
