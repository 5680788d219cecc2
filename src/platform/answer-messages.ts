import browser, { type Runtime } from 'webextension-polyfill';

export type TabMessage = Record<string, unknown>;

/**
 * Answers a tab's messages of one type at once, until the function that it gives is called. To a question that is put
 * to all of a tab's frames, the first answer counts, so `undefined` is no answer and leaves it to the others.
 */
export function answerMessages(type: string, answer: (message: TabMessage) => unknown): () => void {
  // The library's types know only listeners that keep the channel open.
  const listener = ((message: TabMessage | null, _sender: unknown, respond: (value: unknown) => void) => {
    const value = message?.type === type ? answer(message) : undefined;
    if (value !== undefined) respond(value);
  }) as Runtime.OnMessageListener;
  browser.runtime.onMessage.addListener(listener);
  return () => browser.runtime.onMessage.removeListener(listener);
}
