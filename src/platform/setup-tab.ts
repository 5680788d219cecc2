import browser from 'webextension-polyfill';
import { answerMessages } from './answer-messages.ts';
import type { Pointed } from './site-access.ts';

export type FieldName = keyof Pointed;

/** What a page that is being set up shows in each field now. */
export type Proposal = Partial<Record<FieldName, string>>;

const TOP_FRAME = { frameId: 0 };

/** Undefined when nothing answers: the tab was loaded before its site was turned on. */
export async function askProposal(tabId: number): Promise<Proposal | undefined> {
  const asked = browser.tabs.sendMessage<unknown, Proposal | null>(tabId, { type: 'proposal' }, TOP_FRAME);
  return (await asked.catch(() => undefined)) ?? undefined;
}

export function answerProposal(propose: () => Proposal | undefined): void {
  answerMessages('proposal', propose);
}

/** Lets the player point at a field. The page saves the answer itself, because a click there closes the popup. */
export async function startPointing(tabId: number, field: FieldName): Promise<void> {
  await browser.scripting.executeScript({ target: { tabId }, files: ['/content/pointer.js'] });
  await browser.tabs.sendMessage(tabId, { type: 'point', field }, TOP_FRAME);
}

/** Calls `point` for the one request that follows the pointer's injection. */
export function awaitPointing(point: (field: FieldName) => void): void {
  const stop = answerMessages('point', ({ field }) => {
    stop();
    point(field as FieldName);
  });
}
