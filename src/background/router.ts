import * as v from 'valibot';
import browser, { type Runtime } from 'webextension-polyfill';
import {
  PAGE_REQUESTS,
  REQUESTS,
  type ReplyOrError,
  type Request,
  UI_REQUESTS,
} from '../platform/messages.ts';
import { COMMANDS, type CommandType } from './commands.ts';
import { withoutForeignPairs } from './frame-readings.ts';
import { homeOf, recordedSiteAt } from './recorded-site.ts';
import { record } from './recording.ts';
import { noteRecordedFrame } from './site-access/frames.ts';
import { showLoadedTab } from './toolbar.ts';
import { migrated } from './uploads.ts';

const MessageSchema = v.object({ type: v.string(), body: v.unknown() });

const WholesaleSchema = v.object({ what: v.picklist(['everything', 'site']) });

const isCommand = (type: string): type is CommandType => Object.hasOwn(UI_REQUESTS, type);

function runCommand<T extends CommandType>(type: T, body: unknown): Promise<unknown> {
  return COMMANDS[type](v.parse(UI_REQUESTS[type], body) as Request<T>);
}

async function handle(type: string, body: unknown, sender: Runtime.MessageSender): Promise<unknown> {
  if (isCommand(type)) {
    if (!sender.url?.startsWith(browser.runtime.getURL('')))
      throw new Error('Only the extension may ask this.');
    // A full disk can hold the migration up, and deleting is the way out.
    await (type === 'delete' && v.is(WholesaleSchema, body) ? migrated().catch(console.error) : migrated());
    return runCommand(type, body);
  }
  if (type === 'page-shown') return sender.tab ? showLoadedTab(sender.tab).then(() => null) : null;
  const home = await homeOf(sender);
  if (type === 'setup-origin') return home ?? null;
  const site = await recordedSiteAt(home);
  // The content script of a site that was turned off lives on until its tab reloads.
  if (!site || sender.tab?.incognito) return { paused: true };
  noteRecordedFrame(sender).catch(console.warn);
  return record(await withoutForeignPairs(v.parse(PAGE_REQUESTS.record, body), site.site, sender), site);
}

/** Answers the requests of the message map, and leaves any other message to its own listener. */
export function route(
  message: unknown,
  sender: Runtime.MessageSender,
): Promise<ReplyOrError<unknown>> | undefined {
  if (!v.is(MessageSchema, message) || !Object.hasOwn(REQUESTS, message.type)) return undefined;
  return handle(message.type, message.body, sender).then(
    (value) => ({ ok: true, value }),
    (error: unknown) => ({ ok: false, error: error instanceof Error ? error.message : String(error) }),
  );
}
