import type { Tabs } from 'webextension-polyfill';
import { answerQuestion, askFrames, askPage, silence } from './tab-questions.ts';

// In a frame's isolated world, where the background can reach them and the page cannot.
declare global {
  var isRecorderAlive: (() => boolean) | undefined;
  /** The earliest that an update can have cut this document's last recorder off. */
  var updatedAt: number | undefined;
}

export interface TabStatus {
  /** False when the recorder runs but cannot see the page's traffic until a reload. */
  recording: boolean;
  /** Since when bets have been answered in a form that cannot be read. */
  unreadableSince?: number;
  /** Since when the background has failed to take what was recorded. */
  undeliveredSince?: number;
  /** The page is a game that is not checked, such as slots or a live table. */
  uncheckedGame: boolean;
}

/** A JSON value with every value replaced by the name of its type. */
export type Shape = string | Shape[] | { [key: string]: Shape };

/** What a maintainer needs to mend an adapter. It holds no value from the page. */
export interface Diagnostic {
  format: 'fair-witness-diagnostic';
  host: string;
  adapterVersion: number;
  /** Which fields the label reader last found on screen. */
  labels: string[];
  traffic: { route: string; status?: number; request?: Shape; reply: Shape; readable: boolean }[];
}

interface TabAnswers {
  'tab-status': TabStatus;
  diagnostic: Diagnostic;
}

const hasTrouble = ({ unreadableSince, undeliveredSince }: TabStatus) =>
  (unreadableSince ?? undeliveredSince) !== undefined;

const ask = <T extends keyof TabAnswers>(tabId: number, type: T) => askPage<TabAnswers[T]>(tabId, type);

/** Only a frame that is in trouble answers. */
const askTroubled = <T extends keyof TabAnswers>(tabId: number, type: T) =>
  askFrames<TabAnswers[T]>(tabId, type);

/**
 * Undefined when no recorder is there: the site is unlisted, or the tab is older than the extension. `silent` when
 * there is no answer to go by, as from a page that is loading, hangs or shows an alert.
 */
export async function askTabStatus({
  id,
  status: loading,
}: Pick<Tabs.Tab, 'id' | 'status'>): Promise<TabStatus | 'silent' | undefined> {
  if (id === undefined) return 'silent';
  const [status, frame] = await Promise.all([
    Promise.race([ask(id, 'tab-status'), silence('silent' as const)]),
    askTroubled(id, 'tab-status'),
  ]);
  if (typeof status !== 'object') return status ?? (loading === 'loading' ? 'silent' : undefined);
  return {
    ...status,
    unreadableSince: status.unreadableSince ?? frame?.unreadableSince,
    undeliveredSince: status.undeliveredSince ?? frame?.undeliveredSince,
  };
}

export const askDiagnostic = async (tabId: number) =>
  (await askTroubled(tabId, 'diagnostic')) ?? ask(tabId, 'diagnostic');

/** The recorder's side of the two questions. */
export function answerTabQuestions(answers: { [T in keyof TabAnswers]: () => TabAnswers[T] }): void {
  for (const [type, answer] of Object.entries(answers))
    answerQuestion(type, answer, () => hasTrouble(answers['tab-status']()));
}
