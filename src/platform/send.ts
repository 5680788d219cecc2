import browser from 'webextension-polyfill';
import type { Answer, Replies, Request, RequestType } from './messages.ts';

/** Asks the background, and throws its error if it has one. */
export async function send<T extends RequestType>(type: T, body: Request<T>): Promise<Replies[T]> {
  const answer: Answer<Replies[T]> | undefined = await browser.runtime.sendMessage({ type, body });
  if (!answer) throw new Error('The background did not answer.');
  if (!answer.ok) throw new Error(answer.error);
  return answer.value;
}
