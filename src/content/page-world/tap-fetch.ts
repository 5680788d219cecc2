import { isData, MAX_REPLY, MAX_REQUEST } from '../../sites/recording/traffic.ts';
import { readStream, textOf } from './bodies.ts';
import { type TappedExchange, tapExchange } from './exchange.ts';
import type { Link } from './link.ts';
import { quietly, wrapMethod } from './wrap.ts';

function describe(link: Link, input: unknown, init?: RequestInit): TappedExchange | undefined {
  const request = input instanceof Request ? input : undefined;
  // A request that is aborted already never leaves.
  if ((init?.signal ?? request?.signal)?.aborted) return undefined;
  return tapExchange(link, init?.method ?? request?.method ?? 'GET', request?.url ?? String(input), () => {
    if (!request || init?.body != null || /^(GET|HEAD)$/.test(request.method)) return textOf(init?.body);
    // Not every browser gives a request's body as a stream.
    const copy = request.clone();
    const text = copy.body ? readStream(copy.body, MAX_REQUEST) : copy.blob().then(textOf);
    return text.catch(() => '');
  });
}

function readReply(exchange: TappedExchange, response: Response): void {
  if (!isData(response.headers.get('content-type'))) {
    exchange.unrelated();
    return;
  }
  exchange.answering();
  exchange.answered(response.status, readStream(response.clone().body, MAX_REPLY));
}

export function tapFetch(link: Link): void {
  wrapMethod(window, 'fetch', (callNative, _self, [input, init]) => {
    const exchange = quietly(() => describe(link, input, init as RequestInit | undefined));
    if (!exchange) return callNative();
    // Told before it leaves: a tab can stall for longer than a bet takes, and other tabs' bets are ordered by this time.
    quietly(exchange.sent);
    const reply = callNative() as Promise<Response>;
    // The page gets the derived promise, so a rejection that it ignores is still reported as unhandled.
    return reply.then(
      (response) => {
        quietly(() => readReply(exchange, response));
        return response;
      },
      (error) => {
        quietly(exchange.failed);
        throw error;
      },
    );
  });
}
