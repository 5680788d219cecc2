import browser from 'webextension-polyfill';
import type { Replies, ReplyOrError, Request, RequestType } from './messages.ts';

/** Asks the background, and throws its error if it has one. */
export async function send<T extends RequestType>(type: T, body: Request<T>): Promise<Replies[T]> {
  const reply: ReplyOrError<Replies[T]> | undefined = await browser.runtime.sendMessage({ type, body });
  if (!reply) throw new Error('The background did not answer.');
  if (!reply.ok) throw new Error(reply.error);
  return reply.value;
}
