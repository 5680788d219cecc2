import browser, { type Runtime } from 'webextension-polyfill';

export type TabMessage = Record<string, unknown>;

/** Answers a tab's messages of one type at once, until the function that it gives is called. */
export function answerMessages(type: string, answer: (message: TabMessage) => unknown): () => void {
  // The library's types know only listeners that keep the channel open.
  const listener = ((message: TabMessage | null, _sender: unknown, respond: (value: unknown) => void) => {
    if (message?.type === type) respond(answer(message) ?? null);
  }) as Runtime.OnMessageListener;
  browser.runtime.onMessage.addListener(listener);
  return () => browser.runtime.onMessage.removeListener(listener);
}
