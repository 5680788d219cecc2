import type { Link } from './link.ts';

/** One request that passed the filter, as fetch and XHR both report it. */
export interface TappedExchange {
  sent(): void;
  answering(): void;
  answered(status: number, body: string | Promise<string>): void;
  unrelated(): void;
  failed(): void;
}

let lastId = 0;

/** `readBody` is called only for a request that the filter passes. */
export function tapExchange(
  link: Link,
  method: string,
  address: string,
  readBody: () => string | Promise<string>,
): TappedExchange | undefined {
  const url = new URL(address, document.baseURI);
  const passes = link.filter.forPath(url.pathname);
  if (!passes) return undefined;
  const id = ++lastId;
  let request = readBody();
  const failed = () => link.emit({ type: 'failed', id });
  const unrelated = () => link.emit({ type: 'unrelated', id });
  const finish = (status: number, body: string, asked: string) => {
    if (passes(asked, body)) link.emit({ type: 'answered', id, status, body });
    else unrelated();
  };
  return {
    sent() {
      const body = typeof request === 'string' ? request : undefined;
      link.emit({ type: 'sent', id, method: method.toUpperCase(), url: url.href, body });
      if (typeof request === 'string') return;
      request = request.then((text) => {
        link.emit({ type: 'request-body', id, body: text });
        return text;
      });
    },
    answering: () => link.emit({ type: 'answering', id }),
    answered(status, body) {
      if (typeof body === 'string' && typeof request === 'string') finish(status, body, request);
      else Promise.all([body, request]).then(([text, asked]) => finish(status, text, asked), failed);
    },
    unrelated,
    failed,
  };
}
