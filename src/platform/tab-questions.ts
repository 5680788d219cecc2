// A tab's own page answers every question. A frame within it answers only when it has something to add.
import browser from 'webextension-polyfill';
import { answerMessages } from './answer-messages.ts';

const PATIENCE_MS = 1000;

const ofFrames = (type: string) => `frame-${type}`;

export const isTopFrame = (): boolean => window === window.top;

/** A document that hangs or shows an alert never answers. */
export const silence = <T>(value: T) => new Promise<T>((resolve) => setTimeout(resolve, PATIENCE_MS, value));

async function ask<T>(tabId: number, type: string, to: { frameId?: number }): Promise<T | undefined> {
  return (
    (await browser.tabs.sendMessage<unknown, T | null>(tabId, { type }, to).catch(() => null)) ?? undefined
  );
}

export const askPage = <T>(tabId: number, type: string) => ask<T>(tabId, type, { frameId: 0 });

export const askFrames = <T>(tabId: number, type: string) =>
  Promise.race([ask<T>(tabId, ofFrames(type), {}), silence(undefined)]);

export function answerQuestion(type: string, answer: () => unknown, hasNews: () => boolean): void {
  if (isTopFrame()) answerMessages(type, answer);
  else answerMessages(ofFrames(type), () => (hasNews() ? answer() : undefined));
}
