// "We saw the hash before you played" is true only of play that this browser recorded. Of someone's record, a
// message is told in its `_record` form where it has one: "The record has the hash before the first round".
// In the same way a sitting of crash has no seed pair: a message is told in its `_sitting` form or, where the
// rounds are on a chain of hashes, its `_chain` form. Those two say nothing of who saw what, and so come first.
import type { SittingReport } from '../core/audit/sitting/report.ts';

export type Sitting = Pick<SittingReport, 'commits'> | undefined;

const voice: { isOfRecord: boolean; sitting: Sitting } = { isOfRecord: false, sitting: undefined };

/** The keys to try before a message's own. */
export function keysInVoice(key: string): string[] {
  const { isOfRecord, sitting } = voice;
  const forms = [sitting?.commits === 'chain' && 'chain', sitting && 'sitting', isOfRecord && 'record'];
  return forms.flatMap((form) => (form ? `${key}_${form}` : []));
}

/** Sets the voice of a page that shows one record, or that witnesses nothing at all. */
export function setRecordVoice(isRecord: boolean): void {
  voice.isOfRecord = isRecord;
}

/** Sets the voice of a page that shows one session. */
export function setSittingVoice(sitting: Sitting): void {
  voice.sitting = sitting;
}

function withVoice<T>(change: Partial<typeof voice>, tell: () => T): T {
  const before = { ...voice };
  Object.assign(voice, change);
  try {
    return tell();
  } finally {
    Object.assign(voice, before);
  }
}

/** Each sets the voice for one entry of a list, or one document. */
export const withRecordVoice = <T>(isOfRecord: boolean, tell: () => T): T => withVoice({ isOfRecord }, tell);
export const withSittingVoice = <T>(sitting: Sitting, tell: () => T): T => withVoice({ sitting }, tell);
