import { isData, MAX_REPLY } from '../../sites/recording/traffic.ts';
import { textOf } from './bodies.ts';
import { type TappedExchange, tapExchange } from './exchange.ts';
import { keepJsonAsBytes } from './json-as-bytes.ts';
import type { Link } from './link.ts';
import { quietly, watchInstances, wrapMethod } from './wrap.ts';

const DONE = 4;

function report(exchange: TappedExchange, xhr: XMLHttpRequest, response: unknown): void {
  if (xhr.status === 0) {
    exchange.failed();
  } else if (isData(xhr.getResponseHeader('content-type'))) {
    const body = textOf(response, MAX_REPLY);
    if (typeof body !== 'string') exchange.answering();
    exchange.answered(xhr.status, body);
  } else {
    exchange.unrelated();
  }
}

export function tapXhr(link: Link): void {
  const opened = new WeakMap<XMLHttpRequest, { method: string; url: string }>();
  const inFlight = new WeakMap<XMLHttpRequest, TappedExchange>();
  const json = keepJsonAsBytes((xhr) => inFlight.has(xhr));
  const take = (xhr: XMLHttpRequest) => {
    const exchange = inFlight.get(xhr);
    inFlight.delete(xhr);
    return exchange;
  };

  watchInstances('XMLHttpRequest', (xhr) => {
    xhr.addEventListener('readystatechange', () => {
      const exchange = xhr.readyState === DONE && take(xhr);
      if (exchange) quietly(() => report(exchange, xhr, json.responseOf(xhr)));
    });
  });

  wrapMethod(XMLHttpRequest.prototype, 'open', (callNative, xhr, [method, url]) => {
    quietly(() => {
      // Opening again drops a request in flight without any event.
      take(xhr)?.failed();
      opened.set(xhr, { method: String(method), url: String(url) });
    });
    return callNative();
  });

  wrapMethod(XMLHttpRequest.prototype, 'send', (callNative, xhr, [body]) => {
    quietly(() => {
      const request = opened.get(xhr);
      opened.delete(xhr);
      const exchange = request && tapExchange(link, request.method, request.url, () => textOf(body));
      if (!exchange) return;
      inFlight.set(xhr, exchange);
      json.keep(xhr);
      exchange.sent();
    });
    return callNative();
  });
}
