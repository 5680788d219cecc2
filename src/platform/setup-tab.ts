import browser from 'webextension-polyfill';
import { answerMessages } from './answer-messages.ts';
import type { Pointed } from './site-access.ts';
import { answerQuestion, askFrames, askPage } from './tab-questions.ts';

export type FieldName = keyof Pointed;

/** What a page that is being set up shows in each field now. `shortHash` is one whose whole is not known. `crash`: it has a shared crash game, which needs none of them. */
export type Proposal = Partial<Record<FieldName | 'shortHash', string>> & { crash?: true };

const showsHash = (proposal: Proposal | undefined) =>
  (proposal?.hash ?? proposal?.shortHash ?? proposal?.crash) !== undefined;

/** Undefined when nothing answers: the tab was loaded before its site was turned on. */
export async function askProposal(tabId: number): Promise<Proposal | undefined> {
  const proposal = await askPage<Proposal>(tabId, 'proposal');
  return !proposal || showsHash(proposal)
    ? proposal
    : ((await askFrames<Proposal>(tabId, 'proposal')) ?? proposal);
}

export function answerProposal(propose: () => Proposal | undefined): void {
  answerQuestion('proposal', propose, () => showsHash(propose()));
}

/** Gives the page the hash in use. False if it is none, or not the one that the page shortens. */
export async function pasteHash(tabId: number, text: string): Promise<boolean> {
  return (await browser.tabs.sendMessage(tabId, { type: 'paste-hash', text }).catch(() => false)) === true;
}

export function awaitPastedHash(take: (text: string) => boolean): void {
  // A frame that does not take it leaves the answer to the others.
  answerMessages('paste-hash', ({ text }) => take(String(text)) || undefined);
}

/** Lets the player point at a field. The page saves the answer itself, because a click there closes the popup. */
export async function startPointing(tabId: number, field: FieldName): Promise<void> {
  await browser.scripting.executeScript({
    target: { tabId, allFrames: true },
    files: ['/content/pointer.js'],
    injectImmediately: true,
  });
  await browser.tabs.sendMessage(tabId, { type: 'point', field });
}

const ENDED = 'pointingEnded';

/** Each frame points by itself, and only storage reaches them all. */
export const endPointing = (isSaved: boolean) =>
  browser.storage.local.set({ [ENDED]: { at: Date.now(), isSaved } });

export function onPointingEnd(listener: (isSaved: boolean) => void, signal: AbortSignal): void {
  const onChanged = (changes: Record<string, { newValue?: unknown }>) => {
    if (ENDED in changes) listener(Boolean(Object(changes[ENDED]?.newValue).isSaved));
  };
  browser.storage.onChanged.addListener(onChanged);
  signal.addEventListener('abort', () => browser.storage.onChanged.removeListener(onChanged));
}

/** Calls `point` for the one request that follows the pointer's injection. */
export function awaitPointing(point: (field: FieldName) => void): void {
  const stop = answerMessages('point', ({ field }) => {
    stop();
    point(field as FieldName);
    return null;
  });
}
